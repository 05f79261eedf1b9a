#pragma once

#include <map>
#include <set>
#include <string>

#include "schema/expressions/expression.hpp"
#include "systems/skills/program.hpp"

namespace riposte::detail {

/// The variables of a tree, or of one use of a subtree. Names are resolved at load, into one array for the whole cast.
class Blackboard final : public Scope {
 public:
  Blackboard(TreeProgram& program, Blackboard* parent) : program_(program), parent_(parent) {}

  std::optional<std::uint16_t> variable(std::string_view name) override { return look_up(name, false); }
  std::optional<std::uint16_t> declare(std::string_view name) override { return look_up(name, true); }
  void list(std::vector<std::string_view>& names) const override;
  [[nodiscard]] bool holds_time(std::uint16_t variable) const override;

  /// Makes `port` stand for the parent's variable `outer`, which need not exist yet.
  void remap(std::string_view port, std::string_view outer) { remapped_.emplace(port, outer); }
  /// A new variable of its own, whatever the parent has.
  std::uint16_t add(std::string_view name);
  /// Whether any expression has named it.
  [[nodiscard]] bool mentions(std::string_view name) const { return mentioned_.contains(name); }

  bool autoremap = false;
  /// Set to check a tree whose callers are unknown: then any word may be a port.
  const RuleSet* takes_any_name = nullptr;

 private:
  std::optional<std::uint16_t> look_up(std::string_view name, bool create);

  TreeProgram& program_;
  Blackboard* parent_;
  std::map<std::string, std::uint16_t, std::less<>> own_;
  std::map<std::string, std::string, std::less<>> remapped_;
  std::set<std::string, std::less<>> mentioned_;
};

}  // namespace riposte::detail
