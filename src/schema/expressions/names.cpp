#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/suggest.hpp"
#include "schema/expressions/literal.hpp"
#include "schema/expressions/parser.hpp"
#include "schema/expressions/skill_values.hpp"
#include "schema/first_names.hpp"
#include "schema/form_text.hpp"
#include "schema/mentions.hpp"
#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

/// In the order of `Given`.
constexpr std::array<std::string_view, 12> given_names{"self",  "target", "source",  "other",   "what",    "stacks",
                                                       "level", "amount", "point.x", "point.y", "point.z", "tick"};
constexpr std::uint32_t given_units = 4;

Term given_term(std::uint32_t index) {
  const bool is_what = static_cast<Given>(index) == Given::what;
  Term term = Term::single(Op::given, 0, index,
                           index < given_units ? Term::Type::unit
                           : is_what           ? Term::Type::any
                                               : Term::Type::number);
  term.spelling = given_names[index];
  return term;
}

/// Of any kind, since `==` compares definitions by name. All that have the name count as used.
Ref any_definition(const RuleSet& rules, std::string_view name) {
  Ref found;
  for (const Kind kind : declared_kinds) {
    if (const Ref ref = rules.find(kind, name)) {
      rules.at(ref).used = true;
      if (Mentions* mentions = Mentions::of(rules)) mentions->in_expressions.insert(ref);
      if (!found) found = ref;
    }
  }
  return found;
}

/// Whether a file defines something of this name, which then comes before any built-in value that may be newer.
bool hides_built_in(const RuleSet& rules, std::string_view name) {
  for (const Kind kind : declared_kinds) {
    const Ref ref = rules.find(kind, name);
    if (ref && rules.at(ref).where.line != 0) return !is_first_name(NameRole::value, name);
  }
  return false;
}

}  // namespace

Term ExpressionParser::name() {
  const std::string_view word = peek().spelling;
  if (peek(1).is("(")) return call({});
  if (const auto term = skill_value()) return *term;
  if (const auto term = local(word)) {
    ++next_;
    return *term;
  }
  const bool is_attribute = static_cast<bool>(rules_.find(Kind::attribute, word));
  if (is_attribute || peek(1).is(".") || !hides_built_in(rules_, word)) {
    // Of the context's values, only the units come before an attribute of the same name.
    if (const auto term = is_attribute ? std::nullopt : context_value()) return *term;
    if (const auto term = member(given_term(0))) return *term;
    if (take("tickRate")) return Term::constant(Number::of(rules_.tick_rate));
    if (take("true") || take("True") || take("TRUE")) return Term::constant(truth_of(true), Term::Type::truth);
    if (take("false") || take("False") || take("FALSE")) return Term::constant(truth_of(false), Term::Type::truth);
  }
  if (const Ref definition = peek(1).is(".") ? Ref{} : any_definition(rules_, word)) {
    ++next_;
    Term term = Term::constant(to_number(definition), Term::Type::name);
    term.spelling = word;
    return term;
  }
  if (take("none")) {
    Term term = Term::constant({}, Term::Type::any);
    term.spelling = word;
    return term;
  }
  return unknown_name(word, true);
}

std::optional<Term> ExpressionParser::local(std::string_view word) {
  if (scope_ != nullptr) {
    if (const auto index = scope_->variable(word)) return Term::single(Op::variable, *index, 0, Term::Type::any);
    if (const auto value = scope_->constant(word)) return Term::constant(*value, Term::Type::any);
  }
  for (std::uint32_t index = 0; index < given_units; ++index) {
    if (word == given_names[index]) return given_term(index);
  }
  return {};
}

