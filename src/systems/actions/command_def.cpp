#include "systems/actions/command_def.hpp"

#include <algorithm>
#include <string>
#include <string_view>

#include "schema/form.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t most_command_terms = 16;

void read_command_time(Form& f, std::string_view name, Ticks& into, std::string_view doc) {
  if (f.may(name, into, doc) && into.value <= 0) f.error(std::string(name) + " must be one tick at least", name);
}

/// A declared button comes before the two directions, for games that have buttons of those names.
CommandKey read_command_key(Form& f, std::string_view attribute, std::string_view name) {
  if (!f.rules().find(Kind::button, name)) {
    if (name == "forward") return forward_key;
    if (name == "back") return back_key;
  }
  std::string problem;
  const Ref button = f.rules().use(Kind::button, name, problem);
  if (!button) f.error(problem, attribute);
  return static_cast<CommandKey>(button.value);
}

CommandTerm read_command_term(Form& f, std::string_view text) {
  CommandTerm term;
  term.release = text.starts_with('~');
  if (term.release) text.remove_prefix(1);
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    std::string problem;
    if (const auto time = parse_time(text.substr(colon + 1), f.rules().tick_rate, problem)) {
      term.held_for = time->ceil();
    } else {
      f.error(problem, "keys");
    }
    text = text.substr(0, colon);
  }
  if (text.empty()) {
    f.error("a key is missing; write a step as 'a', 'a+b', '~a' or 'a:30t', without spaces", "keys");
  } else {
    term.key = read_command_key(f, "keys", text);
  }
  return term;
}

std::vector<CommandTerm> read_command_step(Form& f, std::string_view text) {
  std::vector<CommandTerm> chord;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find('+', from), text.size());
    chord.push_back(read_command_term(f, text.substr(from, to - from)));
    from = to + 1;
  }
  return chord;
}

std::vector<CommandKey> read_command_keys(Form& f, std::string_view attribute, std::string_view doc,
                                          std::string& listing) {
  std::vector<std::string> names;
  f.may(attribute, names, doc);
  std::vector<CommandKey> keys;
  for (const std::string& name : names) {
    keys.push_back(read_command_key(f, attribute, name));
    listing += (listing.empty() ? "[" : " [") + std::string(attribute) + " " + name + "]";
  }
  return keys;
}

}  // namespace

void Controls::describe(Form& f) {
  f.about("What all commands share. Its times run on a unit's local clock, which hit stop halts.");
  f.may("left", left, "The button that points along -x. By default, the button called `left`.");
  f.may("right", right, "The button that points along +x. By default, the button called `right`.");
  read_command_time(f, "buffer", buffer, "For how long a finished command can start an action, its own tick included.");
  read_command_time(f, "window", window, "The time into which a whole sequence must fit.");
  read_command_time(f, "chord", chord, "The time into which the keys of a chord must fit.");
}

void CommandDef::describe(Form& f) {
  f.about("One way to ask for an action with buttons. `forward` and `back` are keys too, and follow the facing.");
  where = f.where();
  f.may("keys", text, "Steps in order: `a` is a press, `~a` a release, `a+b` a chord, and `a:30t` a hold.");
  std::size_t terms = 0;
  for (const std::string_view step : split_names(text)) {
    terms += steps.emplace_back(read_command_step(f, step)).size();
  }
  held = read_command_keys(f, "held", "Keys that must be down now.", text);
  released = read_command_keys(f, "released", "Keys that must be up now.", text);
  read_command_time(f, "buffer", buffer, "Overrides the one in `<Controls>`.");
  read_command_time(f, "window", window, "Overrides the one in `<Controls>`.");
  read_command_time(f, "chord", chord, "Overrides the one in `<Controls>`.");
  f.may("strayPenalty", Bounded{stray_penalty, 0, 1'000'000}, "Priority lost for each stray press in the sequence.");
  if (steps.empty() && held.empty()) f.error("a command needs 'keys' or 'held'");
  if (terms > most_command_terms) f.error("a command has at most 16 keys", "keys");
}

void CommandDef::finish(RuleSet& rules) {
  Controls& controls = rules.shared<Controls>();
  if (buffer.value == 0) buffer = controls.buffer;
  if (window.value == 0) window = controls.window;
  if (chord.value == 0) chord = controls.chord;
  controls.longest_buffer = std::max(controls.longest_buffer, buffer);

  std::vector<CommandKey> keys = held;
  keys.insert(keys.end(), released.begin(), released.end());
  for (const auto& step : steps) {
    for (const CommandTerm& term : step) keys.push_back(term.key);
  }
  const bool relative = std::any_of(keys.begin(), keys.end(), [](CommandKey key) { return key >= forward_key; });
  if (!relative) return;
  if (controls.left && controls.right) {
    rules.at(controls.left).used = rules.at(controls.right).used = true;
  } else {
    rules.error(where, "'forward' and 'back' need buttons called 'left' and 'right', or <Controls left right>");
  }
}

}  // namespace riposte::detail
