#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "schema/rule_set.hpp"

namespace riposte::detail {

/// Reads `path` (or `bytes`, under that name) and its includes. It declares each kind's names in code point order,
/// describes the definitions with their facets, then the shared elements, runs the `Form::later` checks and calls
/// `RuleSet::finish`. The result always exists: see `RuleSet::failed` and `diagnostics`, which are in file order.
[[nodiscard]] std::shared_ptr<RuleSet> load_xml(std::shared_ptr<const Registry> registry, const std::string& path,
                                                std::optional<std::string_view> bytes, const LoadOptions& options);

/// Whether a file on the disk has a `<Scenario>` of its own, or is so broken that it may have. It loads nothing.
[[nodiscard]] bool may_have_scenario(const std::string& path);

}  // namespace riposte::detail
