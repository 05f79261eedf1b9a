#include <map>

#include "cli/schema/output.hpp"
#include "cli/shared/text.hpp"

namespace riposte::cli {
namespace {

/// BehaviorTree.CPP's own nodes, which a palette must not define again.
bool is_built_into_groot(std::string_view node) {
  constexpr std::string_view names =
      " AlwaysFailure AlwaysSuccess AsyncFallback AsyncSequence Delay Fallback ForceFailure ForceSuccess IfThenElse"
      " Inverter KeepRunningUntilFailure LoopBool LoopDouble LoopInt LoopString Parallel ParallelAll Precondition"
      " ReactiveFallback ReactiveSequence Repeat RetryUntilSuccessful RunOnce Script ScriptCondition Sequence"
      " SequenceWithMemory SetBlackboard SkipUnlessUpdated Sleep SubTree Switch2 Switch3 Switch4 Switch5 Switch6"
      " Timeout TryCatch UnsetBlackboard WaitValueUpdate WasEntryUpdated WhileDoElse ";
  return names.find(" " + std::string(node) + " ") != std::string_view::npos;
}

std::string groot_category(const detail::SchemaElement& node) {
  using Shape = detail::NodeType::Shape;
  if (node.shape == Shape::condition) return "Condition";
  if (node.shape == Shape::decorator) return "Decorator";
  // In the editor a control node must have children, and an action may have none.
  return node.shape == Shape::control || (node.takes_effects && !node.stands_alone) ? "Control" : "Action";
}

}  // namespace

std::string schema_as_groot(const detail::Schema& schema) {
  std::map<std::string_view, const detail::SchemaElement*> palette;
  for (const auto* list : {&schema.effects, &schema.nodes}) {
    for (const detail::SchemaElement& node : *list) {
      if (is_built_into_groot(node.name)) continue;
      palette[node.name] = &node;
      if (groot_category(node) != "Control") continue;
      for (const detail::SchemaElement& child : node.children) {
        if (child.takes_effects) palette.emplace(child.name, &child);
      }
    }
  }
  std::string out = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<root BTCPP_format=\"4\">\n  <TreeNodesModel>\n";
  for (const auto& [name, node] : palette) {
    const std::string category = groot_category(*node);
    out += "    <" + category + " ID=\"" + node->name + "\">\n";
    // Ports have no default here, so that the editor leaves them blank and the loader's own defaults hold.
    for (const detail::SchemaAttribute& port : node->attributes) {
      if (port.name == "name" || port.name == "ID") continue;
      out += "      <input_port name=\"" + port.name + "\">" + xml_escaped(attribute_help(port)) + "</input_port>\n";
    }
    out += "    </" + category + ">\n";
  }
  return out + "  </TreeNodesModel>\n</root>\n";
}

}  // namespace riposte::cli
