#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "schema/form.hpp"
#include "systems/skills/blackboard.hpp"
#include "systems/skills/skill.hpp"

namespace riposte::detail {

/// One node while its ports are read.
struct NodeDraft {
  Form& f;
  TreeProgram& program;
  Blackboard& board;
  TreeNode node{};
  TreeDetail detail{};
};

/// A built-in node.
struct NodeSpec {
  std::string_view element;
  NodeType::Shape shape;
  TreeOp op;
  std::string_view doc;
  void (*read)(NodeDraft&) = nullptr;
  std::uint8_t marks = 0;
  TreeResult goes_on = TreeResult::success;
  std::uint16_t least_children = 1;  ///< of a control node
  std::uint16_t most_children = tree_limits::nodes;
};
[[nodiscard]] std::span<const NodeSpec> node_specs();

/// A port's value as BehaviorTree.CPP writes it: an expression in braces, a number, a truth, or else text.
[[nodiscard]] Expr read_port_value(Form& f, std::string_view port, std::string_view text);

/// Fills in the skill's program from `named`, or else from the form's one node. False when it has neither.
bool compile_skill_tree(Form& f, SkillDef& skill, TreeId named);

void install_tree_nodes(Registry& registry);

}  // namespace riposte::detail
