#include "riposte/texts.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "riposte/skills.hpp"
#include "schema/expressions/code.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "schema/texts.hpp"
#include "sim/access.hpp"
#include "sim/evaluate.hpp"
#include "systems/skills/skill.hpp"
#include "systems/skills/slots.hpp"
#include "world/install.hpp"

namespace riposte {
namespace detail {
namespace {

/// Gives a skill's texts the numbers of its `Tooltip`, in the order of `tooltip_numbers`.
class TooltipScope final : public Scope {
 public:
  TooltipScope(const RuleSet& rules, Ref definition) {
    if (definition.kind != Kind::skill) return;
    for (const SkillValue& value : rules[SkillId::of(definition)].values) names_.emplace_back(value.name);
    names_.insert(names_.end(), {"cooldown", "charges", "range", "cost"});
  }
  std::optional<std::uint16_t> variable(std::string_view name) override {
    const auto found = std::find(names_.begin(), names_.end(), name);
    return found == names_.end() ? std::nullopt : std::optional(static_cast<std::uint16_t>(found - names_.begin()));
  }
  void list(std::vector<std::string_view>& names) const override {
    names.insert(names.end(), names_.begin(), names_.end());
  }

 private:
  std::vector<std::string_view> names_;
};

std::vector<Number> tooltip_numbers(const Tooltip& tooltip, std::int32_t tick_rate) {
  std::vector<Number> numbers;
  for (const Tooltip::Value& value : tooltip.values) numbers.push_back(value.amount);
  const Number seconds =
      Number::ratio(Number::ratio(std::int64_t{tooltip.cooldown.value} * 100, tick_rate).round(), 100);
  numbers.insert(numbers.end(), {seconds, Number::of(tooltip.charges), tooltip.range.value_or(Number{}),
                                 tooltip.costs.empty() ? Number{} : tooltip.costs.front().amount});
  return numbers;
}

std::optional<Expr> compile_placeholder(std::string_view source, RuleSet& rules, Scope& scope, std::string& problem) {
  // Quoted text would add a symbol, and so let a text change the rules.
  if (source.find_first_of("'\"") != source.npos) {
    problem = "an expression in a text cannot have quoted text";
    return {};
  }
  std::optional<Expr> compiled = compile(source, Syntax::formula, rules, &scope, problem);
  const auto is_draw = [](Instruction each) { return static_cast<Op>(each.op) == Op::random; };
  if (!compiled || std::none_of(compiled->code.begin(), compiled->code.end(), is_draw)) return compiled;
  problem = "a text cannot draw a random number";
  return {};
}

void compile_text(RuleSet& rules, Ref definition, Texts::Text& text) {
  TooltipScope scope(rules, definition);
  std::string plain;
  for (std::string_view rest = text.written; !rest.empty();) {
    if (!rest.starts_with('{') || rest.starts_with("{{")) {
      plain += rest.front();
      rest.remove_prefix(rest.starts_with("{{") || rest.starts_with("}}") ? 2 : 1);
      continue;
    }
    const std::size_t close = rest.find('}');
    if (close == rest.npos)
      return rules.error(text.where, "a \"{\" in this text is never closed; write {{ for the character itself");
    std::string problem;
    std::optional<Expr> value = compile_placeholder(rest.substr(1, close - 1), rules, scope, problem);
    if (!value) return rules.error(text.where, "in " + in_quotes(rest.substr(0, close + 1)) + ": " + problem);
    text.parts.emplace_back(std::exchange(plain, {}), std::move(*value));
    rest.remove_prefix(close + 1);
  }
  text.parts.emplace_back(std::move(plain), Expr{});
}

void compile_texts(RuleSet& rules) {
  constexpr std::size_t most_problems = 100;
  const std::size_t before = rules.diagnostics.size();
  for (auto& [key, text] : rules.shared<Texts>().texts) {
    if (rules.diagnostics.size() - before < most_problems) compile_text(rules, std::get<Ref>(key), text);
  }
}

const Texts::Text* find_text(const RuleSet& rules, Ref definition, std::string_view key, std::string_view language) {
  const auto& texts = rules.shared<Texts>().texts;
  for (std::string tag = language_tag(language);; tag.resize(tag.find('-') == tag.npos ? 0 : tag.rfind('-'))) {
    const auto found = texts.find({definition, std::string(key), tag});
    if (found != texts.end() && !found->second.written.empty()) return &found->second;
    if (tag.empty()) return nullptr;
  }
}

}  // namespace

void install_texts(Registry& registry) {
  registry.shared<Texts>();
  // After all else, so that nothing which a text reads can change a table or a layout.
  registry.finish_last.push_back(&compile_texts);
}

}  // namespace detail

std::string_view text_of(const Rules& rules, Ref definition, std::string_view key, std::string_view language) {
  const detail::Texts::Text* text = detail::find_text(detail::Access::set(rules), definition, key, language);
  return text == nullptr ? "" : std::string_view(text->written);
}

std::string text_for(const UnitView& unit, Ref definition, std::string_view key, std::string_view language,
                     std::int32_t level) {
  const detail::Sim& sim = detail::Access::sim(unit);
  const detail::ConstUnit reader = detail::Access::unit(unit);
  const detail::Texts::Text* text = detail::find_text(sim.rules, definition, key, language);
  if (text == nullptr) return {};
  detail::Call call{detail::Context::of(reader)};
  std::vector<Number> numbers;
  if (definition.kind == Kind::skill) {
    const Tooltip tooltip = tooltip_of(unit, SkillId::of(definition), level);
    call = detail::skill_call(reader, SkillId::of(definition), static_cast<std::int16_t>(tooltip.level));
    numbers = detail::tooltip_numbers(tooltip, sim.rules.tick_rate);
    call.variables = numbers;
  } else {
    call.context.level =
        static_cast<std::int16_t>(std::clamp<std::int32_t>(level > 0 ? level : unit.level(), 1, INT16_MAX));
  }
  std::string filled;
  for (const auto& [plain, value] : text->parts) {
    filled += plain;
    if (value.given) filled += to_string(detail::evaluate(sim, value, call));
  }
  return filled;
}

std::string_view meta_of(const Rules& rules, Ref definition, std::string_view key) {
  const auto& meta = detail::Access::set(rules).shared<detail::Texts>().meta;
  const auto found = meta.find({definition, std::string(key)});
  return found == meta.end() ? "" : std::string_view(found->second);
}

}  // namespace riposte
