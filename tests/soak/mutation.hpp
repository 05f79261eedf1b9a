#pragma once

#include <string>

#include "support/sample_rules.hpp"

namespace riposte::test {

/// One random edit that the schema allows, so it reaches every element and attribute that the library has. The result
/// need not load. Text that is not XML comes back as it is.
std::string mutate_rules(const std::string& text, Dice& dice);

/// The names of all elements, attributes, choices, functions and properties.
std::vector<std::string> vocabulary();

}  // namespace riposte::test
