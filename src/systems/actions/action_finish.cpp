#include <algorithm>
#include <string>

#include "schema/form_text.hpp"
#include "systems/actions/action.hpp"

namespace riposte::detail {
namespace {

SymbolId action_symbol(RuleSet& rules, std::string_view name, Where where) {
  std::string problem;
  const SymbolId symbol = SymbolId::of(rules.use(Kind::symbol, name, problem));
  if (!symbol) rules.error(where, problem);
  return symbol;
}

template <class Visit>
void each_frame_range(ActionDef& action, const Visit& visit) {
  for (FramesDef& frames : action.ranges) visit(frames.range);
  for (CancelTagDef& tag : action.tags) visit(tag.frames);
  for (BoxDef& box : action.attack_boxes) visit(box.frames);
  for (BoxDef& box : action.hurt_boxes) visit(box.frames);
  for (BoxDef& box : action.body_boxes) visit(box.frames);
}

void check_frame_number(RuleSet& rules, const ActionDef& action, std::int32_t frame, Where where) {
  if (frame <= action.length) return;
  rules.error(where, "frame " + std::to_string(frame) + " is past the end of " + in_quotes(action.name) +
                         ", whose last is " + std::to_string(action.length));
}

void settle_action_length(RuleSet& rules, ActionDef& action) {
  if (action.length == 0) {
    action.length = std::max(action.release, 1);
    each_frame_range(action, [&](const FrameRange& range) {
      action.length = std::max(action.length, range.open ? range.first : range.last);
    });
  }
  each_frame_range(action, [&](FrameRange& range) {
    if (range.open) range.last = std::max(action.length, range.first);
    check_frame_number(rules, action, range.last, range.where);
  });
  for (const FramesDef& frames : action.ranges) check_frame_number(rules, action, frames.next, frames.range.where);
  for (const CancelDef& cancel : action.cancels) check_frame_number(rules, action, cancel.frame, cancel.where);
  check_frame_number(rules, action, action.release, action.where);
}

/// The animation runs evenly between the points that are given, from 0 to 1 at the last frame.
void derive_play_points(ActionDef& action) {
  std::vector<Number> given(action.frames.size(), Number::of(-1));
  given.back() = Number::of(1);
  for (const FramesDef& frames : action.ranges) {
    if (frames.play_to.raw >= 0) given[static_cast<std::size_t>(frames.range.last - 1)] = frames.play_to;
  }
  Number from{};
  std::size_t start = 0;
  for (std::size_t end = 0; end < given.size(); ++end) {
    if (given[end].raw < 0) continue;
    const auto span = static_cast<std::int64_t>(end - start + 1);
    for (std::int64_t step = 1; step <= span; ++step) {
      action.frames[start++].play_to = from + Number::from_raw(mul_div((given[end] - from).raw, step, span));
    }
    from = given[end];
  }
}

void derive_action_frames(ActionDef& action) {
  action.frames.resize(static_cast<std::size_t>(action.length));
  const auto at = [&](std::int32_t number) -> Frame& { return action.frames[static_cast<std::size_t>(number - 1)]; };
  for (const FramesDef& frames : action.ranges) {
    for (std::int32_t number = frames.range.first; number <= frames.range.last; ++number) {
      if (frames.loop != 0) at(number).loop = frames.loop;
      at(number).motion += frames.motion;
      at(number).invulnerable |= frames.invulnerable;
    }
    if (frames.next != 0) at(frames.range.last).next = frames.next;
    if (frames.stretch) action.stretch_frame = frames.range.first;
    action.climbs |= frames.motion.z.raw != 0;
  }
  for (const AttackBoxDef& box : action.attack_boxes) {
    for (std::int32_t number = box.frames.first; number <= box.frames.last; ++number) at(number).attacks = true;
    action.attack_reach = std::max(action.attack_reach, box.reach());
  }
  for (std::int32_t number = 1; number <= action.length; ++number) {
    if (action.stretch_frame == 0 && at(number).loop > 1) action.stretch_frame = number;
    if (action.release == 0 && at(number).attacks) action.release = number;
  }
  action.release = std::max(action.release, 1);
  derive_play_points(action);
}

void note_box_reach(ActionTables& tables, const std::vector<HurtBoxDef>& hurt, const std::vector<BoxDef>& body) {
  for (const BoxDef& box : hurt) tables.hurt_reach = std::max(tables.hurt_reach, box.reach());
  for (const BoxDef& box : body) tables.body_reach = std::max(tables.body_reach, box.reach());
  tables.bodies |= !body.empty();
}

void finish_one_action(RuleSet& rules, ActionDef& action) {
  ActionTables& tables = rules.shared<ActionTables>();
  if (!action.shared_name) action.shared_name = action_symbol(rules, action.name, action.where);
  if (action.next) check_frame_number(rules, rules[action.next], action.next_frame, action.where);
  if (!action.next && action.next_frame != 1) rules.error(action.where, "nextFrame needs a 'next' action");
  derive_action_frames(action);
  for (CommandDef& command : action.commands) command.finish(rules);
  Ticks& longest = rules.shared<Controls>().longest_buffer;
  for (const CancelTagDef& tag : action.tags) longest = std::max(longest, tag.buffer);
  for (CancelDef& cancel : action.cancels) {
    for (CommandDef& command : cancel.commands) command.finish(rules);
    if (cancel.route && !listed(tables.routes, cancel.route)) tables.routes.push_back(cancel.route);
  }
  for (const AttackBoxDef& box : action.attack_boxes) tables.pushes |= box.push.raw != 0 || box.launch.raw != 0;
  tables.attacks |= !action.attack_boxes.empty();
  note_box_reach(tables, action.hurt_boxes, action.body_boxes);
}

void finish_actor(RuleSet& rules, const UnitTypeDef& type) {
  ActionTables& tables = rules.shared<ActionTables>();
  ActorDef& actor = type.facet<ActorDef>();
  note_box_reach(tables, actor.hurt_boxes, actor.body_boxes);
  const auto refuse_frames = [&](const BoxDef& box) {
    if (!box.frames.open || box.frames.first != 1) rules.error(box.frames.where, "a unit type's box has no frames");
  };
  std::for_each(actor.hurt_boxes.begin(), actor.hurt_boxes.end(), refuse_frames);
  std::for_each(actor.body_boxes.begin(), actor.body_boxes.end(), refuse_frames);
  if (actor.max_targets < 0) actor.max_targets = actor.chooses ? 32 : 16;
  if (!actor.chooses) return;
  if (actor.idle_tags.empty()) actor.idle_tags.push_back(action_symbol(rules, "idle", type.where));
  if (actor.idle) actor.actions.push_back(actor.idle);
  std::vector<ActionId>& all = actor.repertoire;
  all = actor.actions;
  all.insert(all.end(), tables.learnable.begin(), tables.learnable.end());
  std::sort(all.begin(), all.end(), [&](ActionId a, ActionId b) { return rules[a].rank < rules[b].rank; });
  all.erase(std::unique(all.begin(), all.end()), all.end());
}

}  // namespace

void finish_actions(RuleSet& rules) {
  Controls& controls = rules.shared<Controls>();
  if (!controls.left) controls.left = ButtonId::of(rules.find(Kind::button, "left"));
  if (!controls.right) controls.right = ButtonId::of(rules.find(Kind::button, "right"));
  for (const ActionId id : rules.all<ActionId>()) settle_action_length(rules, rules.edit(id));
  if (rules.failed()) return;
  for (const ActionId id : rules.all<ActionId>()) finish_one_action(rules, rules.edit(id));
  for (const UnitTypeId id : rules.all<UnitTypeId>()) finish_actor(rules, rules[id]);
  const ActionTables& tables = rules.shared<ActionTables>();
  for (const ActionId id : rules.all<ActionId>()) {
    for (const ActionTables::StartFrame& start : tables.start_frames) {
      if (start.action == id || start.name == rules[id].shared_name)
        check_frame_number(rules, rules[id], start.frame, start.where);
    }
  }
  for (const ActionTables::Mention& mention : tables.route_mentions) {
    if (listed(tables.routes, mention.symbol)) continue;
    rules.error(mention.where, "no cancel has the route " + in_quotes(rules.name(mention.symbol)));
  }
}

void advise_on_actions(const RuleSet& rules, std::vector<Advice>& advice) {
  const ActionTables& tables = rules.shared<ActionTables>();
  std::vector<bool> shown(rules.count(Kind::symbol) + 1), answered(shown), named(shown);
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    for (const SymbolId tag : actor_of(rules[id]).idle_tags) shown[tag.value] = true;
  }
  for (const SymbolId tag : tables.switched_tags) shown[tag.value] = true;
  for (const ActionId id : rules.all<ActionId>()) {
    named[rules[id].shared_name.value] = true;
    for (const CancelTagDef& tag : rules[id].tags) shown[tag.tag.value] = true;
    for (const CancelDef& cancel : rules[id].cancels) {
      for (const SymbolId tag : cancel.tags) answered[tag.value] = true;
    }
  }
  // An inherited element is seen once for each heir.
  const auto warn = [&](Where where, std::string_view problem, SymbolId symbol) {
    const std::string message = std::string(problem) + " " + in_quotes(rules.name(symbol));
    const auto same = [&](const Advice& given) { return given.where == where && given.message == message; };
    if (std::none_of(advice.begin(), advice.end(), same)) advice.push_back({where, message});
  };
  for (const ActionId id : rules.all<ActionId>()) {
    const ActionDef& action = rules[id];
    if (!action.commands.empty() && action.cancels.empty()) {
      warn(action.where, "without a <Cancel>, no command can start", action.shared_name);
    }
    for (const CancelTagDef& tag : action.tags) {
      if (!answered[tag.tag.value]) warn(tag.frames.where, "no cancel answers the tag", tag.tag);
      if (!tag.active && !listed(tables.switched_tags, tag.tag)) {
        warn(tag.frames.where, "nothing opens the inactive tag", tag.tag);
      }
    }
    for (const CancelDef& cancel : action.cancels) {
      for (const SymbolId tag : cancel.tags) {
        if (!shown[tag.value]) warn(cancel.where, "no frame has the tag", tag);
      }
    }
  }
  for (const ActionTables::Mention& mention : tables.tag_mentions) {
    if (!answered[mention.symbol.value]) warn(mention.where, "no cancel answers the tag", mention.symbol);
  }
  for (const ActionTables::Mention& mention : tables.name_mentions) {
    if (!named[mention.symbol.value]) warn(mention.where, "no action has the name", mention.symbol);
  }
}

}  // namespace riposte::detail
