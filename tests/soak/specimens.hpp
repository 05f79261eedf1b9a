#pragma once

#include <string>
#include <vector>

namespace riposte::test {

struct Specimen {
  std::string path;
  std::string text;  ///< with its includes written out
};

/// Every file with a scenario in the repository, in order of path.
const std::vector<Specimen>& specimens();

/// Adds to `text` those definitions of `other` whose names it lacks. The result need not load.
std::string merge_rules(const std::string& text, const std::string& other);

}  // namespace riposte::test
