#pragma once

// What an ability bar and a unit's frame show, beyond the views of the other headers. A `skill` may be an item.

#include <cstdint>
#include <optional>
#include <vector>

#include "riposte/space.hpp"
#include "riposte/world.hpp"

namespace riposte {

/// What an order for a skill must give. `any` takes a unit, a point or nothing.
enum class AimKind : std::uint8_t { any, none, unit, point, direction };
enum class TargetTeam : std::uint8_t { any, enemy, ally };
enum class TargetLife : std::uint8_t { alive, dead, any };

/// A flag that a target must have, or must lack if `excluded`; or one of the unit types of which it must be.
struct TargetLabel {
  Ref what{};
  bool excluded = false;
};

/// How the next order for a skill is aimed. While the skill waits in a `<Recast>`, that order is the recast.
struct AimView {
  AimKind kind = AimKind::none;
  std::optional<Number> range{};
  bool clamps = false;  ///< a point beyond the range is brought into it
  /// The rest is the target filter. It may also have a condition, so `check_target` has the last word.
  TargetTeam team = TargetTeam::any;
  TargetLife life = TargetLife::alive;
  bool includes_self = true;
  std::vector<TargetLabel> labels{};
};

/// The unit need not have the skill. For a passive, and an id that the rules do not have, the kind is `none`.
[[nodiscard]] AimView aiming_of(const UnitView& unit, SkillId skill);

/// Whether the skill's button is lit, and why not. It asks all that a cast would be asked, but for what depends on
/// the target or the point.
[[nodiscard]] Verdict check_skill(const UnitView& unit, SkillId skill);
/// Whether the skill may be aimed at that unit, however far away it is and whether or not the skill is ready.
[[nodiscard]] Verdict check_target(const UnitView& unit, SkillId skill, UnitId target);

/// The ground that a cast would cover. Its members mean what a `ZoneView`'s do.
struct IndicatorView {
  ZoneView::Shape shape = ZoneView::Shape::circle;
  Vec3 position{};
  Vec3 end{};
  Number radius{};
  Number angle{};
  Number end_radius{};
};

/// With the cursor on `point`, or on `target`; with neither, straight ahead at full range. It is the skill's
/// `<Indicator>`, or else the first area, zone or straight projectile of its tree. Empty when it has none.
[[nodiscard]] std::optional<IndicatorView> indicator_of(const UnitView& unit, SkillId skill,
                                                        std::optional<Vec3> point = {}, UnitId target = {});

/// A cast as an onlooker sees it: by the state that it holds.
struct VisibleCast {
  SkillId skill{};
  StateId state{};
  Tick started_at{};  ///< when the state began
  /// As in `CastView`, but the end is the state's. For another player's unit on a client, they are `never` where they
  /// depend on its level or attributes.
  Tick commits_at = never;
  Tick ends_at = never;
};

/// The cast that holds the topmost such state. Unlike `cast_at`, it works for every unit that a client knows of.
[[nodiscard]] std::optional<VisibleCast> visible_cast(const UnitView& unit);

/// The tick on which its recall takes it home, or `never` when it is not recalling.
[[nodiscard]] Tick recall_ends_at(const UnitView& unit);
/// The tick on which it comes back to life, or `never` when it is alive or does not respawn.
[[nodiscard]] Tick respawns_at(const UnitView& unit);
/// Of the weapon in hand, from the unit's centre to its target's edge. 0 with no weapon.
[[nodiscard]] Number attack_range_of(const UnitView& unit);
/// What the shields of its buffs can still absorb, dormant ones aside.
[[nodiscard]] Number shield_of(const UnitView& unit);

/// A definition that an `<Order>` takes, and what the unit's player would be told on issuing the order with it now.
struct OrderChoice {
  Ref what{};
  Verdict verdict{};
};

/// What can be bought, learnt and so on: every definition that the order takes, in id order, with no target given.
[[nodiscard]] std::vector<OrderChoice> order_choices(const UnitView& unit, OrderId order);

/// The orders that `World::check` would accept from the unit's player now, with each unit that they may be aimed at.
/// An order that takes a point comes once, with a point that serves. None is queued or walks into range.
[[nodiscard]] std::vector<Input> legal_orders(const World& world, UnitId unit);

}  // namespace riposte
