#include "scenario/expectation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "core/suggest.hpp"
#include "core/utf8.hpp"
#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

/// The words of a list, with each of `(`, `)` and `*` as a word of its own.
std::vector<std::string_view> expected_words(std::string_view text) {
  std::vector<std::string_view> words;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const CodePoint point = first_code_point(text.substr(at));
    const std::size_t next = at + std::max<std::size_t>(point.bytes, 1);
    const bool mark = point.value == '(' || point.value == ')' || point.value == '*';
    if (mark || is_blank(point.value) || point.value == ',' || point.value == '|') {
      if (at > start) words.push_back(text.substr(start, at - start));
      if (mark) words.push_back(text.substr(at, 1));
      start = next;
    }
    at = next;
  }
  if (start < text.size()) words.push_back(text.substr(start));
  return words;
}

Ref expected_name(Form& f, Kind kind, std::string_view name, std::string_view attribute) {
  std::string error;
  const Ref ref = f.rules().use(kind, name, error);
  if (!ref) f.error(error, attribute);
  return ref;
}

std::vector<Expectation::StackEntry> expected_stack(Form& f, std::string_view text) {
  std::vector<Expectation::StackEntry> stack;
  bool open = false;
  bool good = true;
  for (const std::string_view word : expected_words(text)) {
    if (word == "(" || word == ")" || word == "*") {
      good = good && word == (open ? ")" : "(");
      open = !open;
    } else {
      stack.push_back({StateId::of(expected_name(f, Kind::state, word, "stack")), open});
    }
  }
  if (!good || open) f.error(fmt::format("\"{}\" is not a stack such as \"(Dash) Idle\"", text), "stack");
  return stack;
}

std::vector<Expectation::Instance> expected_buffs(Form& f, std::string_view text) {
  std::vector<Expectation::Instance> buffs;
  const std::vector<std::string_view> words = expected_words(text);
  for (std::size_t i = 0; i < words.size(); ++i) {
    bool good = words[i] != "*" && words[i] != "(" && words[i] != ")";
    if (good) buffs.push_back({BuffId::of(expected_name(f, Kind::buff, words[i], "buffs"))});
    if (good && i + 1 < words.size() && words[i + 1] == "*") {
      i += 2;
      const std::string_view count = i < words.size() ? words[i] : "";
      const char* const end = count.data() + count.size();
      const std::from_chars_result read = std::from_chars(count.data(), end, buffs.back().stacks);
      good = read.ec == std::errc{} && read.ptr == end && buffs.back().stacks > 0;
    }
    if (!good) {
      f.error(fmt::format("\"{}\" is not a list of buffs such as \"poison*3 stun\"", text), "buffs");
      break;
    }
  }
  std::sort(buffs.begin(), buffs.end());
  return buffs;
}

/// The word's place among the choices. One that is not there is reported.
std::optional<std::size_t> expected_choice(Form& f, std::string_view attribute, std::string_view word,
                                           std::span<const std::string_view> choices) {
  const auto found = std::find(choices.begin(), choices.end(), word);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  std::string hint = did_you_mean(word, choices);
  if (hint.empty() && choices.size() <= 12) {
    for (const std::string_view choice : choices)
      hint += fmt::format("{} {}", hint.empty() ? "; use one of" : ",", choice);
  }
  f.error(fmt::format("unknown {} \"{}\"{}", attribute, word, hint), attribute);
  return {};
}

template <class Enum>
std::optional<Enum> expected_enumerator(Form& f, std::string_view attribute, std::string_view doc) {
  static const std::vector<std::string_view> names = [] {
    std::vector<std::string_view> all;
    while (!name_of(static_cast<Enum>(all.size())).empty()) all.push_back(name_of(static_cast<Enum>(all.size())));
    return all;
  }();
  const auto word = f.attribute({attribute, doc, false, ValueType::choice, Kind::none, names});
  const auto index = word ? expected_choice(f, attribute, *word, names) : std::nullopt;
  return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

/// How long the comparison or logical operator at `at` is, or 0.
std::size_t connective_at(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  for (const std::string_view sign : {"==", "!=", "<=", ">=", "&&", "||", "<", ">"}) {
    if (rest.starts_with(sign)) return sign.size();
  }
  const auto parts_words = [](char c) { return std::string_view(" \t\r\n()").find(c) != std::string_view::npos; };
  if (at > 0 && !parts_words(text[at - 1])) return 0;
  for (const std::string_view word : {"and", "or", "not"}) {
    if (rest.starts_with(word) && rest.size() > word.size() && parts_words(rest[word.size()])) return word.size();
  }
  return 0;
}

/// Splits a condition that compiled into the values that it compares.
void collect_operands(Form& f, std::string_view text, std::vector<Expectation::Operand>& into) {
  text = trim_blanks(text);
  std::size_t start = 0;
  std::size_t first_close = std::string_view::npos;
  std::int32_t depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    quoted = quoted != (text[at] == '\'');
    if (quoted) continue;
    if (text[at] == '(' || text[at] == '{') ++depth;
    if ((text[at] == ')' || text[at] == '}') && --depth == 0) first_close = std::min(first_close, at);
    if (const std::size_t length = depth == 0 ? connective_at(text, at) : 0) {
      collect_operands(f, text.substr(start, at - start), into);
      start = at + length;
      at = start - 1;
    }
  }
  if (text.empty()) return;
  if (start > 0) return collect_operands(f, text.substr(start), into);
  if ((text.front() == '(' || text.front() == '{') && first_close == text.size() - 1) {
    return collect_operands(f, text.substr(1, text.size() - 2), into);
  }
  if (std::any_of(into.begin(), into.end(), [&](const auto& known) { return known.text == text; })) return;
  std::string ignored;
  std::optional<Expr> value = compile(text, Syntax::formula, f.rules(), f.scope, ignored);
  if (value && !value->is_constant()) into.push_back({std::string(text), std::move(*value)});
}

