#include "net/own_state.hpp"

#include <algorithm>
#include <cstring>
#include <type_traits>
#include <utility>

#include "schema/registry.hpp"
#include "sim/departed.hpp"
#include "systems/space/vision_reveals.hpp"

namespace riposte::detail {
namespace {

/// Empty once the state is used up.
ValueSpan take_first_list(ValueSpan& state) {
  if (state.empty()) return {};
  const ValueSpan list = state.subspan(1, static_cast<std::size_t>(state[0]));
  state = state.subspan(1 + list.size());
  return list;
}

/// `bytes_of(slot)` gives each part's memory.
template <class BytesOf>
void visit_shown_parts(FieldVisitor& f, BytesOf bytes_of) {
  f.audience = Visibility::onlookers;
  for (const WorldPart& part : f.rules.registry().world_parts) {
    const std::span<std::byte> bytes = bytes_of(part.slot);
    if (part.fields.visibility != Visibility::onlookers || bytes.empty()) continue;
    Field row = part.fields;
    if (row.type == Field::Type::array) row.count = static_cast<std::uint32_t>(bytes.size() / row.size);
    if (row.type == Field::Type::custom) row.size = static_cast<std::uint32_t>(bytes.size());
    f.visit({&row, 1}, bytes.data());
  }
}

}  // namespace

OwnStateWriter::OwnStateWriter(const Sim& sim, const Disclosure& disclosure)
    : sim_(sim), public_values_(attribute_fields(sim.rules, disclosure.attributes(false))) {
  state_.reserve(16384);
  last_state_.reserve(16384);
  last_blocks_.reserve(131072);
  record_.reserve(4096);
}

void OwnStateWriter::end_list() {
  state_[list_start_] = static_cast<std::int64_t>(state_.size() - list_start_ - 1);
  list_start_ = state_.size();
  state_.push_back(0);
}

template <class Record>
void OwnStateWriter::add_records(ListWriter& f, const Sight& sight) {
  const SpacePool<Record> pool(sim_);
  std::int64_t count = 0;
  for (std::size_t i = 0; i < pool.size(); ++i) count += sight.owns(pool[i].context.self) ? 1 : 0;
  state_.push_back(count);
  end_list();
  for (std::size_t i = 0; count != 0 && i < pool.size(); ++i) {
    if (!sight.owns(pool[i].context.self)) continue;
    record_.resize(pool.stride() / 8);
    std::memcpy(record_.data(), &pool[i], pool.stride());
    Record& record = *reinterpret_cast<Record*>(record_.data());
    if constexpr (!std::is_same_v<Record, Delayed>) {
      const std::span<UnitId> listed = pool.list(record);
      const auto end = std::remove_if(listed.begin(), listed.end(), [&](UnitId id) { return !sight.knows(id); });
      record.listed = static_cast<std::uint32_t>(end - listed.begin());
    }
    pool.visit_record(f, record);
    end_list();
  }
}

void OwnStateWriter::add_units(ListWriter& f, const Sight& sight) {
  const std::size_t start = state_.size();
  state_.push_back(std::ssize(sight.own));
  std::size_t size = 0;
  for (const UnitId id : sight.own) {
    state_.insert(state_.end(), {id.value, sim_.find(id)->type.value});
    size += sim_.find(id).type().layout.size;
  }
  ValueSpan last = last_state_;
  take_first_list(last);
  const ValueSpan last_units = take_first_list(last);
  const bool same_units = std::equal(last_units.begin(), last_units.end(),
                                     state_.begin() + static_cast<std::ptrdiff_t>(start), state_.end());
  end_list();
  last_blocks_.resize(size);
  std::byte* copy = last_blocks_.data();
  f.audience = Visibility::owner;
  for (const UnitId id : sight.own) {
    const Unit unit = sim_.arena.find(id);  // only a visit that loads writes
    f.type = &unit.type();
    for (const Field& row : f.type->layout.fields) {
      // The row of values is told where the block starts, but reads nothing in its header.
      const std::size_t begin = &row == &f.type->layout.fields[1] ? sizeof(UnitHeader) : row.offset;
      const std::size_t bytes = end_of(row) - begin;
      const ValueSpan was = take_first_list(last);
      if (same_units && std::memcmp(copy + begin, unit.block() + begin, bytes) == 0) {
        state_.insert(state_.end(), was.begin(), was.end());
      } else {
        std::memcpy(copy + begin, unit.block() + begin, bytes);
        f.visit({&row, 1}, unit.block());
      }
      end_list();
    }
    copy += f.type->layout.size;
  }
}

ValueSpan OwnStateWriter::state_of(const Sight& sight) {
  last_state_.swap(state_);
  state_.assign(1, 0);
  list_start_ = 0;
  ListWriter f(sim_.rules, state_);
  visit_shown_parts(f, [&](std::size_t slot) { return sim_.arena.part(slot); });
  const std::span<Reveal> reveals = RevealPool(sim_).records();
  const auto is_told = [&](const Reveal& it) { return sight.team ? it.team == sight.team : sight.whole; };
  state_.push_back(std::count_if(reveals.begin(), reveals.end(), is_told));
  for (Reveal& reveal : reveals) {
    if (is_told(reveal)) f.rows(reveal);
  }
  DepartedUnits(sim_).visit_for_onlookers(f, sight.gone, public_values_);
  end_list();
  add_units(f, sight);
  add_records<Zone>(f, sight);
  add_records<Delayed>(f, sight);
  add_records<Projectile>(f, sight);
  return std::span(state_).first(list_start_);
}

void write_own_state(ByteWriter& out, ValueSpan base, ValueSpan state, Tick now) {
  // Each list that differs comes after twice the step to it, plus 1 if its length differs. 0 ends them.
  for (std::uint64_t step = 1; !state.empty(); ++step) {
    const ValueSpan was = take_first_list(base);
    const ValueSpan is = take_first_list(state);
    if (std::equal(was.begin(), was.end(), is.begin(), is.end())) continue;
    out.natural(std::exchange(step, 0) * 2 + (was.size() != is.size() ? 1 : 0));
    write_list(out, was, is, now);
  }
  out.natural(0);
}

OwnStateReader::OwnStateReader(const Sim& sim, const Disclosure& disclosure)
    : rules_(&sim.rules),
      max_units_(sim.arena.max_units()),
      public_values_(attribute_fields(sim.rules, disclosure.attributes(false))) {
  for (const WorldPart& it : sim.registry.world_parts)
    parts_.at(it.slot) = Buffer<std::byte>(sim.arena.part(it.slot).size());
}

std::span<std::byte> OwnStateReader::part(std::size_t slot) const {
  return {parts_.at(slot).data(), parts_.at(slot).capacity()};
}

void OwnStateReader::next_list(ByteReader& in, ListLoader& f) {
  const ValueSpan was = take_first_list(base_);
  const std::size_t start = state.size();
  f.start({});
  state.push_back(0);
  if (next_head_ < 2 || ++unchanged_ < next_head_ / 2) {
    state.insert(state.end(), was.begin(), was.end());
  } else {
    read_list(in, was, next_head_ % 2 != 0, now_, state);
    unchanged_ = 0;
    next_head_ = in.natural();
  }
  state[start] = static_cast<std::int64_t>(state.size() - start - 1);
  f.start(std::span(state).subspan(start + 1));
}

template <class Record>
void OwnStateReader::read_records(ByteReader& in, ListLoader& f) {
  const SpacePool<Record> pool(*rules_, part(WorldParts::slot<Record>));
  next_list(in, f);
  for (std::size_t left = f.length("count", 0, pool.capacity()); left > 0 && f.problem.empty(); --left) {
    next_list(in, f);
    pool.visit_record(f, *pool.add());
  }
}

void OwnStateReader::read(ByteReader& in, ListLoader& f, ValueSpan base, Tick now) {
  for (const WorldPart& it : rules_->registry().world_parts) {
    if (!part(it.slot).empty()) std::memset(part(it.slot).data(), 0, it.live_bytes(*rules_, part(it.slot)));
  }
  units.clear();
  blocks.clear();
  state.clear();
  base_ = base;
  now_ = now;
  unchanged_ = 0;
  next_head_ = in.natural();

  next_list(in, f);
  visit_shown_parts(f, [&](std::size_t slot) { return part(slot); });
  const RevealPool reveals(part(WorldParts::slot<Reveal>));
  if (const std::size_t count = f.length("count", 0, reveals.capacity())) reveals.resize(count);
  for (Reveal& reveal : reveals.records()) f.rows(reveal);
  DepartedUnits(*rules_, part(WorldParts::slot<DepartedUnits>)).visit_for_onlookers(f, {}, public_values_);
  next_list(in, f);
  for (std::size_t left = f.length("count", 0, max_units_); left > 0 && f.problem.empty(); --left) {
    OwnUnit unit{};
    f("id", unit.id);
    f("type", unit.type);
    if (!unit.type || generation_of(unit.id) == 0 || index_of(unit.id) >= max_units_ ||
        (!units.empty() && index_of(units.back().id) >= index_of(unit.id))) {
      return f.reject("a unit has no type, or no place in the world");
    }
    units.push_back(unit);
  }
  f.audience = Visibility::owner;
  for (OwnUnit& own : units) {
    if (!f.problem.empty() || in.failed()) return;
    f.type = &(*rules_)[own.type];
    own.first_word = blocks.size();
    blocks.resize(blocks.size() + f.type->layout.size / 8);
    const Unit unit(reinterpret_cast<std::byte*>(&blocks[own.first_word]), f.type);
    unit->id = own.id;
    unit->type = own.type;
    for (const Field& row : f.type->layout.fields) {
      next_list(in, f);
      f.visit({&row, 1}, unit.block());
    }
  }
  read_records<Zone>(in, f);
  read_records<Delayed>(in, f);
  read_records<Projectile>(in, f);
  f.start({});
  if (next_head_ != 0) in.fail("its own state has too many lists");
}

void OwnStateReader::put_parts(Sim& sim) const {
  for (const WorldPart& it : sim.registry.world_parts) copy_world_part(sim, it, part(it.slot));
}

void copy_world_part(Sim& sim, const WorldPart& part, std::span<const std::byte> from) {
  const std::span<std::byte> into = sim.arena.part(part.slot);
  if (into.empty()) return;
  const std::size_t was = part.live_bytes(sim.rules, into);
  const std::size_t size = part.live_bytes(sim.rules, from);
  std::memcpy(into.data(), from.data(), size);
  if (was > size) std::memset(into.data() + size, 0, was - size);
}

}  // namespace riposte::detail
