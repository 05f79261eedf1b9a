#include "net/world_scan.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <type_traits>
#include <utility>

#include "core/geometry.hpp"

namespace riposte::detail {
namespace {

/// A subject gets a new course when it is off the old one by more than this share of a tick's travel.
constexpr std::int64_t straying_share = 16;

std::int64_t longest_side(Vec3 v) { return std::max({abs(v.x).raw, abs(v.y).raw, abs(v.z).raw}); }

/// Takes out of a record what changes as it flies, or has a section of its own.
void strip(Projectile& it) {
  it.from = {};
  if (it.followed) it.heading = {};
  if ((it.marks & Projectile::lost) == 0) it.last_place = {};
}
void strip(Zone& /*it*/) {}

}  // namespace

std::size_t expected_places(const Sim& sim, std::size_t table) {
  const std::size_t items = std::size_t{sim.options.max_projectiles} + sim.options.max_zones;
  return std::min<std::size_t>(table == unit_table ? sim.options.max_units : items, 16384);
}

WorldScan::WorldScan(const Sim& world, const Disclosure& shown)
    : sim(world),
      disclosure(shown),
      tables_{Table{shown.most_sections()}, Table{sections::of_item}},
      pool_(65536 + 1024 * expected_places(world, unit_table) + 256 * expected_places(world, item_table)),
      tick_(world.now()) {
  for (const std::size_t table : {unit_table, item_table}) {
    tables_[table].subjects.reserve(expected_places(sim, table));
    tables_[table].sections.reserve(expected_places(sim, table) * tables_[table].stride);
  }
  values_.reserve(4096);
  spelled_.bytes.reserve(4096 + 256 * (expected_places(sim, unit_table) + expected_places(sim, item_table)));
  known_.reserve(expected_places(sim, item_table));
  found_.reserve(expected_places(sim, item_table));
}

void WorldScan::note(std::span<const Event> events) {
  std::vector<Subject>& units = tables_[unit_table].subjects;
  for (const Event& event : events) {
    const bool jumps = event.type == EventType::teleported || event.type == EventType::unit_revived;
    if (jumps && index_of(event.unit) < units.size()) units[index_of(event.unit)].teleported = true;
  }
}

void WorldScan::mark(std::size_t table, std::uint32_t place, std::size_t section) {
  Section& it = section_of(table, place, section);
  it.changed_before = std::exchange(it.changed_at, number_);
  ++it.version;
  Subject& subject = tables_[table].subjects[place];
  subject.changed =
      (std::exchange(subject.changed_at, number_) == number_ ? subject.changed : 0) | sections::bit(section);
}

void WorldScan::take_list(std::size_t table, std::uint32_t place, std::size_t section, bool fresh) {
  Section& it = section_of(table, place, section);
  const ValueSpan base = pool_[it.values];
  if (!fresh && std::equal(base.begin(), base.end(), values_.begin(), values_.end())) return;
  mark(table, place, section);
  if (!fresh && !base.empty()) {
    const std::size_t at = spelled_.bytes.size();
    const ListForm form = base.size() == values_.size() ? ListForm::change : ListForm::resized_change;
    spelled_.fixed(it.version % list_versions * 4 + static_cast<std::uint8_t>(form), 1);
    write_list(spelled_, base, values_, tick_);
    it.change = {number_, static_cast<std::uint32_t>(spelled_.bytes.size() - at), at};
  }
  pool_.assign(it.values, values_);
}

RIPOSTE_INLINE void WorldScan::follow(std::size_t table, std::uint32_t place, Vec3 position, const Vec3* velocity,
                                      bool fresh) {
  Subject& it = tables_[table].subjects[place];
  const bool jumped = std::exchange(it.teleported, false);
  const Vec3 last = std::exchange(it.position, position);
  if (!fresh && last == position && !it.course.moves()) return;
  const std::int64_t allowed =
      it.is_players || last == position ? 0 : longest_side(it.course.velocity) / straying_share;
  if (!fresh && !jumped && longest_side(it.course.at(tick_) - position) <= allowed) return;
  it.course = {position, {}, tick_, jumped};
  if (velocity != nullptr && (fresh || last != position)) {
    it.course.velocity = *velocity;
  } else if (!fresh && !jumped) {
    const Vec3 moved = position - last;
    const auto each_tick = [&](Number length) { return Number::from_raw(length.raw / ticks_between_); };
    it.course.velocity = {each_tick(moved.x), each_tick(moved.y), each_tick(moved.z)};
  }
  mark(table, place, sections::course);
}

RIPOSTE_INLINE void WorldScan::scan_unit(std::uint32_t row, Unit unit) {
  Subject& it = tables_[unit_table].subjects[row];
  const bool fresh = it.serial == 0 || it.unit != unit.id() || it.def != Ref(unit->type);
  if (fresh) {
    it.serial = ++serials_;
    it.unit = unit.id();
    it.def = unit->type;
    it.for_all = disclosure[unit->type].for_all;
    it.for_allies = disclosure[unit->type].for_allies;
    pool_.assign(it.bytes, {unit.block(), unit.type().layout.size});
  }
  follow(unit_table, row, unit->position, nullptr, fresh);
  // Nothing that can change otherwise is shown.
  if (!fresh && !sim.may_have_changed(row, scanned_at_)) return;
  const Number health = unit.value(attributes::health);
  if (std::exchange(it.health, health) != health || fresh) mark(unit_table, row, sections::health);

  reinterpret_cast<UnitHeader*>(pool_.bytes(it.bytes))->position = unit->position;
  std::size_t section = sections::first_list;
  for (const UnitSection& list : disclosure[unit->type].lists) {
    if (list.row == nullptr) {
      const std::vector<AttributeId>& ids = disclosure.attributes(list.for_allies);
      const ValueSpan was = pool_[section_of(unit_table, row, section).values];
      const auto is_as_it_was = [&](AttributeId id, std::int64_t value) { return unit.value(id).raw == value; };
      if (fresh || !std::equal(ids.begin(), ids.end(), was.begin(), is_as_it_was)) {
        values_.clear();
        for (const AttributeId id : ids) values_.push_back(unit.value(id).raw);
        take_list(unit_table, row, section, fresh);
      }
    } else if (std::byte* const copy = pool_.bytes(it.bytes) + list.begin;
               fresh || std::memcmp(copy, unit.block() + list.begin, list.size) != 0) {
      values_.clear();
      std::memcpy(copy, unit.block() + list.begin, list.size);
      ListWriter f(sim.rules, values_);
      disclosure.visit(f, list, unit);
      take_list(unit_table, row, section, fresh);
    }
    ++section;
  }
}

std::uint32_t WorldScan::claim_slot() {
  Table& items = tables_[item_table];
  while (next_free_ < items.subjects.size() && items.subjects[next_free_].serial != 0) ++next_free_;
  if (next_free_ == items.subjects.size()) {
    items.subjects.emplace_back();
    items.sections.resize(items.subjects.size() * items.stride);
  }
  items.subjects[next_free_].serial = ++serials_;
  return next_free_;
}

template <class Record>
void WorldScan::scan_pool(std::size_t& next_known) {
  const SpacePool<Record> pool(sim);
  std::vector<Subject>& items = tables_[item_table].subjects;
  for (std::uint32_t index = 0; index < pool.size(); ++index) {
    Record record = pool[index];
    const auto is_it = [&](std::uint32_t slot) {
      const Subject& it = items[slot];
      return it.number == record.number && it.unit == record.context.self && it.def == Ref(record.def) &&
             it.seen_at != number_;
    };
    // Pools keep their order, so it is nearly always the next one, or new.
    const auto from = known_.begin() + static_cast<std::ptrdiff_t>(next_known);
    const auto known = std::find_if(from, known_.end(), is_it);
    const bool fresh = known == known_.end();
    if (!fresh) next_known = static_cast<std::size_t>(known - known_.begin()) + 1;
    const std::uint32_t slot = found_.emplace_back(fresh ? claim_slot() : *known);
    Subject& it = items[slot];
    it.def = record.def;
    it.unit = record.context.self;
    it.number = record.number;
    it.index = index;
    it.seen_at = number_;

    values_.clear();
    for (const UnitId unit : pool.list(pool[index])) values_.push_back(unit.value);
    take_list(item_table, slot, sections::listed, fresh);
    if constexpr (std::is_same_v<Record, Projectile>) {
      const Vec3 velocity = fresh ? scaled_to(record.heading, record.speed / Number::of(sim.rules.tick_rate)) : Vec3{};
      follow(item_table, slot, record.context.point, fresh ? &velocity : nullptr, fresh);
      values_ = {record.from.x.raw, record.from.y.raw, record.from.z.raw};
      if (record.followed) values_.clear();
      take_list(item_table, slot, sections::launch, fresh);
    } else {
      follow(item_table, slot, record.context.point, nullptr, fresh);
    }

    strip(record);
    record.context.point = {};
    record.listed = 0;
    if (disclosure.is_secret(record.context.by)) record.context.by = {};
    if (!fresh && std::memcmp(pool_.bytes(it.bytes), &record, sizeof record) == 0) continue;
    pool_.assign(it.bytes, std::as_bytes(std::span(&record, 1)));
    values_.clear();
    ListWriter f(sim.rules, values_);
    f.audience = Visibility::onlookers;
    f.rows(record);
    take_list(item_table, slot, sections::record, fresh);
  }
}

void WorldScan::scan(std::span<const UnitId> players) {
  ++number_;
  ticks_between_ = std::max((sim.now() - std::exchange(tick_, sim.now())).value, 1);
  spelled_.bytes.clear();
  Table& units = tables_[unit_table];
  const std::span<const UnitSlot> rows = sim.arena.table();
  units.subjects.resize(std::max(units.subjects.size(), rows.size()));
  units.sections.resize(units.subjects.size() * units.stride);
  for (Subject& subject : units.subjects) subject.is_players = false;
  for (const UnitId player : players) {
    if (sim.find(player)) units.subjects[index_of(player)].is_players = true;
  }
  for (std::uint32_t row = 0; row < units.subjects.size(); ++row) {
    if (row < rows.size() && rows[row].live != 0) {
      scan_unit(row, sim.arena.at(rows[row]));
    } else {
      units.subjects[row].serial = 0;
    }
  }

  std::size_t next_known = 0;
  next_free_ = 0;
  found_.clear();
  scan_pool<Projectile>(next_known);
  scan_pool<Zone>(next_known);
  for (const std::uint32_t slot : known_) {
    if (Subject& it = tables_[item_table].subjects[slot]; it.seen_at != number_) it.serial = 0;
  }
  known_.swap(found_);
  scanned_at_ = sim.mark();
}

SectionSet WorldScan::changed(std::size_t table, std::uint32_t place, SectionSet among, std::uint32_t since) const {
  if (const Subject& it = tables_[table].subjects[place]; since + 1 == number_)
    return it.changed_at == number_ ? it.changed & among : 0;
  const Section* const all = &tables_[table].sections[place * tables_[table].stride];
  SectionSet set = 0;
  for (SectionSet left = among; left != 0; left &= left - 1) {
    if (all[std::countr_zero(left)].changed_at > since) set |= left & (0 - left);
  }
  return set;
}

std::string_view WorldScan::spell(std::size_t table, std::uint32_t place, std::size_t section, std::uint32_t since) {
  Section& it = section_of(table, place, section);
  const bool follows = since != 0 && it.change.scan == number_ && it.changed_before <= since;
  if (!follows && it.whole.scan != number_) {
    const Subject& subject = tables_[table].subjects[place];
    const std::size_t at = spelled_.bytes.size();
    if (section == sections::course) {
      subject.course.write(spelled_, tick_);
    } else if (section == sections::health) {
      spelled_.integer(subject.health.raw);
    } else {
      const ListForm form = it.values.size != 0 ? ListForm::whole : ListForm::empty;
      spelled_.fixed(it.version % list_versions * 4 + static_cast<std::uint8_t>(form), 1);
      if (form == ListForm::whole) write_list(spelled_, {}, pool_[it.values], tick_);
    }
    it.whole = {number_, static_cast<std::uint32_t>(spelled_.bytes.size() - at), at};
  }
  const Spelling& spelling = follows ? it.change : it.whole;
  return {spelled_.bytes.data() + spelling.at, spelling.size};
}

}  // namespace riposte::detail
