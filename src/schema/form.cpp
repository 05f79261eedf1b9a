#include "schema/form.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/suggest.hpp"
#include "schema/definitions.hpp"
#include "schema/expressions/code.hpp"
#include "schema/form_text.hpp"
#include "schema/hit_flags.hpp"
#include "schema/mentions.hpp"
#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

/// A list can hold thousands of unknown names, and each suggestion looks at every known one.
constexpr std::size_t errors_per_list = 8;

std::string default_time(ExactTicks time) {
  return time.numerator == 0 ? std::string() : std::to_string(time.ceil().value) + "t";
}

/// A number that is fixed at load: a literal, or an expression that reads nothing.
std::optional<Number> parse_fixed_number(std::string_view text, RuleSet& rules, std::string& problem) {
  if (!text.starts_with('{')) {
    if (text.find('/') == std::string_view::npos) return parse_number(text, problem);
    problem = "this is one fixed number, and cannot vary by level";
    return {};
  }
  const std::optional<Expr> expression = compile(text, Syntax::number, rules, nullptr, problem);
  if (expression && expression->is_constant()) return expression->constant;
  // With no scope, a variable or a skill's value is an unknown name.
  if (expression || problem.starts_with("unknown name")) {
    problem = "this number is fixed when the rules load, so it cannot read anything that changes";
  }
  return {};
}

/// The end of a message about a value that was refused, where its shape shows what the author had in mind.
std::string hint_for_shape(const AttributeSpec& spec, std::string_view text) {
  const bool is_word = spec.type == ValueType::boolean || spec.type == ValueType::choice ||
                       spec.type == ValueType::name || spec.type == ValueType::names;
  if (is_word && text.find('{') != std::string_view::npos) return "; this attribute cannot be computed";
  if (is_word && text.find('/') != std::string_view::npos) return "; this attribute cannot vary by level";
  if (spec.type == ValueType::name && split_names(text).size() > 1)
    return "; this attribute takes one name, not a list";
  if (is_word || spec.type == ValueType::time || !text.ends_with('%')) return "";
  std::string bare(text);
  std::erase(bare, '%');
  if (spec.name == "percent")
    return "; leave out the %, since this is a percentage already: percent=" + in_quotes(bare);
  return "; leave out the %, and write a share such as 25% as 0.25" +
         (spec.name == "add" ? ", or scale the attribute with percent=" + in_quotes(bare) : "");
}

/// Whether a formula is plainly a quantity, as when a unit's id is mistyped as `x`.
bool is_plain_quantity(const Expr& formula, std::string_view text, const RuleSet& rules) {
  std::string ignored;
  if (formula.is_constant()) return parse_number(text, ignored).has_value();
  if (formula.code.size() != 1) return false;
  const Instruction only = formula.code.front();
  if (static_cast<Op>(only.op) == Op::attribute) return only.a <= attributes::mana.value;
  if (static_cast<Op>(only.op) != Op::property) return false;
  const std::string_view name = rules.registry().properties[only.a].name;
  return name == "x" || name == "y" || name == "z" || name == "team";
}

Mentions::Inside* mentions_being_filled(const RuleSet& rules) {
  Mentions* mentions = Mentions::of(rules);
  if (mentions == nullptr) return nullptr;
  return mentions->filling != nullptr ? mentions->filling : &mentions->outside;
}

}  // namespace

void Form::error(std::string message, std::string_view attribute) const {
  if (!reading()) return;
  rules().error(where(attribute), std::move(message));
  count_error();
}

void Form::warn(std::string message, std::string_view attribute) const {
  if (reading()) rules().warn(where(attribute), std::move(message));
}

void Form::effects(EffectList& into) {
  group(Group::effect,
        [&](Form& child) { into.push_back(child.effect(*rules().registry().find_effect(child.element()))); });
}

void Form::effects(std::string_view element, EffectList& into, std::string_view doc) {
  each(element, [&](Form& child) {
    child.about(doc);
    child.effects(into);
  });
}

