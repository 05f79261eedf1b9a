#include "systems/skills/dry_run.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace riposte::detail {
namespace {

WorldOptions empty_world() {
  WorldOptions options;
  options.max_units = 1;
  options.max_events = 0;
  return options;
}

const std::string& stub_label(const TreeDetail& stub) { return stub.name.empty() ? stub.element : stub.name; }

}  // namespace

DryRun::DryRun(const RuleSet& rules, const TreeProgram& program)
    : program_(program), sim_(rules, empty_world()), record_(sizeof(CastRecord) + program.bytes) {
  auto& cast = *reinterpret_cast<CastRecord*>(record_.data());
  cast.level = 1;
  TreeRunner(sim_, {}, program_, cast).begin();
}

DryRun::Line DryRun::tick() {
  TreeRunner runner(sim_, {}, program_, *reinterpret_cast<CastRecord*>(record_.data()));
  runner.observer = this;
  line_.result = runner.tick();
  sim_.arena.header().tick = sim_.now() + one_tick;
  std::sort(line_.halted.begin(), line_.halted.end());
  return std::exchange(line_, {});
}

void DryRun::ticked(const TreeDetail& stub) { line_.ticked.push_back(stub_label(stub)); }
void DryRun::halted(const TreeDetail& stub) { line_.halted.push_back(stub_label(stub)); }

std::string_view result_name(TreeResult result) {
  constexpr std::array<std::string_view, 4> names{"SUCCESS", "FAILURE", "RUNNING", "SKIPPED"};
  return names[static_cast<std::size_t>(result)];
}

}  // namespace riposte::detail
