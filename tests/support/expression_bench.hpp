#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/access.hpp"
#include "sim/evaluate.hpp"
#include "support/play.hpp"

namespace riposte::test {

/// Compiles and runs text against two units, `self` and `target`, with a scope in which scripts can create variables.
class ExpressionBench final : public detail::Scope {
 public:
  ExpressionBench() {
    play.step();
    call.context = detail::Context::of(sim().find(play.id("a")));
    call.context.target = play.id("b");
    call.variables = values_;
  }

  [[nodiscard]] detail::Sim& sim() const { return detail::Access::sim(play.world); }
  [[nodiscard]] detail::RuleSet& rules() const { return const_cast<detail::RuleSet&>(sim().rules); }

  /// The value, or the problem.
  std::string run(std::string_view text, detail::Syntax syntax = detail::Syntax::formula) {
    std::string error;
    const auto expression = detail::compile(text, syntax, rules(), this, error);
    return expression ? to_string(detail::evaluate(sim(), *expression, call)) : error;
  }
  detail::Expr compiled(std::string_view text, detail::Syntax syntax = detail::Syntax::formula) {
    std::string error;
    return detail::compile(text, syntax, rules(), this, error).value();
  }

  std::optional<std::uint16_t> variable(std::string_view name) override {
    const auto found = std::find(names_.begin(), names_.end(), name);
    if (found == names_.end()) return {};
    return static_cast<std::uint16_t>(found - names_.begin());
  }
  std::optional<std::uint16_t> declare(std::string_view name) override {
    if (!variable(name)) names_.emplace_back(name);
    return variable(name);
  }
  void list(std::vector<std::string_view>& names) const override {
    names.insert(names.end(), names_.begin(), names_.end());
  }

  Play play{R"(
    <Flags>Stun Move</Flags>
    <Attribute id="力量" default="12"/>
    <State id="Idle"/>
    <State id="Stunned" flags="Stun" priority="80"/>
    <State id="war-cry" priority="-1"/>
    <Buff id="hero"/>
    <UnitType id="hero" base="Idle"><Base attribute="maxHealth" value="1000"/></UnitType>
    <UnitType id="creep" base="Idle"/>
    <Scenario ticks="10000">
      <Unit id="a" type="hero" team="1"/><Unit id="b" type="creep" team="2" x="300" y="400"/>
      <At tick="0" unit="b"><PushState state="Stunned"/><PushState state="war-cry"/></At>
    </Scenario>)"};
  detail::Call call;

 private:
  std::vector<std::string> names_;
  std::array<Number, 8> values_{};
};

}  // namespace riposte::test
