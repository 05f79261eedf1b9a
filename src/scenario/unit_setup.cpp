#include "scenario/unit_setup.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "schema/definitions.hpp"
#include "schema/form.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "systems/items/item.hpp"
#include "systems/skills/skill.hpp"

namespace riposte::detail {
namespace {

/// An effect element that no file holds, for which one attribute of another element stands.
class ImpliedEffect final : public Form {
 public:
  using Attributes = std::map<std::string_view, std::string_view>;
  ImpliedEffect(Form& outer, std::string_view written_as, std::string_view element, Attributes attributes)
      : outer_(outer), written_as_(written_as), element_(element), attributes_(std::move(attributes)) {}

  [[nodiscard]] Effect read() { return effect(*rules().registry().find_effect(element_)); }

  void about(std::string_view /*doc*/) override {}
  std::optional<std::string_view> attribute(const AttributeSpec& spec) override {
    return attributes_.contains(spec.name) ? std::optional(attributes_.at(spec.name)) : std::nullopt;
  }
  void other_attributes(const std::function<void(std::string_view, std::string_view)>& /*body*/) override {}
  void each(std::string_view /*element*/, const Body& /*body*/) override {}
  void one(std::string_view /*element*/, const Body& /*body*/) override {}
  void group(Group /*group*/, const Body& /*body*/) override {}
  void expand(Ref /*definition*/, const Body& /*body*/) override {}
  void later(std::function<void(RuleSet&)> check) override { outer_.later(std::move(check)); }
  [[nodiscard]] bool reading() const override { return true; }
  [[nodiscard]] int format() const override { return outer_.format(); }
  [[nodiscard]] std::string_view element() const override { return element_; }
  [[nodiscard]] Where where(std::string_view /*attribute*/) const override { return outer_.where(written_as_); }
  [[nodiscard]] RuleSet& rules() const override { return outer_.rules(); }

 private:
  Form& outer_;
  std::string_view written_as_;
  std::string_view element_;
  Attributes attributes_;
};

/// Splits `name*3`. The count is empty when there is none.
std::pair<std::string_view, std::string_view> name_and_count(std::string_view word) {
  const std::size_t star = word.find('*');
  return {word.substr(0, star), star == word.npos ? "" : word.substr(star + 1)};
}

bool is_count(std::string_view text) {
  return !text.empty() && text.size() < 6 && text.find_first_not_of("0123456789") == text.npos;
}

void require_skill(Form& f, UnitTypeId type, SkillId skill) {
  f.later([type, skill, where = f.where("skillLevels")](RuleSet& rules) {
    const std::vector<SkillId>& owned = rules[type].facet<SkillKit>().skills;
    if (std::find(owned.begin(), owned.end(), skill) != owned.end()) return;
    rules.error(
        where, "unit type " + in_quotes(rules.name(type)) + " does not have the skill " + in_quotes(rules.name(skill)));
  });
}

}  // namespace

EffectList describe_unit_setup(Form& f, UnitTypeId type) {
  EffectList effects;
  const auto levels = f.attribute({"skillLevels", "Levels for skills of its type, as in `bolt*3 nova*1`."});
  for (const std::string_view word : split_names(levels.value_or(""))) {
    const auto [skill, level] = name_and_count(word);
    if (!is_count(level)) {
      f.error(in_quotes(word) + " is not a skill and its level, such as bolt*3", "skillLevels");
      break;
    }
    effects.push_back(ImpliedEffect(f, "skillLevels", "SetSkillLevel", {{"skill", skill}, {"level", level}}).read());
    const SkillId id = SkillId::of(f.rules().find(Kind::skill, skill));
    if (!id) break;
    require_skill(f, type, id);
  }
  const auto items = f.attribute({"items", "Items that it is given; `potion*3` is 3 copies."});
  for (const std::string_view word : split_names(items.value_or(""))) {
    const auto [item, count] = name_and_count(word);
    if (item != word && !is_count(count)) {
      f.error(in_quotes(word) + " is not an item and a count, such as potion*3", "items");
      break;
    }
    effects.push_back(
        ImpliedEffect(f, "items", "GiveItem", {{"item", item}, {"count", count.empty() ? "1" : count}}).read());
    if (!f.rules().find(Kind::skill, item)) break;
    f.later([type, where = f.where("items")](RuleSet& rules) {
      if (item_room(rules[type]).size() == 0)
        rules.error(where, "unit type " + in_quotes(rules.name(type)) + " has no itemSlots");
    });
  }
  const auto buffs = f.attribute({"buffs", "Buffs that it gives itself; `poison*3` has 3 stacks."});
  for (const std::string_view word : split_names(buffs.value_or(""))) {
    const auto [buff, stacks] = name_and_count(word);
    if (buff != word && !is_count(stacks)) {
      f.error(in_quotes(word) + " is not a buff and its stacks, such as poison*3", "buffs");
      break;
    }
    effects.push_back(
        ImpliedEffect(f, "buffs", "ApplyBuff", {{"buff", buff}, {"stacks", stacks.empty() ? "1" : stacks}}).read());
    if (!f.rules().find(Kind::buff, buff)) break;
  }
  return effects;
}

}  // namespace riposte::detail
