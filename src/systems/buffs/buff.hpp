#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "schema/expressions/skill_values.hpp"
#include "schema/target_filter.hpp"
#include "sim/count.hpp"
#include "systems/buffs/attribute.hpp"
#include "systems/buffs/trigger.hpp"

namespace riposte::detail {

/// Besides its slot, an instance has a few numbers of its own, its cells. Its variables come first.
inline constexpr std::uint16_t no_cell = 0xffff;
inline constexpr std::size_t most_buff_variables = 8;
inline constexpr std::size_t most_buff_cells = 255;
inline constexpr std::int32_t most_stacks = 65535;

struct Modifier {
  enum class Op : std::uint8_t { add, percent, multiply, set };
  AttributeId attribute;
  Op op = Op::add;
  Expr value;
  bool live = false;
  bool per_stack = true;
  SymbolId group;
  AttributeDef::Keep keep = AttributeDef::Keep::ratio;
  Where where;
  std::uint16_t cell = no_cell;  ///< holds the value as it was read, unless the level alone gives it
};

/// A modifier of a value of skills, which has no `attribute`.
struct SkillModifier : Modifier {
  std::vector<SkillId> skills;  ///< empty for all
  FlagSet flags;
  ValueKey key = 0;

  [[nodiscard]] bool picks(const Definition& skill) const {
    return (flags.empty() || flags.any(skill.labels)) &&
           (skills.empty() || std::find(skills.begin(), skills.end(), SkillId::of(skill.ref)) != skills.end());
  }
};

struct Pulse {
  Time period;
  bool compress = false;
  EffectList effects;
  Where where;
  std::uint16_t cell = no_cell;  ///< it and the next hold the period as a fraction, unless the level alone gives it
};

struct Immunity {
  enum class Mode : std::uint8_t { refuse, dormant };
  FlagSet flags;
  std::int32_t level = 1;
  Mode mode = Mode::refuse;
  Where where;

  [[nodiscard]] bool stops(const FlagSet& labels, std::int32_t pierce) const {
    return level > pierce && (flags.empty() || flags.any(labels));
  }
};

struct Shield {
  Expr amount;
  std::vector<DamageTypeId> types;
  std::int32_t order = 0;
  bool outlasts = false;
  Where where;
  std::uint16_t cell = no_cell;  ///< what is left
};

struct Aura {
  BuffId buff;
  Expr radius;
  Time linger;
  TargetFilter filter;
  Where where;
};

/// On a buff whose stacks count how often its holder has lately had debuffs with some labels.
struct Diminish {
  enum class From : std::uint8_t { start, end };
  FlagSet flags;
  Expr factor;  ///< its level is the stacks so far, plus one
  From from = From::start;
  Where where;
};

/// `<ChangeTeam>`.
struct SideChange {
  Expr team;
  Expr owner;
  std::uint16_t cell = no_cell;  ///< it and the next hold the two, as they were read
};

/// `<Attach>`.
struct Attachment {
  Expr to;
  Expr distance;
  Expr side;
  std::uint16_t cell = no_cell;  ///< holds the carrier
};

struct BuffVariable {
  SymbolId name;
  Expr value;
};

enum class Stacking : std::uint8_t { refresh, extend, stack, ignore, replace, independent };
/// When applying a buff again takes the new level and reads the modifiers afresh.
enum class Reread : std::uint8_t { never, always, higher };

/// In order of the strength that it takes.
enum class Dispel : std::uint8_t { basic, strong, none };

struct BuffDef : Definition {
  bool debuff = false;
  FlagSet flags;
  StateId state;
  Time duration;
  bool tenacity = false;
  Stacking stacking = Stacking::refresh;
  bool timed = false;  ///< `stacking="timed"`, which is `Stacking::stack` with a timer for each stack
  Count max_stacks{most_stacks};
  FlagSet paused_by;
  bool per_source = false;
  Dispel dispel = Dispel::basic;
  std::int32_t pierce = 0;
  std::int32_t own_pierce = 0;
  bool persist = false;
  Time decay;
  bool sequential = false;
  bool restart_pulses = false;
  Reread reread = Reread::never;
  std::vector<BuffVariable> variables;
  std::vector<Modifier> modifiers;
  std::vector<SkillModifier> skill_modifiers;
  std::vector<Pulse> pulses;
  std::vector<Immunity> immunities;
  std::vector<Shield> shields;
  std::vector<Aura> auras;
  std::vector<Trigger> triggers;
  std::optional<SideChange> side;
  std::optional<Attachment> attachment;
  Diminish diminish;  ///< has no flags when there is none

  // Derived. Its `labels` are its flags and its state's.

  std::uint16_t cells = 0;
  std::uint16_t step_cell = no_cell;   ///< the ticks from the loss of one stack to the next
  std::uint16_t pause_cell = no_cell;  ///< the tick after the last on which its clock stood still
  std::uint32_t whens = 0;             ///< `Trigger::bit` of each trigger
  std::uint64_t signals = 0;           ///< `bit_of` each signal that it hears
  std::uint64_t modifies = 0;          ///< `bit_of` each attribute that it modifies
  bool has_charges = false;            ///< one of its triggers has
  bool mutes = false;                  ///< it has an immunity that leaves debuffs dormant
  bool varies_freely = false;          ///< a live modifier can change with no notice
  bool keeps_amount = false;           ///< a modifier leaves resources as they are
  std::vector<const BuffDef*> diminished_by;

  /// The most stacks that one instance can ever have.
  [[nodiscard]] std::int32_t most_in_instance() const { return stacking == Stacking::stack ? max_stacks.most : 1; }
  void describe(Form& f);
};

/// What a unit type says about buffs.
struct BuffRoom {
  std::vector<BuffId> innate;
  std::int32_t cells = -1;         ///< for all its instances together; the default is derived
  std::int32_t stack_timers = -1;  ///< likewise
  void describe(Form& f);
};

/// `<Tenacity>`, and tables derived from all buffs.
struct BuffRules {
  Ticks tenacity_floor;
  std::size_t most_buffs = 0;      ///< of any unit type
  std::size_t most_modifiers = 0;  ///< of any buff
  std::uint32_t whens = 0;
  FlagSet paused_by;
  bool changes_sides = false;
  bool attaches = false;
  bool revives = false;  ///< the rules have a `<Revive>`
  void describe(Form& f);
};

void install_buff_rules(Registry& registry);

}  // namespace riposte::detail
