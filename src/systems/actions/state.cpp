#include "systems/actions/state.hpp"

#include "schema/registry.hpp"
#include "sim/fields.hpp"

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

void visit_hit_records(FieldVisitor& f, std::span<std::byte> bytes) {
  visit_used<HitRecord>(f, "hitRecordCount", "hitRecords", bytes, [](const HitRecord& it) { return it.target; });
}

}  // namespace

void Playing::check_loaded(FieldVisitor& f) {
  if (at.frame > f.rules[action].length) f.reject("an action is past its last frame");
  swept = std::max(swept, 1);  // onlookers are not told it
}

std::int32_t Playing::frame_before(const ActionDef& def, std::int32_t steps) const {
  std::int32_t frame = at.frame;
  for (steps -= at.repeat; steps > 0 && frame > 1; steps -= repeats(def, frame)) --frame;
  return frame;
}

void install_action_parts(Registry& registry) {
  registry.unit_parts.push_back({"action", UnitParts::slot<Playing>, playing_bytes, part_of<Playing>("action")});
  registry.unit_parts.push_back(
      {"hitRecords", UnitParts::slot<HitRecord>,
       [](const RuleSet& rules, const UnitTypeDef& type) { return hit_record_count(rules, type) * sizeof(HitRecord); },
       custom_part(visit_hit_records)});
  registry.unit_part<PendingPush, pending_push_count>("pendingPush");
  registry.unit_part<CommandBuffer, command_buffer_count>("commandBuffer");
  registry.unit_part<KnownAction, known_action_count>("knownActions");
  registry.unit_part<CancelSwitch, cancel_switch_count>("cancelSwitches");
}

}  // namespace riposte::detail
