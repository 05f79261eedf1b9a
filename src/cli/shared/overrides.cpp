#include "cli/shared/overrides.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "core/suggest.hpp"
#include "schema/rule_set.hpp"
#include "sim/access.hpp"
#include "systems/skills/skill.hpp"
#include "xml/paths.hpp"

namespace riposte::cli {
namespace {

/// Empty unless the id with which the place starts is misspelt.
std::string suggest_id(const Rules& rules, std::string_view place) {
  std::string_view id = place.substr(0, std::min(place.find('/'), place.rfind('.')));
  id.remove_prefix(id.find(':') + 1);
  std::vector<std::string_view> known;
  for (const Kind kind : detail::declared_kinds) {
    if (rules.find(kind, id)) return "";
    detail::Access::set(rules).list_names(kind, known);
  }
  return detail::did_you_mean(id, known);
}

/// The elements that one override reached, each as `file:line`.
struct PlacesReached {
  std::vector<std::string> elements;
  std::vector<std::string> amendments;
  [[nodiscard]] bool is_ambiguous() const { return elements.size() > 1; }
};

/// Whether the place is a number that its definition has, or for a base could have, whatever gives it.
bool is_known_number(const Rules& rules, std::string_view place) {
  const std::optional<detail::NumberPlace> number = detail::number_place(place);
  if (!number) return false;
  if (number->is_base) return static_cast<bool>(rules.find<AttributeId>(number->name));
  const auto skill = rules.find<SkillId>(number->head.substr(number->head.find(':') + 1));
  if (!skill) return false;
  const std::vector<detail::SkillValue>& values = detail::Access::set(rules)[skill].values;
  return std::any_of(values.begin(), values.end(), [&](const auto& value) { return value.name == number->name; });
}

void report_override(const std::string& file, const std::string& setting, const detail::Override& override,
                     const PlacesReached& reached, LoadResult& loaded) {
  const std::vector<std::string>& places = reached.elements.empty() ? reached.amendments : reached.elements;
  if (!loaded.rules && !places.empty()) {
    const bool list = override.value.find(',') != std::string::npos;
    loaded.diagnostics.push_back(
        {places.front(), 0, 0,
         "note: changed by --set " + setting + (list ? "; to compare values in a sweep, repeat --set" : "")});
  } else if (loaded.rules && places.empty()) {
    loaded.diagnostics.push_back(
        {file, 0, 0,
         "--set " + setting + " names no element of these rules" + suggest_id(*loaded.rules, override.place)});
  }
}

}  // namespace

Option set_option(std::vector<std::string>& into) {
  return {"--set", &into, "Change an attribute, as in bolt/Damage.amount=90", "PLACE=VALUE"};
}

std::optional<detail::Override> parse_override(const std::string& text, std::string& problem) {
  const std::string place = text.substr(0, text.find('='));
  const std::size_t dot = place.rfind('.');
  if (place != text && dot != place.npos && dot != 0 && dot + 1 != place.size() &&
      text.find_first_of("\r\n") == text.npos) {
    return detail::Override{place, text.substr(place.size() + 1)};
  }
  problem = fmt::format("--set \"{}\" is not one line of the form bolt.cooldown=8s", text);
  return {};
}

LoadResult load_overridden(const std::string& file, const std::vector<std::string>& settings,
                           const LoadOptions& options) {
  if (settings.empty()) return load_rules(file, options);
  std::vector<detail::Override> overrides;
  for (const std::string& setting : settings) {
    std::string problem;
    const std::optional<detail::Override> parsed = parse_override(setting, problem);
    for (const detail::Override& earlier : overrides) {
      if (parsed && parsed->place == earlier.place)
        problem = "--set " + earlier.place + " is given twice; only a sweep compares values";
    }
    if (!parsed || !problem.empty()) return {{}, {{file, 0, 0, problem}}};
    overrides.push_back(*parsed);
  }

  std::vector<PlacesReached> reached(overrides.size());
  LoadOptions editing = options;
  editing.read_file = [&](const std::string& path) {
    std::string problem;
    std::optional<std::string> bytes = detail::FileSource(options).read(path, path != file, problem);
    std::vector<std::vector<detail::OverrideMatch>> found(overrides.size());
    if (bytes) bytes = detail::apply_overrides(*bytes, overrides, found);
    for (std::size_t i = 0; i < found.size(); ++i) {
      for (const auto [line, amends] : found[i]) {
        (amends ? reached[i].amendments : reached[i].elements).push_back(fmt::format("{}:{}", path, line));
      }
    }
    return bytes;
  };
  LoadResult loaded = load_rules(file, editing);
  bool adds = false;
  for (std::size_t i = 0; loaded.rules && i < overrides.size(); ++i) {
    overrides[i].adds = reached[i].elements.empty() && reached[i].amendments.empty() &&
                        is_known_number(*loaded.rules, overrides[i].place);
    adds = adds || overrides[i].adds;
  }
  if (adds) {
    reached.assign(overrides.size(), {});
    loaded = load_rules(file, editing);
  }

  // An override that fits several elements breaks some of them, and those errors would mislead.
  LoadResult ambiguous;
  const std::size_t from_files = loaded.diagnostics.size();
  for (std::size_t i = 0; i < overrides.size(); ++i) {
    report_override(file, settings[i], overrides[i], reached[i], loaded);
    if (!reached[i].is_ambiguous()) continue;
    ambiguous.diagnostics.push_back(
        {file, 0, 0,
         fmt::format("--set {} names {} elements ({}); choose one with Element:ID or ID/Element[2]", settings[i],
                     reached[i].elements.size(), fmt::join(reached[i].elements, ", "))});
  }
  if (loaded.diagnostics.size() != from_files) loaded.rules.reset();
  return ambiguous.diagnostics.empty() ? loaded : ambiguous;
}

}  // namespace riposte::cli
