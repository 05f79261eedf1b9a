#pragma once

// Frames count from 1.

#include <cstdint>
#include <memory>
#include <vector>

#include "schema/definitions.hpp"
#include "schema/dispatch.hpp"
#include "schema/target_filter.hpp"
#include "systems/actions/command_def.hpp"

namespace riposte::detail {

inline constexpr std::int32_t most_frames = 3600;
inline constexpr std::int32_t most_priority = 1'000'000;

/// `4`, `4..6` or `4..`. Without one, and at an open end, it runs to the action's last frame.
struct FrameRange {
  std::int32_t first = 1;
  std::int32_t last = most_frames;
  bool open = true;
  Where where;

  [[nodiscard]] bool holds(std::int32_t frame) const { return first <= frame && frame <= last; }
  [[nodiscard]] bool meets(std::int32_t from, std::int32_t to) const { return first <= to && from <= last; }
  void describe(Form& f, std::string_view attribute);
};

/// In a unit's own space: x is forward, y is to its left, and z is up.
struct BoxDef {
  FrameRange frames;
  Vec3 low;
  Vec3 high;

  void describe(Form& f);
  /// No point of it is further than this from the unit, on the ground.
  [[nodiscard]] Number reach() const;
};

/// What a contact asks of one side.
struct ChangeDef {
  SymbolId name;           ///< none keeps the action
  std::int32_t frame = 0;  ///< 0 leaves it to the cancel
  EffectList effects;      ///< after the change
  void describe(Form& f);
};

/// What attack boxes and hurt boxes share.
struct ContestBox : BoxDef {
  std::vector<SymbolId> groups;
  std::int32_t priority = 0;
  ChangeDef self;
  ChangeDef other;
  void describe(Form& f);
};

struct HurtBoxDef : ContestBox {
  Number defence{};
  Number stability{};
  Number weight{};
  Ticks stun_resistance{};
  /// In place of the attack's when this box wins, unless negative.
  Ticks hit_stop{-1};
  Ticks attacker_stop{-1};
  EffectList effects;  ///< when it wins
  void describe(Form& f);
};

/// The hits that an attack box sends. The action system defines it, since hits belong to a later layer.
struct BoxHits;

struct AttackBoxDef : ContestBox {
  AttackBoxDef() { priority = 1; }
  std::vector<SymbolId> beats;
  TargetFilter filter;
  Expr damage;
  DamageTypeId damage_type;
  Number ratio = Number::of(1);
  Ticks hit_stop{};
  Ticks victim_stop{-1};  ///< the same as `hit_stop` when negative
  Ticks stun{};
  Ticks block_stun{-1};  ///< the same as `stun` when negative
  Number stagger{};
  Number push{};
  Number launch{};
  bool radial = false;
  Ticks push_time{6};
  StateId push_state;
  std::shared_ptr<BoxHits> hits;
  /// Defined with `BoxHits`.
  void describe(Form& f);
  /// Reads all that is not about the hits.
  void describe_contact(Form& f);
};

struct CancelTagDef {
  SymbolId tag;
  FrameRange frames;
  std::int32_t priority = 0;
  bool active = true;
  Ticks buffer{};  ///< when not zero, in place of each command's own
  Expr condition;
  void describe(Form& f);
};

struct CancelDef {
  std::vector<SymbolId> tags;
  std::int32_t priority = 0;
  std::int32_t frame = 1;
  std::vector<CommandDef> commands;
  bool adds_commands = false;
  SymbolId route;
  bool locked = false;
  Expr condition;
  EffectList effects;  ///< after the change
  Where where;
  void describe(Form& f);
};

/// `<Frames>`, as written.
struct FramesDef {
  FrameRange range;
  std::int32_t loop = 0;  ///< 0 leaves it as it is
  std::int32_t next = 0;
  bool stretch = false;
  bool invulnerable = false;
  bool each = false;
  Vec3 motion{};
  Number play_to = Number::of(-1);  ///< negative when it is not given
  EffectList effects;
  void describe(Form& f);
};

/// One frame, derived from all the ranges that cover it.
struct Frame {
  std::int32_t loop = 1;
  std::int32_t next = 0;  ///< 0 for the following frame
  Vec3 motion{};
  Number play_to{};
  bool invulnerable = false;
  bool attacks = false;
};

struct ActionDef : Definition {
  SymbolId shared_name;
  std::int32_t length = 0;
  std::int32_t priority = 0;
  ActionId next;
  std::int32_t next_frame = 1;
  ActionId fallback;
  bool sustained = false;
  StateId state;
  SymbolId animation;
  Expr speed{Number::of(1)};
  Expr condition;
  std::int32_t release = 0;
  std::int32_t hits = 1;
  std::int32_t hit_interval = 1;
  Number ratio = Number::of(1);
  std::vector<CommandDef> commands;
  std::vector<CancelDef> cancels;
  std::vector<CancelTagDef> tags;
  std::vector<FramesDef> ranges;
  std::vector<AttackBoxDef> attack_boxes;
  std::vector<HurtBoxDef> hurt_boxes;
  std::vector<BoxDef> body_boxes;

