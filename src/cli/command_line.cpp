#include <CLI/CLI.hpp>
#include <charconv>
#include <cstdio>
#include <exception>
#include <limits>
#include <type_traits>

#include "cli/shared/command.hpp"
#include "core/suggest.hpp"

namespace riposte::cli {
namespace {

/// CLI11's own conversion reads "010" as octal, and lets "-1" wrap.
template <class Integer>
Integer whole_number(const Option& option, const std::string& text, Integer least, Integer most) {
  Integer value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size() || value < least || value > most) {
    throw CLI::ValidationError(option.name, "\"" + text + "\" is not a whole number from " + std::to_string(least) +
                                                " to " + std::to_string(most));
  }
  return value;
}

template <class T>
CLI::Option* bind_option(CLI::App& app, const Option& option, T* into) {
  if constexpr (std::is_same_v<T, bool>) {
    return app.add_flag(option.name, *into, option.help);
  } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::vector<std::string>>) {
    return app.add_option(option.name, *into, option.help);
  } else {
    const auto read = [&option, into](const std::string& text) {
      if constexpr (std::is_same_v<T, std::optional<std::uint64_t>>) {
        *into = whole_number<std::uint64_t>(option, text, 0, std::numeric_limits<std::uint64_t>::max());
      } else {
        *into = whole_number(option, text, option.least, option.most);
      }
    };
    return app.add_option_function<std::string>(option.name, read, option.help)->type_name("N");
  }
}

void add_option(CLI::App& app, const Option& option) {
  CLI::Option* added = std::visit([&](auto* into) { return bind_option(app, option, into); }, option.into);
  const bool positional = !option.name.starts_with('-');
  if (option.required || positional) added->required();
  // An option that may be repeated takes one value each time, so that it does not swallow FILE.
  if (!positional) added->allow_extra_args(false);
  if (positional || !option.value_name.empty()) added->type_name(option.value_name);
  if (!option.choices.empty()) added->check(CLI::IsMember(option.choices));
  for (const std::string& other : option.excludes) added->excludes(other);
  for (const std::string& other : option.needs) added->needs(other);
}

/// Empty unless the first argument stands where a subcommand should, and is none.
std::string unknown_command(const std::vector<Command>& commands, std::string_view word) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    if (command.name == word) return {};
    names.push_back(command.name);
  }
  if (word.starts_with('-')) return {};
  return "there is no command \"" + std::string(word) + "\"" + detail::did_you_mean(word, names);
}

int refuse_usage(const std::string& program, const std::string& problem) {
  complain(program + ": " + problem + "\nSee \"" + program + " --help\".");
  return exit_bad_input;
}

int dispatch(int count, const char* const* arguments) {
  const std::vector<Command> commands = all_commands();
  CLI::App app("Runs, checks and explains combat rules.", "riposte");
  app.set_version_flag("--version", "riposte " + std::string(version()));
  app.footer("Exit codes: 0 for success, 1 when a check fails, and 2 for bad input.");
  app.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App& sub = *app.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) add_option(sub, option);
  }
  if (count > 1) {
    const std::string problem = unknown_command(commands, arguments[1]);
    if (!problem.empty()) return refuse_usage("riposte", problem);
  }
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    return refuse_usage(chosen.empty() ? "riposte" : "riposte " + chosen.front()->get_name(), error.what());
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run();
  }
  complain(app.help());
  return exit_bad_input;
}

}  // namespace

int run_command_line(int count, const char* const* arguments) {
  try {
    const int code = dispatch(count, arguments);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return code;
    complain("riposte: cannot write to standard output");
  } catch (const std::bad_alloc&) {
    complain("riposte: there is not enough memory");
  } catch (const std::exception& error) {
    complain(std::string("riposte: ") + error.what());
  }
  return exit_bad_input;
}

}  // namespace riposte::cli
