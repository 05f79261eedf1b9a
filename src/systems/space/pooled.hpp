#pragma once

#include <algorithm>

#include "systems/space/place.hpp"
#include "systems/space/pool.hpp"

namespace riposte::detail {

/// A new record of the context's `self`, with its number and context filled in. Null, after a `pool_full` event about
/// `def`, when there is no room.
template <class Record>
Record* claim_record(Sim& sim, Ref def, const Call& call) {
  const SpacePool<Record> pool(sim);
  const UnitId owner = call.context.self;
  std::uint32_t number = take_number(sim, owner);
  Record* record = nullptr;
  if (number == 0) {
    // An owner that is gone has no counter, but the number need only differ from those still in use.
    for (std::size_t i = 0; i < pool.size(); ++i) {
      if (pool[i].context.self == owner) number = std::max(number, pool[i].number);
    }
    ++number;
  } else if (sim.predicted) {
    // Restoring one unit leaves the pools alone, so a replay meets what it made the first time.
    for (std::size_t i = 0; i < pool.size() && record == nullptr; ++i) {
      if (pool[i].context.self == owner && pool[i].number == number) record = &pool[i];
    }
    if (record != nullptr) pool.clear(*record);
  }
  if (record == nullptr) record = pool.add();
  if (record == nullptr) {
    sim.emit({.type = EventType::pool_full,
              .reason = Reason::full,
              .unit = owner,
              .what = def,
              .by = call.context.by,
              .rule = call.where});
    return nullptr;
  }
  record->number = number;
  record->context = call.context;
  return record;
}

/// The same for a projectile or zone, which has a place of its own and is part of no hit.
template <class Record, class DefinitionId>
Record* add_record(Sim& sim, DefinitionId def, const Call& call) {
  Record* const record = claim_record<Record>(sim, def, call);
  if (record == nullptr) return nullptr;
  record->def = def;
  record->context.proxy = {};
  record->context.flags = {};
  record->context.damage_type = {};
  record->context.marks |= marks::has_point;
  return record;
}

/// An event about a projectile or zone, where it is now.
template <class Record>
[[nodiscard]] Event event_about(const Record& record, EventType type, Reason reason = Reason::none) {
  return {.type = type,
          .reason = reason,
          .unit = record.context.self,
          .what = record.def,
          .by = record.context.by,
          .count = static_cast<std::int32_t>(record.number),
          .position = record.context.point};
}

}  // namespace riposte::detail