  // Derived.
  std::vector<Frame> frames;
  std::int32_t stretch_frame = 0;  ///< 0 when hit stun cannot lengthen it
  Number attack_reach{};
  bool climbs = false;  ///< some frame moves it up or down

  [[nodiscard]] const Frame& frame(std::int32_t number) const { return frames[static_cast<std::size_t>(number - 1)]; }
  void describe(Form& f);
};

/// What a unit type says about actions.
struct ActorDef {
  bool chooses = false;  ///< it has `actions` or `idleAction`, and so memory for commands and cancels
  std::vector<ActionId> actions;
  ActionId idle;
  std::vector<SymbolId> idle_tags;
  std::int32_t max_targets = -1;  ///< negative until the default is settled
  Number fall_speed{};
  std::vector<HurtBoxDef> hurt_boxes;
  std::vector<BoxDef> body_boxes;
  /// Derived: what it knows at first or could learn, in order of rank.
  std::vector<ActionId> repertoire;
  void describe(Form& f);
};
[[nodiscard]] inline const ActorDef& actor_of(const UnitTypeDef& type) { return type.facet<ActorDef>(); }

/// What the rules as a whole do with actions. The lists are filled in as the effects that name them are read.
struct ActionTables {
  struct Mention {
    SymbolId symbol;
    Where where;
  };
  /// A frame that an action, or every action of a name, must have.
  struct StartFrame {
    ActionId action;
    SymbolId name;
    std::int32_t frame;
    Where where;
  };
  std::vector<StartFrame> start_frames;
  std::vector<SymbolId> switched_tags;  ///< that `<OpenTag>` or `<CloseTag>` name
  std::vector<SymbolId> routes;
  std::vector<ActionId> learnable;
  std::vector<Mention> tag_mentions;
  std::vector<Mention> route_mentions;
  std::vector<Mention> name_mentions;
  bool attacks = false;  ///< any action has an attack box
  bool bodies = false;
  bool pushes = false;
  Number hurt_reach{};
  Number body_reach{};
  HurtBoxDef body_box;  ///< stands for the body of a unit that has no hurt box; it is in every group
};

/// Where an item stands in a list, or the list's size.
template <class T>
[[nodiscard]] std::size_t place_in(const std::vector<T>& list, T item) {
  std::size_t place = 0;
  while (place < list.size() && list[place] != item) ++place;
  return place;
}
template <class T>
[[nodiscard]] bool listed(const std::vector<T>& list, T item) {
  return place_in(list, item) < list.size();
}

/// Validates actions, and derives their frames and the tables.
void finish_actions(RuleSet& rules);
/// Warns of tags, cancels and changes that nothing answers.
void advise_on_actions(const RuleSet& rules, std::vector<Advice>& advice);

}  // namespace riposte::detail