Effect Form::effect(const EffectType& type) {
  Effect result;
  result.type = &type;
  result.where = where();
  may("target", Formula{result.target},
      type.reach == Reach::order
          ? "The unit at which the order is aimed."
          : "`self`, `target`, `source` or, in a scenario, a unit's id. By default, the context's target.");
  if (reading() && result.target.given) {
    const std::string_view text = attribute({"target", {}}).value_or("");
    if (is_plain_quantity(result.target, text, rules()))
      error("target=" + in_quotes(text) + " is a number, not a unit", "target");
  }
  result.def = type.read(*this);
  result.traits = type.traits;
  if (type.subject != nullptr) result.subject = type.subject(result.def.get());
  if (Mentions::Inside* inside = mentions_being_filled(rules())) inside->effects.push_back(result);
  return result;
}

template <class T, class Parser>
bool Form::parse(AttributeSpec& spec, ValueType type, T& into, Parser parser) {
  spec.type = type;
  const std::optional<std::string_view> text = attribute(spec);
  if (!text) return false;
  std::string problem;
  auto value = parser(*text, problem);
  if (!value) {
    const std::string shown = in_quotes(*text);
    const std::string joined = problem.starts_with(shown + " ") ? problem : shown + ": " + problem;
    if (problem.empty() || (names_missing() && problem.starts_with("unknown "))) return false;
    error(std::string(spec.name) + "=" + joined + hint_for_shape(spec, *text), spec.name);
    return false;
  }
  into = std::move(*value);
  return true;
}

bool Form::read(AttributeSpec spec, bool& into) {
  spec.fallback = into ? "true" : "false";
  return parse(spec, ValueType::boolean, into, [](std::string_view text, std::string& problem) {
    problem = "expected true or false";
    return text == "0" || text == "1" ? std::optional(text == "1") : parse_truth(text);
  });
}

bool Form::read(AttributeSpec spec, std::int32_t& into) {
  constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();
  return read(std::move(spec), Bounded{into, -most, most});
}

bool Form::read(AttributeSpec spec, Bounded into) {
  // A default outside the bounds only marks the attribute as absent.
  if (!reading() && into.into >= into.least && into.into <= into.most) spec.fallback = std::to_string(into.into);
  return parse(spec, ValueType::integer, into.into,
               [&](std::string_view text, std::string& problem) -> std::optional<std::int32_t> {
                 const std::optional<Number> number = parse_fixed_number(text, rules(), problem);
                 if (!number) return {};
                 const std::int64_t whole = number->floor();
                 if (whole == number->ceil() && whole >= into.least && whole <= into.most) {
                   return static_cast<std::int32_t>(whole);
                 }
                 problem =
                     "expected a whole number from " + std::to_string(into.least) + " to " + std::to_string(into.most);
                 return {};
               });
}

bool Form::read(AttributeSpec spec, Number& into) {
  if (!reading() && into != Number::min() && into != Number::max()) spec.fallback = to_string(into);
  return parse(spec, ValueType::number, into,
               [&](std::string_view text, std::string& problem) { return parse_fixed_number(text, rules(), problem); });
}

bool Form::read(AttributeSpec spec, std::string& into) {
  if (!reading()) spec.fallback = into;
  return parse(spec, ValueType::text, into, [](std::string_view text, std::string&) { return std::optional(text); });
}

bool Form::read_expression(AttributeSpec& spec, ValueType type, Syntax syntax, Expr& into) {
  // Zero is also what an expression holds when it has no default.
  const bool has_default =
      into.constant != Number{} && into.constant != Number::max() && into.constant != Number::min();
  if (!reading() && has_default) spec.fallback = to_string(into.constant);
  const bool found = parse(spec, type, into, [&](std::string_view text, std::string& problem) {
    return compile(text, syntax, rules(), scope, problem);
  });
  into.given = into.given || found;
  return found;
}

bool Form::read(AttributeSpec spec, Expr& into) {
  return read_expression(spec, ValueType::expression, Syntax::number, into);
}

bool Form::read(AttributeSpec spec, Formula into) {
  return read_expression(spec, ValueType::formula, Syntax::formula, into.into);
}

bool Form::read(AttributeSpec spec, Script into) {
  return read_expression(spec, ValueType::script, Syntax::script, into.into);
}

bool Form::read_time(AttributeSpec& spec, bool nonzero, Time& into) {
  if (!reading() && !into.levels.empty()) spec.fallback = default_time(into.levels.front());
  return parse(spec, ValueType::time, into, [&](std::string_view text, std::string& problem) {
    return compile_time(text, nonzero, rules(), scope, problem);
  });
}

bool Form::read(AttributeSpec spec, Time& into) { return read_time(spec, false, into); }

bool Form::read(AttributeSpec spec, Duration into) { return read_time(spec, true, into.into); }

