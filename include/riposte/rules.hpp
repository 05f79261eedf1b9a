#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/ids.hpp"

namespace riposte {

class Extensions;
namespace detail {
class RuleSet;
struct Access;
}  // namespace detail

/// The library's version, such as "0.1.0".
[[nodiscard]] std::string_view version();

/// One thing that is wrong with, or doubtful in, a rules file.
struct Diagnostic {
  std::string file;
  std::uint32_t line = 0;  ///< 0 when the problem is with the file as a whole
  std::uint32_t column = 0;
  std::string message;
  bool warning = false;
};

/// `file:line:column: problem`
[[nodiscard]] std::string to_string(const Diagnostic& diagnostic);

/// The definitions of one game. They never change, so worlds and threads may share them. A copy is cheap.
class Rules {
 public:
  /// Ticks in a second.
  [[nodiscard]] std::int32_t tick_rate() const;
  /// Covers what the author wrote, less comments and white space. Peers must agree on it.
  [[nodiscard]] std::uint64_t hash() const;

  /// None when nothing of that kind has the name.
  [[nodiscard]] Ref find(Kind kind, std::string_view name) const;
  /// The same, typed: `find<SkillId>("bolt")`.
  template <class IdType>
  [[nodiscard]] IdType find(std::string_view name) const {
    return IdType::of(find(IdType::kind, name));
  }
  /// Ids of the kind run from 1 to this.
  [[nodiscard]] std::uint32_t count(Kind kind) const;
  /// Empty for none. The text ends in a NUL, and lives as long as the rules.
  [[nodiscard]] std::string_view name(Ref definition) const;
  /// Where it is defined; nowhere for what is built in.
  [[nodiscard]] Where where(Ref definition) const;
  /// The path of the file that a place is in; empty for nowhere.
  [[nodiscard]] std::string_view file(Where where) const;

 private:
  friend struct detail::Access;
  explicit Rules(std::shared_ptr<const detail::RuleSet> set) : set_(std::move(set)) {}
  std::shared_ptr<const detail::RuleSet> set_;
};

/// What a load takes from the host. The defaults read the disk and add no elements.
struct LoadOptions {
  /// The host's own effects, nodes and behaviours. The rules keep what they need, so it may go after the load.
  const Extensions* extensions = nullptr;
  /// Gives the bytes of a file, or nothing when it cannot be read. Paths are UTF-8. Unset, it reads the disk.
  std::function<std::optional<std::string>(const std::string& path)> read_file{};
  /// The `id` of the `<Scenario>` that these rules play. Unset, the file chooses.
  std::string scenario{};
};

/// The rules, and every error and warning. Rules that load may still have warnings.
struct LoadResult {
  std::optional<Rules> rules;  ///< empty when any diagnostic is an error
  std::vector<Diagnostic> diagnostics;
};

/// Reads a rules file and all that it includes, and reports every problem at once.
[[nodiscard]] LoadResult load_rules(const std::string& path, const LoadOptions& options = {});
/// The same for bytes in memory. `path` names them in diagnostics, and includes are relative to it.
[[nodiscard]] LoadResult parse_rules(std::string_view bytes, const std::string& path = "rules.xml",
                                     const LoadOptions& options = {});

}  // namespace riposte
