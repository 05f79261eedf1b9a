#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "riposte/rules.hpp"

namespace riposte::cli {

inline constexpr int exit_ok = 0;
inline constexpr int exit_failed = 1;  ///< the input was good, and what it claims does not hold
inline constexpr int exit_bad_input = 2;

/// One argument of a subcommand. A name without dashes is positional. A `bool` is a switch.
struct Option {
  std::string name;
  std::variant<bool*, std::string*, std::vector<std::string>*, std::int32_t*, std::optional<std::int32_t>*,
               std::optional<std::uint64_t>*>
      into;
  std::string help;
  std::string value_name{};  ///< as help shows it, such as "N"
  bool required = false;     ///< positional arguments always are
  std::int32_t least = 0;    ///< the bounds of a 32-bit integer
  std::int32_t most = INT32_MAX;
  std::vector<std::string> choices{};
  std::vector<std::string> excludes{};  ///< options listed before this one
  std::vector<std::string> needs{};     ///< likewise
};

/// A subcommand. Each folder `src/cli/NAME` defines one, as `Command NAME_command()`:
///
///     Command count_command() {
///       const auto file = std::make_shared<std::string>();
///       return {"count", "Count things", {{"FILE", file.get(), "The rules"}}, [file] { return count(*file); }};
///     }
struct Command {
  std::string name;
  std::string summary;
  std::vector<Option> options;
  /// Gives the exit code, and owns what the options point to. An exception is printed, and exits with 2.
  std::function<int()> run;
};

/// Every subcommand, by name.
[[nodiscard]] std::vector<Command> all_commands();
/// The whole program. The arguments are UTF-8.
[[nodiscard]] int run_command_line(int count, const char* const* arguments);

/// To standard output, as it is.
void print(std::string_view text);
/// To standard error, as a line.
void complain(std::string_view line);
void complain(std::span<const Diagnostic> diagnostics);

/// Prints every diagnostic. Empty when one is an error.
[[nodiscard]] std::optional<Rules> load_or_complain(const std::string& path);
/// Both print why they failed. A failed write leaves an existing file as it was.
[[nodiscard]] std::optional<std::string> read_or_complain(const std::string& path);
[[nodiscard]] bool write_or_complain(const std::string& path, std::string_view bytes);

}  // namespace riposte::cli
