#include "net/drawn_places.hpp"

#include <algorithm>
#include <utility>

#include "core/geometry.hpp"

namespace riposte::detail {
namespace {

/// An error shrinks to a third in this time.
constexpr std::int32_t easing_milliseconds = 80;

Vec3 part_of_vector(Vec3 v, std::int64_t part, std::int64_t whole) {
  const auto share = [&](Number length) { return Number::from_raw(length.raw * part / whole); };
  return {share(v.x), share(v.y), share(v.z)};
}

}  // namespace

void DrawnPlaces::follow_clock(Tick told, std::int32_t tick_rate) {
  // It runs on evenly while updates are late, but not for long, and it drops back when they stay late.
  const Tick next = tick_ + one_tick;
  steps_ahead_ = next > told ? steps_ahead_ + 1 : 0;
  const bool waits = steps_ahead_ > tick_rate / 2 && steps_ahead_ % 4 == 0;
  tick_ = std::clamp(waits ? tick_ : next, told, told + Ticks{tick_rate / 2});
}

RIPOSTE_FLATTEN void DrawnPlaces::step(const Sim& sim, const ToldWorld& told, std::optional<Vec3> own_step) {
  const std::int32_t rate = sim.rules.tick_rate;
  const std::int64_t ticks_told = std::max((told.header.tick - std::exchange(last_told_, told.header.tick)).value, 1);
  follow_clock(told.header.tick, rate);
  const std::int64_t easing = std::int64_t{easing_milliseconds} * std::min(rate, 1000);
  const std::span<const UnitSlot> slots = sim.arena.table();
  rows_.resize(std::max(rows_.size(), slots.size()));
  for (std::uint32_t row = 0; row < rows_.size(); ++row) {
    Stretch& it = rows_[row];
    const ConstUnit unit = row < slots.size() && slots[row].live != 0 ? sim.arena.at(slots[row]) : ConstUnit{};
    const UnitId id = unit ? make_unit_id(row, slots[row].generation) : UnitId{};
    bool snaps = id != it.unit;
    if (snaps && it.unit) sightings.push_back({it.unit, false});
    if (snaps && id) sightings.push_back({id, true});
    it.unit = id;
    if (!id) continue;

    // Where it should be at the end of the stretch, and so at its start.
    Vec3 end;
    Vec3 start;
    if (const StraightCourse* const course = told.course_of(id)) {
      end = start = course->position;
      if (course->moves()) {
        end = course->at(tick_);
        start = end - clamp_position(course->velocity);
      }
      if (course->jumped && std::exchange(it.jumped_at, course->tick) != course->tick) snaps = true;
    } else if (id == sim.predicted) {
      end = unit->position;
      start = end - own_step.value_or(Vec3{});
      snaps = snaps || !own_step;
    } else {
      end = unit->position;
      start = end - part_of_vector(end - std::exchange(it.told, end), 1, ticks_told);
    }
    it.from = snaps ? end : it.to;
    it.to = snaps || it.to == start
                ? end
                : clamp_position(end + part_of_vector(clamp_position(it.to - start), easing, easing + 1000));
  }
}

std::optional<Vec3> DrawnPlaces::at(UnitId unit, Number fraction) const {
  if (!unit || index_of(unit) >= rows_.size() || rows_[index_of(unit)].unit != unit) return {};
  const Stretch& it = rows_[index_of(unit)];
  return it.from +
         part_of_vector(it.to - it.from, std::clamp<std::int64_t>(fraction.raw, 0, Number::scale), Number::scale);
}

}  // namespace riposte::detail
