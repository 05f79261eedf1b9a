#include "systems/actions/state.hpp"

#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

std::size_t hit_record_count(const RuleSet& rules, const UnitTypeDef& type) {
  return rules.shared<ActionTables>().attacks ? static_cast<std::size_t>(actor_of(type).max_targets) : 0;
}

std::size_t pending_push_count(const RuleSet& rules, const UnitTypeDef& /*type*/) {
  return rules.shared<ActionTables>().pushes ? 1 : 0;
}

std::size_t command_buffer_count(const RuleSet& rules, const UnitTypeDef& type) {
  return !actor_of(type).repertoire.empty() && rules.shared<Controls>().longest_buffer.value > 0 ? 1 : 0;
}

std::size_t known_action_count(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  return actor_of(type).repertoire.size();
}

std::size_t cancel_switch_count(const RuleSet& rules, const UnitTypeDef& type) {
  const ActionTables& tables = rules.shared<ActionTables>();
  return actor_of(type).repertoire.empty() ? 0 : tables.switched_tags.size() + tables.routes.size();
}

std::size_t playing_bytes(const RuleSet& rules, const UnitTypeDef& /*type*/) {
  static_assert(std::has_unique_object_representations_v<Playing>);
  return rules.count(Kind::action) == 0 ? 0 : sizeof(Playing);
}

void playing_fields(Fields& f, std::string_view name, const RuleSet& rules, const UnitTypeDef& /*type*/,
                    std::span<std::byte> bytes) {
  if (bytes.empty()) return;
  Playing& p = *reinterpret_cast<Playing*>(bytes.data());
  f.enter(name, -1);
  f("action", p.action);
  if (p.action) {
    f("level", p.level);
    f("target", p.target);
    f("startedAt", p.started_at);
    f("firstTick", p.first_tick);
    f.bounded("frame", p.at.frame, 1, rules[p.action].length);
    f.bounded("repeat", p.at.repeat, 0, never.value - 1);
    f.bounded("age", p.age, 0, never.value);
    f.bounded("swept", p.swept, 1, top_action_speed + 1);
    f.bounded("stretch", p.stretch, 0, never.value - most_frames);
    f.bounded("unmet", p.unmet, 0, 1);
    f("credit", p.credit);
    f("speed", p.speed);
  }
  f("rest", p.rest);
  f("serial", p.serial);
  f("nextTurn", p.next_turn);
  f.bounded("halted", p.halted.value, 0, never.value);
  f("outcomes", p.outcomes);
  f("lift", p.lift);
  f.leave();
}

/// The live records are the ones before the first that has no target.
void hit_record_fields(Fields& f, std::string_view name, const RuleSet& /*rules*/, const UnitTypeDef& /*type*/,
                       std::span<std::byte> bytes) {
  auto* records = reinterpret_cast<HitRecord*>(bytes.data());
  const std::size_t capacity = bytes.size() / sizeof(HitRecord);
  if (capacity == 0) return;
  std::size_t live = 0;
  while (live < capacity && records[live].target) ++live;
  f.bounded("hitRecordCount", live, 0, static_cast<std::int64_t>(capacity));
  f.each(name, records, live);
}

}  // namespace

std::int32_t Playing::frame_before(const ActionDef& def, std::int32_t steps) const {
  std::int32_t frame = at.frame;
  for (steps -= at.repeat; steps > 0 && frame > 1; steps -= repeats(def, frame)) --frame;
  return frame;
}

void HitRecord::fields(Fields& f) {
  f("target", target);
  f.bounded("count", count, 0, most_frames);
  f.bounded("age", age, 0, never.value);
}

void PendingPush::fields(Fields& f) {
  f.bounded("time", time.value, 0, never.value);
  if (time.value == 0) return;
  f("offset", offset);
  f("source", source);
  f("by", by);
  f("state", state);
  f.bounded("team", team, INT16_MIN, INT16_MAX);
}

void ButtonChange::fields(Fields& f) {
  f("tick", tick);
  f("at", at);
  f("heldFor", held_for);
  f("button", button);
  f("direction", direction);
  f("down", down);
  f("spent", spent);
}

void CommandBuffer::fields(Fields& f) {
  f.bounded("count", count, 0, command_buffer_size);
  f.each("changes", changes.data(), count);
  f("downSince", down_since);
}

void KnownAction::fields(Fields& f) {
  f("commands", commands);
  f("known", known);
}

void CancelSwitch::fields(Fields& f) {
  f.bounded("setting", setting, 0, 2);
  f("until", until);
}

void install_action_parts(Registry& registry) {
  registry.unit_parts.push_back({"action", UnitParts::slot<Playing>, playing_bytes, playing_fields});
  registry.unit_parts.push_back(
      {"hitRecords", UnitParts::slot<HitRecord>,
       [](const RuleSet& rules, const UnitTypeDef& type) { return hit_record_count(rules, type) * sizeof(HitRecord); },
       hit_record_fields});
  registry.unit_part<PendingPush, pending_push_count>("pendingPush");
  registry.unit_part<CommandBuffer, command_buffer_count>("commandBuffer");
  registry.unit_part<KnownAction, known_action_count>("knownActions");
  registry.unit_part<CancelSwitch, cancel_switch_count>("cancelSwitches");
}

}  // namespace riposte::detail
