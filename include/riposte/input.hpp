#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "riposte/ids.hpp"
#include "riposte/number.hpp"

namespace riposte {

/// Types below 64 are orders, which a player may give. The rest are for the authority alone.
enum class InputType : std::uint16_t {
  none,
  cast,         ///< the skill `what`, at `target` or `point`; it reads `amount`
  move,         ///< to `point`
  attack,       ///< `target`
  attack_move,  ///< to `point`, fighting what it meets
  stop,
  recall,
  hold,     ///< the button `what`
  release,  ///< the button `what`
  press,    ///< the button `what`, for one tick
  equip,    ///< the weapon `what`
  face,     ///< `target`, or `point`

  autocast_on,   ///< lets the skill `what` cast itself
  autocast_off,  ///< the skill `what`
  issue,         ///< the `<Order>` named `order`, which reads `what`, `amount`, `target` and `point`

  push_state = 64,  ///< a bare push of the state `what`
  remove_state,     ///< every entry of the state `what`
  apply_buff,     ///< the buff `what` on `target` (or on `unit` if none), with `unit` as its source; it reads `amount`
  run_effects,    ///< the `<Effects>` named `what`, with `unit` as `self`; it reads `target`, `point` and `amount`
  signal,         ///< raises the signal `what` on `unit`, with `target` as `other`
  report_hit,     ///< the host found that shot number `index` of the weapon `what` hit `target`
  scenario_step,  ///< effect number `index` of the rules' scenario

  // These change `unit`. Where they have a source or a killer, it is `target`, which may be none or gone.
  set_value,    ///< sets the resource `what`, or the base of the attribute `what`, to `amount`
  set_level,    ///< sets its level, or that of its skill `what`, to `index`
  place,        ///< puts it at `point`, whatever the terrain
  add_buff,     ///< applies the buff `what`, which reads `amount`, for `index` ticks or for its own duration
  remove_buff,  ///< ends every instance of the buff `what`, whatever its `dispel`
  purge,        ///< its debuffs, or its buffs with the flag `what`, or the buff `what`; strong if `index` is 1
  kill,         ///< whatever its health and protections
  revive,       ///< where it lies
};

/// Something that the outside tells one unit on one tick.
struct Input {
  InputType type = InputType::none;
  UnitId unit{};
  Ref what{};
  UnitId target{};
  Vec3 point{};
  bool has_point = false;
  bool queued = false;    ///< wait for the orders before it instead of replacing them
  bool approach = false;  ///< for a cast, walk into range first
  std::int32_t index = 0;
  Number amount{};
  Ref order{};  ///< for `issue`

  friend bool operator==(const Input&, const Input&) = default;

  /// The commonest orders, unqueued. They check nothing: the step does, and `World::check` can beforehand.
  static Input cast(UnitId unit, SkillId skill, UnitId target = {}) { return {InputType::cast, unit, skill, target}; }
  static Input cast(UnitId unit, SkillId skill, Vec3 point) { return {InputType::cast, unit, skill, {}, point, true}; }
  static Input move(UnitId unit, Vec3 point) { return {InputType::move, unit, {}, {}, point, true}; }
  static Input attack(UnitId unit, UnitId target) { return {InputType::attack, unit, {}, target}; }
  static Input issue(UnitId unit, OrderId order, Ref what = {}, UnitId target = {}) {
    return {.type = InputType::issue, .unit = unit, .what = what, .target = target, .order = order};
  }

  /// The host's own, for `World::apply` or a step. To set the base of an attribute, name it in `<UnitType host>`.
  static Input set_value(UnitId unit, AttributeId attribute, Number value) {
    return {.type = InputType::set_value, .unit = unit, .what = attribute, .amount = value};
  }
  static Input set_level(UnitId unit, std::int32_t level) {
    return {.type = InputType::set_level, .unit = unit, .index = level};
  }
  /// Here and in `purge`, an id that is none keeps its kind, so that a name which was not found is refused.
  static Input set_level(UnitId unit, std::int32_t level, SkillId skill) {
    return {.type = InputType::set_level, .unit = unit, .what = {Kind::skill, skill.value}, .index = level};
  }
  static Input place(UnitId unit, Vec3 point) { return {InputType::place, unit, {}, {}, point, true}; }
  static Input add_buff(UnitId unit, BuffId buff, UnitId source = {}, Ticks duration = {}) {
    return {.type = InputType::add_buff, .unit = unit, .what = buff, .target = source, .index = duration.value};
  }
  /// All its debuffs, as in `purge(unit)` or `purge(unit, {}, true)`.
  static Input purge(UnitId unit, std::nullptr_t = {}, bool strong = false, UnitId source = {}) {
    return {.type = InputType::purge, .unit = unit, .target = source, .index = strong ? 1 : 0};
  }
  template <Kind K>
  static Input purge(UnitId unit, Id<K> flag_or_buff, bool strong = false, UnitId source = {}) {
    return {InputType::purge, unit, {K, flag_or_buff.value}, source, {}, false, false, false, strong ? 1 : 0};
  }
  static Input kill(UnitId unit, UnitId killer = {}) { return {InputType::kill, unit, {}, killer}; }
};

/// Whether a player may give it. A `Server` refuses all else from its clients.
[[nodiscard]] constexpr bool is_order(InputType type) {
  return type != InputType::none && type < InputType::push_state;
}

/// The camelCase name, such as "attackMove". Empty for a value that is not in the enumeration.
[[nodiscard]] std::string_view name_of(InputType type);

}  // namespace riposte
