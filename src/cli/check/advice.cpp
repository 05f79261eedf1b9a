#include "cli/check/advice.hpp"

#include <algorithm>
#include <tuple>

#include "schema/registry.hpp"
#include "sim/access.hpp"

namespace riposte::cli {

using detail::Advice;
using detail::RuleSet;

std::vector<Diagnostic> advise(const Rules& rules) {
  const RuleSet& set = detail::Access::set(rules);
  std::vector<Advice> advice;
  for (const auto& system : set.registry().advice) system(set, advice);

  const auto order = [](const Advice& one) { return std::tie(one.where.file, one.where, one.message); };
  std::sort(advice.begin(), advice.end(), [&](const Advice& a, const Advice& b) { return order(a) < order(b); });
  std::vector<Diagnostic> warnings;
  for (std::size_t i = 0; i < advice.size(); ++i) {
    if (i > 0 && order(advice[i]) == order(advice[i - 1])) continue;
    const Where where = advice[i].where;
    warnings.push_back({set.files[where.file], where.line, where.column, advice[i].message, true});
  }
  return warnings;
}

}  // namespace riposte::cli
