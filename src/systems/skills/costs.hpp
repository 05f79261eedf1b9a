#pragma once

#include <boost/container/static_vector.hpp>
#include <cstddef>
#include <span>

#include "sim/context.hpp"
#include "sim/sim.hpp"
#include "systems/buffs/trigger_dispatch.hpp"
#include "systems/skills/skill.hpp"

namespace riposte::detail {

/// What one cast or recast costs a unit now, after its modifiers and its `<OnCost>` triggers. All the costs are read
/// before any is paid, since one may read a resource that another is paid in.
class Bill {
 public:
  /// docs/limits.md states the same figure.
  static constexpr std::size_t most_triggers = 16;

  struct Line {
    AttributeId resource;
    Number amount;
  };

  /// One that is only looked at.
  Bill(const Sim& sim, ConstUnit unit, const SkillDef& skill, const CastDemands& demands, const Call& call);
  /// One that can be paid.
  Bill(Sim& sim, Unit unit, const SkillDef& skill, const CastDemands& demands, const Call& call);
  Bill(const Bill&) = delete;
  Bill& operator=(const Bill&) = delete;

  /// One for each resource.
  [[nodiscard]] std::span<const Line> lines() const { return {lines_.data(), lines_.size()}; }
  [[nodiscard]] Verdict check() const;
  /// Pays all of it, or refuses and pays nothing. It runs no effects.
  [[nodiscard]] Verdict pay(Sim& sim, Unit unit) const;
  /// Fires the triggers that changed it, once it is paid.
  void fire_triggers() const;

 private:
  template <class SimType, class UnitType>
  void add_costs(SimType& sim, UnitType unit, const SkillDef& skill, const Call& call);

  ConstUnit unit_;
  const CastDemands& demands_;
  // These leave their room uninitialised, which is most of the cost of a bill that nothing changes.
  boost::container::static_vector<Line, CastDemands::most_costs> lines_;
  boost::container::static_vector<Occasion, 1> occasion_;
  boost::container::static_vector<Triggers, most_triggers> answers_;
};

}  // namespace riposte::detail
