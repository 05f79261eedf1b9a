#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "schema/field_table.hpp"
#include "sim/sim.hpp"
#include "systems/actions/action.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {

/// The most frames that an action plays in one tick.
inline constexpr std::int32_t top_action_speed = 64;

/// A frame, and how many of its repeats are over.
struct FramePlace {
  std::int32_t frame;
  std::int32_t repeat;
};

/// The action under way. Every unit has one when the rules have any action.
struct Playing {
  /// Bits of `outcomes`.
  static constexpr std::uint8_t released = 1, finished = 2;

  ActionId action;
  std::int16_t level;
  UnitId target;
  Tick started_at;  ///< of its event
  Tick first_tick;  ///< the tick whose frame is its first
  FramePlace at;
  std::int32_t age;      ///< how many frames it has played, repeats included; 0 when it began suspended
  std::int32_t swept;    ///< how many of them belong to its latest tick, or have not met other boxes yet
  std::int32_t stretch;  ///< hit stun: more repeats of its stretch frame
  std::uint16_t unmet;   ///< 1 when it began after this tick's boxes had met
  ActionId rest;         ///< while there is no action: what it waits to play, if not its idle action
  Number credit;         ///< it plays another frame while this is positive
  Number speed;          ///< when positive, in place of the action's

  // What outlasts an action.
  std::uint32_t serial;                  ///< of the latest playing
  Tick next_turn;                        ///< its turns on earlier ticks are over
  Ticks halted;                          ///< all hit stop so far, including what is still to come
  std::array<std::uint8_t, 4> outcomes;  ///< of the latest playings, by serial
  Number lift;                           ///< how far root motion has raised the unit

  Origin origin;  ///< of the latest playing
  std::uint16_t unused;

  [[nodiscard]] std::uint8_t& outcome() { return outcomes[serial % outcomes.size()]; }
  [[nodiscard]] Owner owner() const { return {OwnerKind::action, 0, 0, action, serial}; }
  [[nodiscard]] std::int32_t repeats(const ActionDef& def, std::int32_t frame) const {
    return def.frame(frame).loop + (frame == def.stretch_frame ? stretch : 0);
  }
  /// The frame that it played `steps` frames ago, which must be fewer than `swept`.
  [[nodiscard]] std::int32_t frame_before(const ActionDef& def, std::int32_t steps) const;
  [[nodiscard]] std::int32_t first_swept(const ActionDef& def) const { return frame_before(def, swept - 1); }

  void check_loaded(FieldVisitor& f);
  constexpr void fields(FieldRows& f) {
    f("action", action).shown();
    f.when(action);
    f("level", level);
    f("target", target);
    f("startedAt", started_at).shown();
    f("firstTick", first_tick);
    f("frame", at.frame).within(1, most_frames).shown();
    f("repeat", at.repeat).within(0, never.value - 1);
    f("age", age).within(0, never.value);
    f("swept", swept).within(1, top_action_speed + 1);
    f("stretch", stretch).within(0, never.value - most_frames);
    f("unmet", unmet).within(0, 1);
    f("credit", credit);
    f("speed", speed);
    f.check<&Playing::check_loaded>();
    f.always();
    f("rest", rest);
    f("serial", serial);
    f("nextTurn", next_turn);
    f("halted", halted).within(0, never.value);
    f("outcomes", outcomes);
    f("lift", lift);
    f("origin", origin);
    f.derived(unused);
  }
};

/// Whom the action under way has hit. The live records come first, and the rest have no target.
struct HitRecord {
  UnitId target;
  std::int32_t count;
  std::int32_t age;  ///< the action's, at the latest hit
  constexpr void fields(FieldRows& f) {
    f("target", target);
    f("count", count).within(0, most_frames);
    f("age", age).within(0, never.value);
  }
};

/// Push-back and launch that wait for the end of hit stop.
struct PendingPush {
  Vec3 offset;  ///< z is the height of the arc
  Ticks time;   ///< 0 when there is none
  UnitId source;
  ActionId by;
  StateId state;
  std::int32_t team;
  constexpr void fields(FieldRows& f) {
    f("time", time).within(0, never.value);
    f.when(time);
    f("offset", offset);
    f("source", source);
    f("by", by);
    f("state", state);
    f("team", team).within(INT16_MIN, INT16_MAX);
  }
};

struct ButtonChange {
  Tick tick;  ///< on the world's clock, which keeps the order of what happens in a hit stop
  Tick at;    ///< on the local clock
  Ticks held_for;
  CommandKey button;
  CommandKey direction;  ///< `forward_key` or `back_key` as the unit faced then, or none
  std::uint8_t down;
  std::uint8_t spent;  ///< it can no longer finish a command
  constexpr void fields(FieldRows& f) {
    f("tick", tick);
    f("at", at);
    f("heldFor", held_for);
    f("button", button);
    f("direction", direction);
    f("down", down);
    f("spent", spent);
  }
};

struct CommandBuffer {
  std::uint32_t count;
  std::array<ButtonChange, command_buffer_size> changes;  ///< oldest first
  std::array<Tick, buttons::capacity> down_since;
  void visit_changes(FieldVisitor& f) { f.each("changes", std::span(changes.data(), count)); }
  constexpr void fields(FieldRows& f) {
    f("count", count).within(0, command_buffer_size);
    f.custom<&CommandBuffer::visit_changes>(changes);
    f("downSince", down_since);
  }
};

/// One for each action of the type's repertoire.
struct KnownAction {
  ActionId commands;  ///< whose commands it has, when they have been swapped
  std::uint16_t known;
  constexpr void fields(FieldRows& f) {
    f("commands", commands);
    f("known", known);
  }
};

/// One for each of `ActionTables::switched_tags`, and then one for each of its `routes`.
struct CancelSwitch {
  enum class Setting : std::int32_t { as_written, open, closed };
  Setting setting;
  Tick until;  ///< on the local clock; `never` for a route, and for a tag that lasts as long as the action
  constexpr void fields(FieldRows& f) {
    f("setting", setting).within(0, 2);
    f("until", until);
  }
};

/// Null when the rules have no actions.
[[nodiscard]] auto* playing_of(UnitHandle auto unit) { return find_part<Playing>(unit); }
/// Null when it plays none.
[[nodiscard]] inline const ActionDef* action_of(const RuleSet& rules, ConstUnit unit) {
  const Playing* playing = playing_of(unit);
  return playing != nullptr && playing->action ? &rules[playing->action] : nullptr;
}

/// The unit's local time on a world tick. Throughout a hit stop it is that of the first tick after it, so that what
/// begins in a hit stop is new when it ends.
[[nodiscard]] inline Tick local_time(ConstUnit unit, Tick tick) {
  return std::max(tick, unit->halted_until) + Ticks{-playing_of(unit)->halted.value};
}

/// The first tick on which the unit's action has yet to take its turn.
[[nodiscard]] inline Tick action_start(const Sim& sim, ConstUnit unit) {
  return std::max(sim.start(), playing_of(unit)->next_turn);
}

void install_action_parts(Registry& registry);

}  // namespace riposte::detail
