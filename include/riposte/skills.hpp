#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "riposte/event.hpp"
#include "riposte/unit.hpp"

namespace riposte {

/// One skill of a unit. Times count from `World::tick`, at the cooldown's present rate. To learn whether a cast would
/// be accepted, ask `World::check`.
struct SkillView {
  SkillId skill{};
  std::int32_t level = 0;  ///< 0 when it is not yet learnt, or is in no slot
  std::int32_t charges = 0;
  std::int32_t max_charges = 0;
  Ticks cooldown{};  ///< until it has a charge to spend
  Ticks recharge{};  ///< until its next charge; 0 when it has them all
  bool running = false;
  bool passive = false;  ///< it cannot be cast
};

/// Its slots, empty ones included.
[[nodiscard]] std::size_t skill_slot_count(const UnitView& unit);
/// Index 0 is the slot that rules call 1. For an empty slot, and past the end, the skill is none.
[[nodiscard]] SkillView skill_at(const UnitView& unit, std::size_t index);
/// The same for any skill, since a cooldown goes on while its skill is in no slot.
[[nodiscard]] SkillView skill_of(const UnitView& unit, SkillId skill);

/// Whether the unit has the skill, with its autocast switched on. `InputType::autocast_on` and `autocast_off` switch
/// it.
[[nodiscard]] bool is_autocast_on(const UnitView& unit, SkillId skill);

/// A cast whose tree is running.
struct CastView {
  SkillId skill{};
  std::int32_t level = 0;
  UnitId target{};
  Vec3 point{};
  UnitId from{};      ///< the summon from whose position it is cast, or none
  Tick started_at{};  ///< or was last recast
  bool committed = false;
  EventKey started{};  ///< the key of its `cast_started` event
  /// The ticks on which it will commit and end if nothing cuts it short. Each is `never` while that cannot be foreseen,
  /// as when it waits for a signal, a recast or a dash, or is suspended; and the first is once it has committed.
  Tick commits_at = never;
  Tick ends_at = never;
};

/// How many of its casts are running.
[[nodiscard]] std::size_t cast_count(const UnitView& unit);
/// Cast 0 is the oldest. Past the end, the skill is none.
[[nodiscard]] CastView cast_at(const UnitView& unit, std::size_t index);

/// A skill's numbers for one caster.
struct Tooltip {
  struct Cost {
    AttributeId resource{};
    Number amount{};
  };
  struct Value {
    std::string_view name;  ///< lives as long as the rules
    Number amount{};
  };
  std::int32_t level = 0;
  Ticks cooldown{};  ///< of one charge, at the caster's present rate
  std::int32_t charges = 0;
  std::optional<Number> range;
  std::vector<Cost> costs;
  std::vector<Value> values;  ///< the skill's `<Value>` elements, in order
};

/// At `level` or, for 0, at the unit's level in the skill (1 at least). The unit need not have the skill, and stands in
/// for the target. Empty for an id that the rules do not have.
[[nodiscard]] Tooltip tooltip_of(const UnitView& unit, SkillId skill, std::int32_t level = 0);

}  // namespace riposte