std::optional<Term> ExpressionParser::skill_value() {
  SkillValueNames* const values = SkillValueNames::of(rules_);
  if (values == nullptr || !peek(1).is(".") || peek(2).sort != ExpressionToken::Sort::word || peek(3).is("("))
    return {};
  const std::string_view word = peek().spelling;
  const std::string_view value = peek(2).spelling;
  const SkillId skill = SkillId::of(rules_.find(Kind::skill, word));
  if (!skill) return {};

  const std::vector<Property>& properties = rules_.registry().properties;
  const auto is_property = [&](std::string_view name) {
    return std::any_of(properties.begin(), properties.end(), [&](const Property& each) { return each.name == name; });
  };
  const auto is_member = [&](std::string_view name) { return rules_.find(Kind::attribute, name) || is_property(name); };
  const std::string pair = fmt::format("{}.{}", word, value);
  if (is_member(pair) || std::find(given_names.begin(), given_names.end(), pair) != given_names.end()) return {};
  // A unit that shares the skill's name keeps all that can be read of a unit.
  const bool may_be_unit = local(word) || is_property(word);
  if (may_be_unit && (is_member(value) || is_family(value))) return {};
  if (!values->has(skill, value)) return fail(values->lacks(rules_, skill, value));

  next_ += 3;
  const ValueKey key = values->key_of(value);
  values->read.insert({skill, key});
  rules_.at(skill).used = true;
  return Term::single(Op::skill_value, skill.value, key, Term::Type::number);
}

std::optional<Term> ExpressionParser::context_value() {
  for (std::uint32_t index = given_units; index < given_names.size(); ++index) {
    if (take_dotted(given_names[index])) return given_term(index);
  }
  return {};
}

std::optional<Term> ExpressionParser::member(const Term& unit) {
  // `weapon.ammo` is one name, even though `weapon` is another.
  const std::string word(peek().spelling);
  const std::string pair = peek(1).is(".") ? fmt::format("{}.{}", word, peek(2).spelling) : word;
  const std::vector<Property>& properties = rules_.registry().properties;
  for (const std::string& candidate : {pair, word}) {
    if (const Ref attribute = rules_.find(Kind::attribute, candidate); attribute && take_dotted(candidate)) {
      rules_.at(attribute).used = true;
      return Term::read(Op::attribute, attribute.value, unit);
    }
    for (std::size_t index = 0; index < properties.size(); ++index) {
      if (properties[index].name == candidate && take_dotted(candidate)) {
        if (candidate != pair && is_family(candidate)) return unknown_name(pair, false);
        return Term::read(Op::property, index, unit);
      }
    }
  }
  if (pair != word && is_family(word)) return unknown_name(pair, false);
  return {};
}

bool ExpressionParser::is_family(std::string_view word) const {
  const std::string prefix = std::string(word) + '.';
  for (const Property& property : rules_.registry().properties) {
    if (property.name.starts_with(prefix)) return true;
  }
  return false;
}

bool ExpressionParser::take_dotted(std::string_view dotted_name) {
  const std::size_t dot = dotted_name.find('.');
  if (dot == std::string_view::npos) return take(dotted_name);
  if (!peek().is(dotted_name.substr(0, dot)) || !peek(1).is(".") || !peek(2).is(dotted_name.substr(dot + 1)))
    return false;
  next_ += 3;
  return true;
}

Term ExpressionParser::unknown_name(std::string_view word, bool bare) {
  std::vector<std::string_view> known;
  rules_.list_names(Kind::attribute, known);
  for (const Property& property : rules_.registry().properties) known.push_back(property.name);
  if (!bare) return fail(fmt::format("a unit has no value called {}{}", in_quotes(word), did_you_mean(word, known)));

  if (scope_ != nullptr) scope_->list(known);
  known.insert(known.end(), given_names.begin(), given_names.end());
  known.insert(known.end(), {"tickRate", "true", "false", "none"});
  const std::string_view before = next_ > 0 ? tokens_[next_ - 1].spelling : "";
  if (before == "==" || before == "!=" || before == "(" || before == ",") {
    for (const Kind kind : declared_kinds) rules_.list_names(kind, known);
  }
  return fail(fmt::format("unknown name {}{}", in_quotes(word), did_you_mean(word, known)));
}

Term ExpressionParser::variable_to_assign(std::string_view word) {
  std::vector<std::string_view> known;
  if (scope_ != nullptr) {
    if (const auto index = scope_->variable(word)) return Term::single(Op::variable, *index, 0, Term::Type::any);
    scope_->list(known);
  }
  if (rules_.find(Kind::attribute, word)) {
    return fail(fmt::format("{} is an attribute, which only effects and modifiers can change", in_quotes(word)));
  }
  const std::string guess = did_you_mean(word, known);
  return fail(fmt::format("unknown variable {}{}", in_quotes(word), guess.empty() ? "; := creates one" : guess));
}

}  // namespace riposte::detail