/// The scenario's names, and the tolerance of one expectation.
class TolerantScope final : public Scope {
 public:
  TolerantScope(Scope* names, Number tolerance) : names_(names), tolerance_(tolerance) {}
  std::optional<Number> constant(std::string_view name) override { return names_->constant(name); }
  void list(std::vector<std::string_view>& names) const override { names_->list(names); }
  Number tolerance() override {
    was_used = true;
    return tolerance_;
  }

  bool was_used = false;

 private:
  Scope* names_;
  Number tolerance_;
};

/// `3`, `2..4`, `2..` or `..4`.
std::optional<Expectation::Count> expected_count(Form& f) {
  const auto text =
      f.attribute({"count", "How many such events happen in all the ticks together: `3`, `2..4`, `2..` or `..4`."});
  if (!text) return {};
  const std::size_t dots = text->find("..");
  const auto read = [&](std::string_view part, std::uint32_t& into) {
    part = trim_blanks(part);
    if (part.empty()) return dots != text->npos && *text != "..";
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), into);
    return error == std::errc{} && end == part.data() + part.size();
  };
  Expectation::Count count{0, UINT32_MAX, std::string(*text)};
  const bool good =
      read(text->substr(0, dots), count.least) && read(dots == text->npos ? *text : text->substr(dots + 2), count.most);
  if (!good || count.least > count.most || (count.least == 0 && count.most == UINT32_MAX)) {
    f.error(fmt::format("\"{}\" is not a count such as 3, 2..4, 2.. or ..4", *text), "count");
  }
  return count;
}

/// Events name definitions of any kind, and symbols, which exist only once everything is read.
void require_any_name(Form& f, std::string_view attribute, const std::string& name) {
  f.later([name, where = f.where(attribute)](RuleSet& rules) {
    std::vector<std::string_view> known;
    for (std::size_t kind = 1; kind < kind_count; ++kind) {
      if (rules.find(static_cast<Kind>(kind), name)) return;
    }
    for (std::size_t kind = 1; kind < kind_count; ++kind) rules.list_names(static_cast<Kind>(kind), known);
    rules.error(where, fmt::format("unknown name \"{}\"{}", name, did_you_mean(name, known)));
  });
}

}  // namespace

void Expectation::describe(Form& f) {
  where = f.where();
  const auto is_written = [&](std::string_view attribute) { return f.where(attribute) != where; };
  f.may("current", current, "The current state.");
  if (const auto text = f.attribute({"stack", "The whole stack, top first, with suspended entries in brackets."})) {
    stack = expected_stack(f, *text);
  }
  f.may("has", has, "Flags that must all be active.");
  f.may("lacks", lacks, "Flags of which none may be active.");
  if (const auto text = f.attribute({"buffs", "Exactly the instances held, in any order; `poison*3` has 3 stacks."})) {
    buffs = expected_buffs(f, *text);
  }
  bool checks = false;
  for (const Probe& probe : f.rules().registry().probes) {
    const auto word = f.attribute({probe.name, probe.doc});
    if (!word) continue;
    checks = true;
    words.push_back({&probe, std::string(*word)});
    if (word->empty()) continue;
    if (probe.kind != Kind::none) {
      expected_name(f, probe.kind, *word, probe.name);
    } else if (!probe.choices.empty()) {
      expected_choice(f, probe.name, *word, probe.choices);
    }
  }
  event = expected_enumerator<EventType>(f, "event", "A type of event that must happen to the unit on the tick.");
  reason = expected_enumerator<Reason>(f, "reason", "The reason that `event` must give.");
  if (f.may("what", what, "The name of what `event` must be about, such as a skill, a buff or a damage type.")) {
    require_any_name(f, "what", what);
  }
  if (f.may("by", by, "The name of what must have done `event`, or stood in the way.")) require_any_name(f, "by", by);
  count = expected_count(f);

  const bool has_tolerance =
      f.may("tolerance", tolerance, "By how much the two sides of each `==` in `that` may differ.");
  TolerantScope scope(f.scope, tolerance);
  Scope* const names = std::exchange(f.scope, &scope);
  constexpr std::string_view that_doc = "A condition that must be true, with the unit as `self`.";
  if (f.may("that", Formula{that}, that_doc)) {
    that_text = f.attribute({"that", that_doc, false, ValueType::formula}).value_or("");
    collect_operands(f, that_text, operands);
  }

  f.scope = names;
  if (!f.reading()) return;
  if (tolerance < Number{}) f.error("a tolerance cannot be negative", "tolerance");
  if (has_tolerance && !scope.was_used && (that.given || !is_written("that"))) {
    f.error("\"tolerance\" needs a \"that\" that compares numbers with == or !=", "tolerance");
  }
  for (const std::string_view name : {"reason", "what", "by", "count"}) {
    if (is_written(name) && !is_written("event")) f.error(fmt::format("\"{}\" needs an \"event\"", name), name);
  }
  for (const std::string_view name : {"has", "lacks"}) {
    checks = checks || !f.attribute({name, {}, false, ValueType::names, Kind::flag}).value_or("").empty();
  }
  for (const std::string_view name : {"current", "stack", "buffs", "event", "reason", "what", "by", "count", "that"}) {
    checks = checks || is_written(name);
  }
  if (!checks) f.error("<Expect> checks nothing; give it an attribute such as current, stack, buffs or that");
}

}  // namespace riposte::detail
