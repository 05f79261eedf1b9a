#include "systems/actions/action.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>

#include "core/geometry.hpp"
#include "schema/form.hpp"

namespace riposte::detail {
namespace {

constexpr Number furthest_box_edge = Number::of(1'000'000);

/// Reads `a`, `a..b` or `a..`; the second number is empty at an open end.
bool parse_box_span(std::string_view text, Number& low, std::optional<Number>& high) {
  std::string problem;
  const std::size_t dots = text.find("..");
  const std::optional<Number> first = parse_number(text.substr(0, dots), problem);
  if (!first) return false;
  low = *first;
  if (dots == std::string_view::npos) {
    high = first;
    return true;
  }
  if (dots + 2 == text.size()) return true;
  high = parse_number(text.substr(dots + 2), problem);
  return high && low <= *high;
}

void read_box_span(Form& f, std::string_view name, bool required, Number& low, Number& high, std::string_view doc) {
  std::string text;
  if (!(required ? f.need(name, text, doc) : f.may(name, text, doc))) return;
  std::optional<Number> end;
  if (parse_box_span(text, low, end) && end && abs(low) <= furthest_box_edge && abs(*end) <= furthest_box_edge) {
    high = *end;
  } else {
    f.error(std::string(name) + " must be a span such as '-20..45', lower edge first and within a million of 0", name);
  }
}

void read_action_priority(Form& f, std::int32_t& into, std::string_view doc) {
  f.may("priority", Bounded{into, -most_priority, most_priority}, doc);
}

void read_action_amount(Form& f, std::string_view name, Number& into, std::string_view doc) {
  if (f.may(name, into, doc) && into.raw < 0) f.error(std::string(name) + " cannot be negative", name);
}

/// For a time whose absence is kept as a negative one, which the reference must not show as its default.
void read_action_override(Form& f, std::string_view name, Ticks& into, std::string_view doc) {
  Ticks value{};
  if (f.may(name, value, doc)) into = value;
}

}  // namespace

void FrameRange::describe(Form& f, std::string_view attribute) {
  where = f.where(attribute);
  std::string text;
  if (!f.may(attribute, text, "The frames, from 1: `4`, `4..6`, or `4..` to the end. By default, all.")) return;
  const auto is_frame = [](Number n) { return n == Number::of(n.floor()) && n.raw > 0 && n.floor() <= most_frames; };
  Number low;
  std::optional<Number> high;
  if (!parse_box_span(text, low, high) || !is_frame(low) || (high && !is_frame(*high))) {
    f.error(std::string(attribute) + " must be frames from 1 to 3600, such as '4', '4..6' or '4..'", attribute);
    return;
  }
  first = static_cast<std::int32_t>(low.floor());
  open = !high;
  if (high) last = static_cast<std::int32_t>(high->floor());
}

void BoxDef::describe(Form& f) {
  low = {{}, Number::of(-1), -furthest_box_edge};
  high = {{}, Number::of(1), furthest_box_edge};
  frames.describe(f, "frames");
  read_box_span(f, "x", true, low.x, high.x, "From back to front, such as `20..90`.");
  read_box_span(f, "y", false, low.y, high.y, "From right to left. By default `-1..1`, which suits a side view.");
  read_box_span(f, "z", false, low.z, high.z, "From bottom to top. By default, every height.");
}

Number BoxDef::reach() const {
  return length({std::max(abs(low.x), abs(high.x)), std::max(abs(low.y), abs(high.y)), {}}) + Number::of(1);
}

void ChangeDef::describe(Form& f) {
  f.about("What one side does when this box wins. Its effects run on that side, after the change.");
  if (f.may("name", name, "The name of the actions that may cancel its frame. Without one, it keeps its action.")) {
    f.rules().shared<ActionTables>().name_mentions.push_back({name, f.where("name")});
  }
  f.may("startFrame", Bounded{frame, 0, most_frames}, "Where the new action starts; 0 leaves it to the cancel.");
  if (frame != 0) {
    if (!name) f.error("startFrame needs a 'name'", "startFrame");
    f.rules().shared<ActionTables>().start_frames.push_back({{}, name, frame, f.where("startFrame")});
  }
  f.effects(effects);
}

void ContestBox::describe(Form& f) {
  BoxDef::describe(f);
  f.may("groups", groups, "Two boxes meet only if they share a group. Boxes with none are in the group `strike`.");
  if (groups.empty() && f.reading()) {
    std::string problem;
    groups.push_back(SymbolId::of(f.rules().use(Kind::symbol, "strike", problem)));
  }
  read_action_priority(f, priority, "The attack box wins only when its priority is higher than the hurt box's.");
  f.one("SelfChange", [&](Form& child) { self.describe(child); });
  f.one("OtherChange", [&](Form& child) { other.describe(child); });
}

void HurtBoxDef::describe(Form& f) {
  f.about("Where a unit can be hit. Its effects run on the unit when the box wins, with the attacker as `other`.");
  ContestBox::describe(f);
  if (f.may("defence", defence, "The share of damage that it stops, at most 1; a weak spot's is negative.") &&
      defence > Number::of(1)) {
    f.error("defence is a share of the damage, at most 1", "defence");
  }
  read_action_amount(f, "stability", stability, "Taken from push, launch and stagger when this box wins.");
  read_action_amount(f, "weight", weight, "Taken from push, launch and stagger when the attack wins.");
  f.may("stunResistance", stun_resistance, "Taken from hit stun and block stun.");
  read_action_override(f, "hitStop", hit_stop, "When it wins, its own hit stop. By default, what the attack says.");
  read_action_override(f, "attackerStop", attacker_stop, "When it wins, the attacker's. By default, the attack's.");
  f.effects(effects);
}

void AttackBoxDef::describe_contact(Form& f) {
  ContestBox::describe(f);
  f.may("beats", beats, "Groups of hurt boxes against which it wins, whatever their priority.");
  filter.team = TargetFilter::Team::enemy;
  filter.describe(f);
  f.may("damage", damage, "Dealt whichever box wins, times the ratios and less the hurt box's `defence`.");
  f.may("damageType", damage_type, "The type of that damage.");
  read_action_amount(f, "ratio", ratio, "Multiplies the damage.");
  f.may("hitStop", hit_stop, "For how long both sides stand still.");
  read_action_override(f, "victimStop", victim_stop, "The victim's hit stop, if it differs.");
  f.may("stun", stun, "When it wins, how long the victim's new action lasts, counting the frame of contact.");
  read_action_override(f, "blockStun", block_stun, "The same when the hurt box wins. By default, `stun`.");
  read_action_amount(f, "stagger", stagger, "More ticks of either stun, less the hurt box's weight or stability.");
  f.may("push", push, "How far the victim goes, less weight or stability. A negative one pulls.");
  read_action_amount(f, "launch", launch, "How high the victim goes, less weight or stability.");
  f.may("radial", radial, "Whether the push is away from the attacker, rather than the way that it faces.");
  if (f.may("pushTime", push_time, "How long push and launch take, after the hit stop.") && push_time.value <= 0) {
    f.error("pushTime must be one tick at least", "pushTime");
  }
  f.may("pushState", push_state, "Held by the victim meanwhile. If it is refused, so is the push.");
}

void CancelTagDef::describe(Form& f) {
  f.about("Lets the actions that have a `<Cancel>` with this tag cut these frames short.");
  f.need("tag", tag, "Any word.");
  frames.describe(f, "frames");
  read_action_priority(f, priority, "Added to the priority of an action that cancels through it.");
  f.may("active", active, "When false, it counts only after `<OpenTag>`.");
  f.may("buffer", buffer, "When given, a command must have ended within this time, whatever its own buffer.");
  f.may("if", Formula{condition}, "It counts only while this holds.");
}

void CancelDef::describe(Form& f) {
  f.about("Lets this action cut short any frame that has one of the tags. Its effects run after the change.");
  where = f.where();
  if (f.need("tags", tags, "The tags that it answers.") && tags.empty()) f.error("a cancel needs a tag", "tags");
  read_action_priority(f, priority, "Added to the action's priority.");
  f.may("startFrame", Bounded{frame, 1, most_frames}, "Where the action starts.");
  f.choice("commands", adds_commands, {"replace", "add"}, "What its own commands, if any, do to the action's.");
  f.may("route", route, "A name for `<UnlockRoute>` and `<LockRoute>`, which several cancels may share.");
  f.may("locked", locked, "Whether it is closed until its route is unlocked.");
  f.may("if", Formula{condition}, "It counts only while this holds.");
  f.each("Command", [&](Form& child) { commands.emplace_back().describe(child); });
  f.effects(effects);
  if (locked && !route) f.error("a locked cancel needs a 'route' by which to unlock it", "locked");
}

void FramesDef::describe(Form& f) {
  f.about("Describes a range of frames. Its effects run when the action enters the range.");
  range.describe(f, "range");
  f.may("loop", Bounded{loop, 0, most_frames}, "How many times each frame is played; once unless given.");
  f.may("next", Bounded{next, 0, most_frames}, "The frame that follows the range, if not the next in order.");
  f.may("stretch", stretch, "Whether hit stun lengthens the first of them. By default, the first frame that loops.");
  f.may("invulnerable", invulnerable, "Whether the unit has no hurt box at all.");
  f.may("each", each, "Whether the effects run on every frame of the range.");
  f.may("dx", motion.x, "Root motion forward, on each frame.");
  f.may("dy", motion.y, "Root motion to the left, on each frame.");
  f.may("dz", motion.z, "Root motion upward, on each frame.");
  Number point;
  if (f.may("playTo", point, "How far the animation, from 0 to 1, may have played by the last of them.")) {
    if (point.raw < 0 || point > Number::of(1)) f.error("playTo must be from 0 to 1", "playTo");
    play_to = point;
  }
  f.effects(effects);
}

void ActionDef::describe(Form& f) {
  f.about("Something that a unit does frame by frame: a stance, a step, a blow, or a flinch.");
  f.may("name", shared_name, "What changes ask for. Several actions may share one; by default, its id.");
  f.may("frames", Bounded{length, 0, most_frames}, "Its length. By default, as far as its ranges go.");
  read_action_priority(f, priority, "Among the candidates for the next frame, the highest wins.");
  f.may("next", next, "What follows its last frame. By default, the unit type's `idleAction`.");
  f.may("nextFrame", Bounded{next_frame, 1, most_frames}, "Where `next` starts.");
  f.may("fallback", fallback, "What follows when it is interrupted. By default, the unit type's `idleAction`.");
  f.may("sustained", sustained, "Whether it repeats while the `held` keys of a command are down, and ends when not.");
  f.may("state", state, "Held while it plays. It is refused, suspended and cancelled as that entry is.");
  f.may("animation", animation, "A key for the presentation.");
  f.may("speed", speed, "Frames a tick, from 0 to 64, read on every tick.");
  f.may("if", Formula{condition}, "It is a candidate only while this holds.");
  f.may("release", Bounded{release, 0, most_frames}, "The frame on which a weapon's shot leaves.");
  f.may("hits", Bounded{hits, 1, most_frames}, "How many times it can hit one target.");
  f.may("hitInterval", Bounded{hit_interval, 1, most_frames}, "The frames from one hit on a target to the next.");
  read_action_amount(f, "ratio", ratio, "Multiplies the damage of all its attack boxes.");
  f.each("Command", [&](Form& child) { commands.emplace_back().describe(child); });
  f.each("Cancel", [&](Form& child) { cancels.emplace_back().describe(child); });
  f.each("CancelTag", [&](Form& child) { tags.emplace_back().describe(child); });
  f.each("Frames", [&](Form& child) { ranges.emplace_back().describe(child); });
  f.each("AttackBox", [&](Form& child) { attack_boxes.emplace_back().describe(child); });
  f.each("HurtBox", [&](Form& child) { hurt_boxes.emplace_back().describe(child); });
  f.each("BodyBox", [&](Form& child) {
    child.about("Keeps a unit out of walls and out of other body boxes.");
    body_boxes.emplace_back().describe(child);
  });
}

void ActorDef::describe(Form& f) {
  chooses = f.may("actions", actions, "The actions that it knows at first, and can start by commands and cancels.");
  chooses |= f.may("idleAction", idle, "What it plays when it has nothing else to do.");
  f.may("idleTags", idle_tags, "The cancel tags that it shows while it plays no action. By default, `idle`.");
  f.may("maxTargets", Bounded{max_targets, 0, 4096},
        "How many units one action can hit: 32, or 16 without `actions`. Each takes 12 bytes, so give 0 to a type that "
        "plays no attacks.");
  read_action_amount(f, "fallSpeed", fall_speed, "How far it sinks a tick when an action left it aloft; 0 is at once.");
  f.each("HurtBox", [&](Form& child) { hurt_boxes.emplace_back().describe(child); });
  f.each("BodyBox", [&](Form& child) {
    child.about("Keeps a unit out of walls and out of other body boxes.");
    body_boxes.emplace_back().describe(child);
  });
}

}  // namespace riposte::detail
