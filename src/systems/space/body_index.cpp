#include "systems/space/body_index.hpp"

#include <bit>

namespace riposte::detail {

BodyIndex::BodyIndex(const RuleSet& rules, const WorldOptions& options) {
  if (!rules.shared<BodyRules>().any()) return;
  std::int64_t narrowest = most_body_size.raw;
  for (const UnitTypeId type : rules.all<UnitTypeId>()) {
    const BodyDef& body = body_of(rules[type]);
    if (!body.solid) continue;
    widest_ = std::max(widest_, body.radius.raw);
    narrowest = std::min(narrowest, body.radius.raw);
  }
  // A small body's look ahead then covers about four cells.
  shift_ = 63 - std::countl_zero(static_cast<std::uint64_t>(2 * (widest_ + 4 * narrowest)));
  side_bits_ = std::max(5, (34 - std::countl_zero(options.max_units)) / 2);
  mask_ = (std::int64_t{1} << side_bits_) - 1;
  bodies_ = Buffer<Body>(options.max_units);
  cells_ = Buffer<Cell>(std::size_t{1} << 2 * side_bits_);
  listed_ = Buffer<std::uint32_t>(options.max_units);
  neighbours = Buffer<Neighbour>(options.max_units);
}

RIPOSTE_INLINE void BodyIndex::move(std::uint32_t row, Offset place, Body::Status status) {
  Body& body = bodies_[row];
  const auto cell = static_cast<std::uint32_t>((place.y >> shift_ & mask_) << side_bits_ | (place.x >> shift_ & mask_));
  const bool was_in = body.status != Body::Status::absent;
  const bool is_in = status != Body::Status::absent;
  body.place = place;
  body.status = status;
  if (was_in == is_in && cell == body.cell) return;
  if (was_in) {
    Body** link = &cells_[body.cell].first;
    while (*link != &body) link = &(*link)->next;
    *link = body.next;
  }
  body.cell = cell;
  if (is_in) body.next = std::exchange(cells_[cell].first, &body);
}

RIPOSTE_INLINE bool BodyIndex::read(const Sim& sim, std::uint32_t row) {
  Body& body = bodies_[row];
  const std::span<const UnitSlot> table = sim.arena.table();
  if (row >= table.size() || table[row].live == 0) {
    move(row, body.place, Body::Status::absent);
    return false;
  }
  const ConstUnit unit = sim.arena.at(table[row]);
  const Footing& footing = unit.part<Footing>()[0];
  const BodyDef& def = body_of(unit.type());
  const bool settled = footing.status == Footing::Status::settled;
  body.id = unit.id();
  body.radius = def.radius.raw;
  body.gait = footing.gait;
  move(row, Offset::of(unit->position), settled && def.solid ? Body::Status::settled : Body::Status::absent);
  return !settled && unit->alive != 0;
}

void BodyIndex::put(ConstUnit unit, Vec3 place, Body::Status status) {
  changed(unit.id());
  move(index_of(unit.id()), Offset::of(place), status);
}

void BodyIndex::refresh(const Sim& sim) {
  // Whoever goes is reported, so a departure needs no rebuilding.
  if (revision_ != sim.revision - sim.departures) rebuild(sim);
  std::size_t kept = 0;
  for (const std::uint32_t row : listed_) {
    if (read(sim, row)) {
      listed_[kept++] = row;
    } else {
      bodies_[row].listed = false;
    }
  }
  listed_.resize(kept);
}

RIPOSTE_NOINLINE void BodyIndex::rebuild(const Sim& sim) {
  revision_ = sim.revision - sim.departures;
  rows_ = std::max(rows_, sim.arena.header().slots);
  for (std::uint32_t row = 0; row < rows_; ++row) {
    if (!std::exchange(bodies_[row].listed, true)) listed_.push(row);
  }
}

}  // namespace riposte::detail
