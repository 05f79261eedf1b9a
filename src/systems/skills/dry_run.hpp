#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "systems/skills/runner.hpp"

namespace riposte::detail {

/// Runs a tree with no units. Effects, Commit and host leaves succeed and do nothing.
class DryRun final : StubObserver {
 public:
  struct Line {
    TreeResult result = TreeResult::running;
    std::vector<std::string> ticked;  ///< the names of the stubs, in order
    std::vector<std::string> halted;  ///< sorted
  };

  DryRun(const RuleSet& rules, const TreeProgram& program);
  Line tick();

 private:
  void ticked(const TreeDetail& stub) override;
  void halted(const TreeDetail& stub) override;

  const TreeProgram& program_;
  Sim sim_;
  std::vector<std::byte> record_;
  Line line_;
};

/// "RUNNING" and so on.
[[nodiscard]] std::string_view result_name(TreeResult result);

}  // namespace riposte::detail
