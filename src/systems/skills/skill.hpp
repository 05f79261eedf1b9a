#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "schema/definitions.hpp"
#include "schema/expressions/skill_values.hpp"
#include "schema/target_filter.hpp"
#include "systems/skills/program.hpp"

namespace riposte::detail {

enum class CastAim : std::uint8_t { any, none, unit, point, direction };

struct CastCost {
  AttributeId resource = attributes::mana;
  Expr amount;
};

/// What an order must meet, for a first cast or a recast.
struct CastDemands {
  static constexpr std::size_t most_costs = 8;
  CastAim aim = CastAim::any;
  Expr range;
  bool clamp = false;
  Expr condition;
  FlagSet refused_by;
  TargetFilter filter;
  std::vector<CastCost> costs;  ///< at most one for each resource
  Where where;
  void describe(Form& f);
};

/// When a skill casts itself, and at whom.
struct AutocastDef {
  bool given = false;
  bool starts_on = false;
  bool casts = false;  ///< otherwise it is only a switch
  Expr condition;
  Expr radius;  ///< the skill's range unless given
  Expr prefer;  ///< least first; the distance unless given
  Ticks every{1};
  TargetFilter filter{.include_stealthed = false};
  Where where;

  void describe(Form& f);
};

struct SkillValue {
  std::string name;
  Expr amount;  ///< in seconds, for a time
  ValueKey key = 0;
  bool is_time = false;
  Where where;
};

struct SkillDef : Definition {
  enum class CooldownStart : std::uint8_t { commit, end };
  enum class PassiveOnLevel : std::uint8_t { restart, keep };

  bool is_item = false;  ///< known from when it is declared; systems/items has the rest
  StateId state;
  FlagSet flags;
  CastDemands demands;
  Expr level;
  Time cooldown;
  Time interval;
  Expr charges{Number::of(1)};
  Expr cooldown_rate{Number::of(1)};
  CooldownStart cooldown_start = CooldownStart::commit;
  SymbolId cooldown_group;
  SkillId cooldown_key;  ///< itself, or the first skill of its group
  BuffId passive;
  bool castable = true;
  bool toggle = false;
  bool stealable = true;
  bool needs_target = false;
  Expr range_buffer;
  PassiveOnLevel passive_on_level = PassiveOnLevel::restart;
  bool ends_with_slot = false;
  bool keeps_orders = false;
  // Derived: whether the formula can change with no notice, and so is read on every tick.
  bool level_varies = false;
  bool rate_varies = false;
  bool rate_may_read_level = false;
  AutocastDef autocast;
  std::vector<SkillValue> values;
  std::vector<ValueKey> modified;        ///< derived: the values that some modifier changes
  std::vector<ValueKey> read_elsewhere;  ///< derived: those that an expression names as `skill.value`
  TreeProgram program;
  void describe(Form& f);
};

/// A unit type's skills, and the room that it has for them.
struct SkillKit {
  std::vector<SkillId> skills;
  std::int32_t slots = -1;
  std::int32_t max_casts = -1;
  std::int32_t max_cooldowns = -1;
  bool open = false;  ///< it has room for any skill of the rules
  bool may_autocast = false;
  bool holds_items = false;
  std::size_t cast_bytes = 0;
  void describe(Form& f);
};

/// Reads the attribute `skill`, which is a skill's name or an expression in braces.
void describe_skill_choice(Form& f, Expr& into, bool required, std::string_view doc);
/// Reports that attribute if it names an item, for an element that is about the slots of skills.
void refuse_item_choice(Form& f, const Expr& choice);
/// The skill that such an attribute's value stands for, or none.
[[nodiscard]] SkillId skill_from(const RuleSet& rules, Number value);

/// Skills, trees and kits.
void install_skill_definitions(Registry& registry);

}  // namespace riposte::detail
