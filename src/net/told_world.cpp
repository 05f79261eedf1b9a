#include "net/told_world.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <tuple>
#include <type_traits>

#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "systems/space/body_index.hpp"
#include "systems/space/movement_parts.hpp"
#include "systems/states/stack.hpp"

namespace riposte::detail {
namespace {

/// Twice what a server remembers.
constexpr std::size_t most_kept_states = 256;
constexpr std::size_t most_uncollected_events = 65536;
/// No version: after a change that could not be applied, only a whole list helps.
constexpr std::uint8_t broken = 0xff;

/// The properties and functions that read only what every seat is told of a unit that it sees.
constexpr std::array<std::string_view, 36> public_readings{"action.frame",
                                                           "age",
                                                           "alive",
                                                           "ally",
                                                           "angleTo",
                                                           "bearing",
                                                           "canTarget",
                                                           "current",
                                                           "distance",
                                                           "enemy",
                                                           "exists",
                                                           "facing",
                                                           "has",
                                                           "hasTag",
                                                           "inSight",
                                                           "inState",
                                                           "inZone",
                                                           "level",
                                                           "owner",
                                                           "pitch",
                                                           "playing",
                                                           "radius",
                                                           "remaining",
                                                           "sees",
                                                           "shield",
                                                           "sourceOf",
                                                           "stacks",
                                                           "stateTicks",
                                                           "team",
                                                           "type",
                                                           "weapon.reloading",
                                                           "weapon.windingUp",
                                                           "x",
                                                           "y",
                                                           "z",
                                                           "unit"};

/// The unit, or a new one in its row, for a caller that will overwrite its block.
Unit unit_for(Sim& sim, UnitId id, UnitTypeId type) {
  const Unit unit = sim.arena.find(id);
  return unit && unit->type == type ? unit : sim.arena.place(id, type);
}

Tick made_at(const Projectile& it) { return it.launched_at; }
Tick made_at(const Zone& it) { return it.created_at; }

}  // namespace

ToldWorld::ToldWorld(World& world, Disclosure shown)
    : disclosure(std::move(shown)), sim_(Access::sim(world)), own_reader_(sim_, disclosure) {
  sim_.knowledge = this;
}

std::uint32_t ToldWorld::places_in(std::size_t table) const {
  const WorldOptions& options = sim_.options;
  // A slot is free again only in the scan after its item has gone.
  return table == unit_table ? options.max_units : 2 * (options.max_projectiles + options.max_zones);
}

bool ToldWorld::is_own(std::uint32_t row) const {
  const auto& units = own_reader_.units;
  const auto found =
      std::partition_point(units.begin(), units.end(), [&](const auto& it) { return index_of(it.id) < row; });
  return found != units.end() && index_of(found->id) == row;
}

const ToldWorld::Subject* ToldWorld::held_after_vacating(std::uint32_t table, std::uint32_t place) const {
  if (place >= subjects_[table].size() || subjects_[table][place].tag == 0) return nullptr;
  const Subject& held = subjects_[table][place];
  const auto found = std::partition_point(vacated_.begin(), vacated_.end(), [&](const Vacated& it) {
    return std::tie(it.table, it.place) < std::tie(table, place);
  });
  const bool named = found != vacated_.end() && found->table == table && found->place == place;
  return named && found->tag != held.tag ? nullptr : &held;
}

void ToldWorld::read_events(ByteReader& in, const UpdateHeader& next) {
  const auto oldest = static_cast<std::uint32_t>((next.tick - next.events_begin).value);
  while (const std::uint64_t age = in.natural(oldest)) {
    const Tick tick = next.tick + Ticks{-static_cast<std::int32_t>(age)};
    event_reader_.read(in, tick, staged_events_);
    staged_batches_.push_back({tick, staged_events_.size()});
  }
  const RuleSet& rules = sim_.rules;
  for (const Event& event : staged_events_) {
    for (const Ref ref : {event.what, event.by, event.origin}) {
      if (ref && !rules.holds(ref)) in.fail("an event names what the rules do not define");
    }
  }
}

void ToldWorld::load_list(ListLoader& f, Staged& staged, const Subject* held) {
  const StagedList& list = staged_lists_.back();
  const ValueSpan values = std::span(staged_values_).subspan(list.begin, list.size);
  if (staged.table == item_table && list.section == sections::launch) {
    if (!values.empty() && values.size() != 3) f.reject("a launch is not a place");
    return;
  }
  f.start(values);
  if (staged.table == item_table) {
    with_record_type(staged.def.kind, [&]<class Record>(Record*) {
      Record record{};
      f.audience = Visibility::onlookers;
      f.rows(record);
      if (Ref(record.def) != staged.def) f.reject("a projectile or zone has another definition than it had");
      staged.first_word = staged_words_.size();
      staged_words_.resize(staged_words_.size() + sizeof record / 8);
      std::memcpy(&staged_words_[staged.first_word], &record, sizeof record);
    });
    return f.start({});
  }
  const auto type = UnitTypeId::of(staged.def);
  if (staged.first_word == SIZE_MAX) {
    staged.first_word = staged_words_.size();
    const std::size_t words = f.rules[type].layout.size / 8;
    if (held != nullptr) {
      const auto* const block = reinterpret_cast<const std::uint64_t*>(sim_.find(staged.unit).block());
      staged_words_.insert(staged_words_.end(), block, block + words);
    }
    staged_words_.resize(staged.first_word + words);
  }
  const Unit unit(reinterpret_cast<std::byte*>(&staged_words_[staged.first_word]), &f.rules[type]);
  unit->id = staged.unit;
  unit->type = type;
  disclosure.visit(f, disclosure[type].lists[list.section - sections::first_list], unit);
  f.start({});
}

void ToldWorld::read_subject(ByteReader& in, ListLoader& f, Staged staged, bool whole, Tick now) {
  const bool is_unit = staged.table == unit_table;
  const Subject* const held = whole ? nullptr : held_after_vacating(staged.table, staged.place);
  if (whole) {
    staged.tag = static_cast<std::uint8_t>(in.natural(127));
    staged.def = ListWriter::ref_of(in.natural());
    if (is_unit) staged.unit = make_unit_id(staged.place, static_cast<std::uint32_t>(in.natural(last_generation)));
    const bool fits = is_unit ? staged.def.kind == Kind::unit_type && generation_of(staged.unit) != 0
                              : staged.def.kind == Kind::projectile || staged.def.kind == Kind::zone;
    if (staged.tag == 0 || !fits || !f.rules.holds(staged.def))
      return in.fail("a unit, projectile or zone has no type");
  } else if (held != nullptr) {
    staged.def = held->def;
    staged.unit = held->unit;
  }
  if (is_unit && is_own(staged.place)) return in.fail("two units have one place");
  staged.sections = in.natural32();
  // With no definition, the update that brought it was lost, and the server will send it again.
  const bool wanted = static_cast<bool>(staged.def);
  SectionSet needed = sections::bit(sections::launch) - 1;
  SectionSet possible = sections::bit(sections::of_item) - 1;
  if (is_unit && wanted) {
    needed = disclosure[UnitTypeId::of(staged.def)].for_all;
    possible = disclosure[UnitTypeId::of(staged.def)].for_allies;
  }
  if (wanted && ((staged.sections & ~possible) != 0 || (whole && (needed & ~staged.sections) != 0)))
    return in.fail("a unit, projectile or zone has other sections than its type");

  staged.first_list = staged_lists_.size();
  for (SectionSet left = staged.sections; left != 0 && !in.failed(); left &= left - 1) {
    const auto section = static_cast<std::uint32_t>(std::countr_zero(left));
    const std::size_t begin = staged_values_.size();
    if (section == sections::course) {
      staged.course = StraightCourse::read(in, now);
    } else if (section == sections::health && is_unit) {
      staged.health.raw = in.integer();
    } else if (section == sections::listed) {
      while (const std::uint32_t unit = in.natural32()) staged_values_.push_back(unit);
      staged_lists_.push_back({section, 0, begin, staged_values_.size() - begin});
    } else {
      const std::uint64_t head = in.fixed(1);
      const auto form = static_cast<ListForm>(head % 4);
      const auto version = static_cast<std::uint8_t>(head / 4);
      const bool changes = form <= ListForm::resized_change;
      if (changes && whole) return in.fail("a unit, projectile or zone is not whole");
      const List* const base = held != nullptr && changes ? &held->lists[section] : nullptr;
      if (changes && (base == nullptr || base->version != (version + list_versions - 1) % list_versions)) {
        skip_list(in, form == ListForm::resized_change);
        staged_lists_.push_back({section, broken, begin, 0});
        continue;
      }
      if (form != ListForm::empty)
        read_list(in, changes ? pool_[base->values] : ValueSpan{}, form != ListForm::change, now, staged_values_);
      if (!wanted) {
        staged_values_.resize(begin);
        continue;
      }
      staged_lists_.push_back({section, version, begin, staged_values_.size() - begin});
      load_list(f, staged, held);
    }
  }
  staged.end_list = staged_lists_.size();
  if (wanted) staged_.push_back(staged);
}

Fault ToldWorld::take(const UpdateHeader& next, ByteReader& in) {
  const auto base =
      std::find_if(own_states_.begin(), own_states_.end(), [&](auto& it) { return it.first == next.base; });
  if (next.base != 0 && base == own_states_.end()) return {"the packet builds on a state that is not here"};
  if (events.size() + early.size() > most_uncollected_events) return {"too many packets have come since the last step"};
  Sim& sim = sim_;
  vacated_.clear();
  staged_.clear();
  staged_lists_.clear();
  staged_values_.clear();
  staged_words_.clear();
  staged_events_.clear();
  staged_batches_.clear();

  ListLoader f(sim.rules);
  own_reader_.read(in, f, next.base != 0 ? pool_[base->second] : ValueSpan{}, next.tick);
  if (f.problem.empty()) read_events(in, next);
  for (std::uint32_t table = 0; table < 2 && f.problem.empty(); ++table) {
    // NOLINTNEXTLINE(bugprone-infinite-loop): the condition reads a new step each time round.
    for (std::uint32_t end = 0; const std::uint64_t step = in.natural(places_in(table) - end);)
      vacated_.push_back({table, (end += static_cast<std::uint32_t>(step)) - 1, in.natural()});
  }
  for (std::uint32_t table = 0; table < 2; ++table) {
    for (std::uint32_t end = 0; f.problem.empty();) {
      const std::uint64_t head = in.natural(std::uint64_t{places_in(table) - end} * 2 + 1);
      if (head < 2) break;
      end += static_cast<std::uint32_t>(head / 2);
      read_subject(in, f, {.table = table, .place = end - 1}, head % 2 != 0, next.tick);
    }
  }
  Fault fault =
      f.problem.empty() || in.failed() ? finish_packet(in) : Fault{"the packet's state is not valid: " + f.problem};
  event_reader_.finish(!fault);
  if (fault) return fault;

  // The server has acknowledgements of this base, and will use no earlier one.
  auto kept = next.base != 0 ? base : own_states_.begin();
  for (auto it = own_states_.begin(); it != kept; ++it) pool_.release(it->second);
  own_states_.erase(own_states_.begin(), kept);
  if (own_states_.size() == most_kept_states) {
    pool_.release(own_states_[1].second);
    own_states_.erase(own_states_.begin() + 1);
  }
  pool_.assign(own_states_.emplace_back(stamp_of(next.tick), ValuePool::List{}).second, own_reader_.state);

  sim.arena.header().tick = next.tick;
  sim.predicted = next.predicted ? next.predicted : nobody;
  ++sim.revision;
  own_reader_.put_parts(sim);
  apply_units(sim);
  fill_pool<Projectile>(sim, Kind::projectile);
  fill_pool<Zone>(sim, Kind::zone);
  for (const UnitId id : own_) finish_loading(sim, sim.write(id));
  apply_events(next);
  receipt.add(stamp_of(next.tick));
  header = next;
  return {};
}

ToldWorld::Subject& ToldWorld::subject_at(std::size_t table, std::uint32_t place) {
  if (place >= subjects_[table].size()) subjects_[table].resize(place + 1);
  return subjects_[table][place];
}

void ToldWorld::mark_stale(std::uint32_t row) {
  if (!std::exchange(subject_at(unit_table, row).stale, true)) stale_.push_back(row);
}

void ToldWorld::apply(Sim& sim, const Staged& staged) {
  Subject& it = subject_at(staged.table, staged.place);
  const bool is_unit = staged.table == unit_table;
  if (staged.tag != 0) {
    it.tag = staged.tag;
    it.def = staged.def;
    it.unit = staged.unit;
    it.allied = is_unit && staged.sections == disclosure[UnitTypeId::of(it.def)].for_allies;
    it.lists.resize(is_unit ? disclosure.most_sections() : sections::of_item);
    for (List& list : it.lists) list = {{list.values.at, 0, list.values.room}, broken};
  }
  if ((staged.sections & sections::bit(sections::course)) != 0) it.course = staged.course;
  for (const StagedList& list :
       std::span(staged_lists_).subspan(staged.first_list, staged.end_list - staged.first_list)) {
    it.lists[list.section].version = list.version;
    if (list.version != broken)
      pool_.assign(it.lists[list.section].values, std::span(staged_values_).subspan(list.begin, list.size));
  }
  const auto* const bytes =
      staged.first_word != SIZE_MAX ? reinterpret_cast<const std::byte*>(&staged_words_[staged.first_word]) : nullptr;
  if (!is_unit) {
    if (bytes != nullptr)
      pool_.assign(it.record, {bytes, it.def.kind == Kind::projectile ? sizeof(Projectile) : sizeof(Zone)});
    return;
  }

  const auto type = UnitTypeId::of(it.def);
  const Unit unit = staged.tag != 0 ? sim.arena.place(it.unit, type) : sim.arena.find(it.unit);
  if (bytes != nullptr) {
    // Others' units take no turns here, so only their flags are worked out again.
    copy_block(unit, bytes);
    unit->schedule.reset(false);
    refresh_flags(sim.rules, unit);
  }
  if ((staged.sections & sections::bit(sections::health)) != 0) unit.set_value(attributes::health, staged.health);
  unit->position = it.course.at(sim.now());
  mark_stale(staged.place);
}

void ToldWorld::apply_units(Sim& sim) {
  for (const UnitId id : own_) {
    if (!is_own(index_of(id))) sim.arena.free(id);
    mark_stale(index_of(id));
  }
  for (const auto& [table, place, tag] : vacated_) {
    if (place >= subjects_[table].size()) continue;
    Subject& it = subjects_[table][place];
    if (it.tag == 0 || it.tag == tag) continue;
    it.tag = 0;
    if (table != unit_table) continue;
    sim.arena.free(it.unit);
    mark_stale(place);
  }
  own_.clear();
  for (const auto& [id, type, first_word] : own_reader_.units) {
    copy_block(unit_for(sim, id, type), &own_reader_.blocks[first_word]);
    subject_at(unit_table, index_of(id)).tag = 0;
    mark_stale(index_of(id));
    own_.push_back(id);
  }
  for (const Staged& staged : staged_) apply(sim, staged);
  moving_.clear();
  const std::vector<Subject>& units = subjects_[unit_table];
  for (std::uint32_t row = 0; row < units.size(); ++row) {
    if (units[row].tag == 0 || !units[row].course.moves()) continue;
    moving_.push_back(row);
    sim.arena.find(units[row].unit)->position = units[row].course.at(sim.now());
  }
}

template <class Record>
void ToldWorld::fill_pool(Sim& sim, Kind kind) {
  const SpacePool<Record> pool(sim);
  const std::vector<Subject>& items = subjects_[item_table];
  const auto record_of = [&](std::uint32_t slot) { return reinterpret_cast<Record*>(pool_.bytes(items[slot].record)); };
  order_.clear();
  for (std::uint32_t slot = 0; slot < items.size(); ++slot) {
    if (items[slot].tag != 0 && items[slot].def.kind == kind) order_.emplace_back(made_at(*record_of(slot)), slot);
  }
  std::sort(order_.begin(), order_.end());
  // The seat's own are there already, oldest first, and the others go in among them. One whose end was lost may leave
  // no room for the newest.
  std::size_t own = pool.size();
  order_.resize(std::min(order_.size(), pool.capacity() - own));
  for (std::size_t i = 0; i < order_.size(); ++i) pool.add();
  for (std::size_t end = pool.size(); !order_.empty();) {
    Record& record = pool[--end];
    if (own != 0 && made_at(pool[own - 1]) > order_.back().first) {
      std::memcpy(static_cast<void*>(&record), &pool[--own], pool.stride());
      continue;
    }
    const Subject& it = items[order_.back().second];
    pool.clear(record);
    std::memcpy(&record, record_of(order_.back().second), sizeof record);
    order_.pop_back();
    record.context.point = it.course.at(sim.now());
    const ValueSpan listed = pool_[it.lists[sections::listed].values];
    record.listed = static_cast<std::uint32_t>(std::min(listed.size(), Record::list_capacity(sim.rules)));
    for (std::size_t i = 0; i < record.listed; ++i) pool.list(record)[i] = {static_cast<std::uint32_t>(listed[i])};
    if constexpr (std::is_same_v<Record, Projectile>) {
      const ValueSpan from = pool_[it.lists[sections::launch].values];
      record.from =
          from.empty()
              ? record.context.point
              : clamp_position({Number::from_raw(from[0]), Number::from_raw(from[1]), Number::from_raw(from[2])});
      if (!record.followed) continue;
      record.heading = clamp_position(it.course.velocity);
      if ((record.marks & Projectile::lost) == 0)
        record.last_place = it.course.at(sim.now() + Ticks{sim.rules.tick_rate});
    }
  }
}

void ToldWorld::apply_events(const UpdateHeader& next) {
  Tick& end = receipt.events_end;
  const auto take_waiting = [&] {
    for (; !waiting_.empty() && waiting_.begin()->first <= std::max(end, next.events_begin);
         waiting_.erase(waiting_.begin())) {
      const auto& [tick, batch] = *waiting_.begin();
      missed.value += (tick - end).value;
      events.insert(events.end(), batch.begin(), batch.end());
      end = tick + one_tick;
    }
  };
  if (receipt.newest == 0) end = next.events_begin;
  take_waiting();
  // The server keeps no earlier ones.
  if (end < next.events_begin) missed.value += (next.events_begin - std::exchange(end, next.events_begin)).value;
  auto begin = staged_events_.begin();
  for (const Batch& batch : staged_batches_) {
    const auto batch_end = staged_events_.begin() + static_cast<std::ptrdiff_t>(batch.end);
    if (batch.tick == end) {
      events.insert(events.end(), begin, batch_end);
      end = end + one_tick;
      take_waiting();
    } else if (batch.tick > end && waiting_.try_emplace(batch.tick, begin, batch_end).second) {
      early.insert(early.end(), begin, batch_end);
    }
    begin = batch_end;
  }
}

void ToldWorld::copy_to(Sim& sim, UnitId predicted) {
  const Sim& told = sim_;
  if (index_of(predicted) < told.arena.header().slots) mark_stale(index_of(predicted));
  for (const std::uint32_t row : stale_) {
    subjects_[unit_table][row].stale = false;
    const UnitSlot slot = told.arena.table()[row];
    if (slot.live == 0) {
      sim.arena.retire(row, slot.generation);
      continue;
    }
    const ConstUnit from = told.arena.at(slot);
    copy_block(unit_for(sim, from.id(), from->type), from.block());
  }
  stale_.clear();
  for (const WorldPart& part : sim.registry.world_parts) copy_world_part(sim, part, told.arena.part(part.slot));
  sim.arena.header().tick = told.now();
  sim.predicted = told.predicted;
  sim.knowledge = this;
  ++sim.revision;
  sim.begin_pass();
  sim.log.clear();
  others_tick_ = never;
}

RIPOSTE_FLATTEN void ToldWorld::move_others(Sim& sim, Tick tick) {
  if (std::exchange(others_tick_, tick) == tick) return;
  for (const std::uint32_t row : moving_) {
    const Subject& it = subjects_[unit_table][row];
    const Unit unit = sim.arena.find(it.unit);
    if (!unit) continue;
    write_position(sim, unit, it.course.at(tick));
    if (!body_of(unit.type()).solid) continue;
    // A walker steers otherwise round a body that is moving.
    const auto bounded = [](Number length) { return std::clamp(length, -most_body_size, most_body_size).raw; };
    Gait& gait = footing_of(unit)->gait;
    gait.step = gait.wish = ShortOffset::of({bounded(it.course.velocity.x), bounded(it.course.velocity.y)});
    gait.step_seen_at = sim.now();
    sim.scratch<BodyIndex>().changed(it.unit);
  }
}

const StraightCourse* ToldWorld::course_of(UnitId unit) const {
  const std::vector<Subject>& units = subjects_[unit_table];
  const bool held =
      index_of(unit) < units.size() && units[index_of(unit)].tag != 0 && units[index_of(unit)].unit == unit;
  return held ? &units[index_of(unit)].course : nullptr;
}

bool ToldWorld::lacks(UnitId unit, AttributeId attribute) const {
  if (!unit || attribute == attributes::health || std::binary_search(own_.begin(), own_.end(), unit)) return false;
  const auto has = [&](bool for_allies) {
    const std::vector<AttributeId>& shown = disclosure.attributes(for_allies);
    return std::binary_search(shown.begin(), shown.end(), attribute);
  };
  return course_of(unit) == nullptr || !(has(false) || (is_ally(unit) && has(true)));
}

bool ToldWorld::lacks(UnitId unit, std::string_view name, Ref about) const {
  if (!unit || std::binary_search(own_.begin(), own_.end(), unit)) return false;
  if (course_of(unit) == nullptr || disclosure.is_secret(about)) return true;
  const RuleSet& rules = sim_.rules;
  for (const StateId state : FlagId::of(about) ? rules.all<StateId>() : std::vector<StateId>{}) {
    if (rules.holds(about) && disclosure.is_secret(state) && rules[state].flags.has(FlagId::of(about))) return true;
  }
  return std::find(public_readings.begin(), public_readings.end(), name) == public_readings.end();
}

}  // namespace riposte::detail