bool Form::read(AttributeSpec spec, Ticks& into) {
  ExactTicks exact{into.value == never.value ? 0 : std::max(into.value, 0), 1};
  if (!read(std::move(spec), exact)) return false;
  into = exact.ceil();
  return true;
}

bool Form::read(AttributeSpec spec, ExactTicks& into) {
  if (!reading()) spec.fallback = default_time(into);
  return parse(spec, ValueType::time, into, [&](std::string_view text, std::string& problem) {
    return parse_time(text, rules().tick_rate, problem);
  });
}

bool Form::read(AttributeSpec spec, FlagSet& into) {
  std::vector<std::uint16_t> flags;
  if (!read_names(std::move(spec), Kind::flag, flags)) return false;
  into = {};
  for (const std::uint16_t flag : flags) into |= FlagSet::of(FlagId{flag});
  return true;
}

bool Form::read(AttributeSpec spec, HitFlags& into) {
  const std::string name(spec.name);
  std::vector<FlagId> flags;
  if (!read(std::move(spec), flags)) return false;
  into = {};
  for (const FlagId flag : flags) {
    std::vector<FlagId>& known = rules().hit_flags;
    const auto bit = static_cast<std::size_t>(std::find(known.begin(), known.end(), flag) - known.begin());
    if (bit == HitFlags::capacity) {
      error("hits and damage have more than 128 different flags between them, which is the limit", name);
      return false;
    }
    if (bit == known.size()) known.push_back(flag);
    into.add(bit);
  }
  return true;
}

bool Form::read(AttributeSpec spec, std::vector<std::string>& into) {
  return parse(spec, ValueType::names, into, [](std::string_view text, std::string&) {
    const std::vector<std::string_view> names = split_names(text);
    return std::optional(std::vector<std::string>(names.begin(), names.end()));
  });
}

Ref Form::resolve(const AttributeSpec& spec, std::string_view name) {
  if (names_missing() && !rules().find(spec.kind, name)) return {};
  std::string problem;
  const Ref found = rules().use(spec.kind, name, problem);
  if (!found) error(std::move(problem), spec.name);
  Mentions::Inside* inside = mentions_being_filled(rules());
  if (found && inside != nullptr) inside->named.push_back(found);
  return found;
}

bool Form::read_name(AttributeSpec spec, Kind kind, std::uint16_t& into) {
  spec.kind = kind;
  if (!reading()) spec.fallback = rules().name(Ref{kind, into});
  return parse(spec, ValueType::name, into, [&](std::string_view text, std::string& problem) {
    if (kind != Kind::symbol && !rules().find(kind, text) && !hint_for_shape(spec, text).empty()) {
      problem = "expected a name";
      return std::optional<std::uint16_t>();
    }
    const Ref found = resolve(spec, text);
    return found ? std::optional(found.value) : std::nullopt;
  });
}

bool Form::read_names(AttributeSpec spec, Kind kind, std::vector<std::uint16_t>& into) {
  spec.kind = kind;
  return parse(spec, ValueType::names, into, [&](std::string_view text, std::string& problem) {
    std::vector<std::uint16_t> values;
    if (kind != Kind::symbol && kind != Kind::tree && text.find('{') != std::string_view::npos) {
      problem = "expected names";
      return std::optional<std::vector<std::uint16_t>>();
    }
    std::size_t unknown = 0;
    for (const std::string_view name : split_names(text)) {
      values.push_back(resolve(spec, name).value);
      if (values.back() == 0 && ++unknown == errors_per_list) break;
    }
    return unknown == 0 ? std::optional(std::move(values)) : std::nullopt;
  });
}

bool Form::read_choice(AttributeSpec spec, std::size_t& into) {
  if (into < spec.choices.size()) spec.fallback = spec.choices[into];
  return parse(spec, ValueType::choice, into,
               [&](std::string_view text, std::string& problem) -> std::optional<std::size_t> {
                 for (std::size_t i = 0; i < spec.choices.size(); ++i) {
                   if (spec.choices[i] == text) return i;
                   problem += i == 0 ? "expected " : ", ";
                   if (i != 0 && i + 1 == spec.choices.size()) problem.replace(problem.size() - 2, 2, " or ");
                   problem += spec.choices[i];
                 }
                 problem += did_you_mean(text, spec.choices);
                 return {};
               });
}

}  // namespace riposte::detail
