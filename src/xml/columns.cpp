#include "xml/columns.hpp"

#include <algorithm>
#include <charconv>

#include "core/suggest.hpp"
#include "core/utf8.hpp"
#include "schema/expressions/literal.hpp"
#include "schema/form_text.hpp"
#include "schema/texts.hpp"
#include "xml/csv.hpp"
#include "xml/limits.hpp"
#include "xml/override.hpp"

namespace riposte::detail {
namespace {

using FieldSort = CellField::Sort;

/// These say which definition an element is, and are no values of it.
bool is_header_attribute(std::string_view name) { return name == "id" || name == "extends" || name == "override"; }

/// Takes ".2" from the end of a title. 0 when it has no such end.
std::size_t take_level(std::string_view& title) {
  const std::size_t dot = title.rfind('.');
  std::size_t level = 0;
  const char* end = title.data() + title.size();
  if (dot == title.npos || std::from_chars(title.data() + dot + 1, end, level).ptr != end) return 0;
  if (level != 0) title = title.substr(0, dot);
  return level;
}

/// The text or meta that a title adds. Any key needs its prefix but the usual two, so that a misspelt title is no text.
std::optional<CellField> new_presentation(std::string_view title, std::optional<FieldSort> sort) {
  const std::size_t dot = sort == FieldSort::meta ? title.npos : title.find('.');
  std::string key(title.substr(0, dot));
  const std::string language = dot == title.npos ? "" : language_tag(title.substr(dot + 1));
  const bool usual = folded_title(key) == "name" || folded_title(key) == "tooltip";
  if (usual && sort != FieldSort::meta) key = folded_title(key);
  if (!sort && usual) sort = FieldSort::text;
  // The key becomes the name of an XML attribute.
  const auto fits = [](unsigned char c) {
    return c >= 0x80 || is_ascii_letter(c) || is_ascii_digit(c) || c == '_' || c == '-' || c == '.';
  };
  const bool good_key = !key.empty() && key != "lang" && std::all_of(key.begin(), key.end(), fits) &&
                        key.find_first_of("0123456789_-.") != 0;
  if ((sort != FieldSort::text && sort != FieldSort::meta) || !good_key) return {};
  if (dot != title.npos && !is_language_tag(language)) return {};
  return CellField{*sort, language.empty() ? key : key + '.' + language};
}

}  // namespace

WrittenFields::WrittenFields(std::span<const SourceElement> layers) {
  const SourceElement* first_own = layers.data();
  for (const SourceElement& layer : layers) first_own = layer.amends ? first_own : &layer;
  for (const SourceElement& layer : layers) {
    // What `--set` gave to an ancestor is inherited like any other value.
    const bool own = &layer >= first_own;
    const auto add = [&](FieldSort sort, std::string_view name, pugi::xml_node node, const char* attribute) {
      const Entry entry{trim_blanks(node.attribute(attribute).value()),
                        own && !node.attribute(override_mark(attribute).c_str()).empty()};
      const auto [place, added] = entries.insert_or_assign({sort, std::string(name)}, entry);
      if (added && sort != FieldSort::attribute && sort != FieldSort::base)
        by_folded_name.emplace(folded_title(name), place->first);
    };
    for (const pugi::xml_attribute attribute : layer.node.attributes()) {
      if (is_editor_attribute(attribute.name()) || is_header_attribute(attribute.name())) continue;
      add(FieldSort::attribute, attribute.name(), layer.node, attribute.name());
    }
    for (const pugi::xml_node child : layer.node.children()) {
      const std::string_view value = number_name(child, value_child);
      const std::string_view base = number_name(child, base_child);
      if (!value.empty()) add(FieldSort::value, value, child, value_child.value);
      if (!base.empty()) add(FieldSort::base, base, child, base_child.value);
      ++nodes_read;
      const bool is_text = local_name(child) == "Text";
      if (!is_text && local_name(child) != "Meta") continue;
      const std::string language = is_text ? language_tag(trim_blanks(child.attribute("lang").value())) : "";
      for (const pugi::xml_attribute attribute : child.attributes()) {
        const std::string key = attribute.name();
        if (is_editor_attribute(key) || (is_text && key == "lang")) continue;
        add(is_text ? FieldSort::text : FieldSort::meta, language.empty() ? key : key + '.' + language, child,
            attribute.name());
      }
    }
  }
}

ColumnTitles::ColumnTitles(const RuleSet& rules, const SchemaElement& element) : element_(element) {
  const auto add = [&](FieldSort sort, std::string_view name) {
    by_folded_name_.emplace(folded_title(name), CellField{sort, std::string(name)});
  };
  for (const SchemaAttribute& attribute : element.attributes) {
    if (!is_header_attribute(attribute.name)) add(FieldSort::attribute, attribute.name);
  }
  if (find_element(element.children, base_child.element) == nullptr) return;
  for (const AttributeId attribute : rules.all<AttributeId>()) add(FieldSort::base, rules.name(attribute));
}

std::string_view ColumnTitles::prefix_of(FieldSort sort) const {
  switch (sort) {
    case FieldSort::value: return value_child.element;
    case FieldSort::base: return base_child.element;
    case FieldSort::text: return "Text";
    case FieldSort::meta: return "Meta";
    case FieldSort::attribute: break;
  }
  return element_.name;
}

/// Sorted. Those that are spelt exactly so, or else those that differ only in case.
std::vector<CellField> ColumnTitles::matches(std::string_view name, std::optional<FieldSort> sort,
                                             const WrittenFields& written) const {
  std::vector<CellField> found;
  for (const auto* known : {&written.by_folded_name, &by_folded_name_}) {
    for (auto [each, end] = known->equal_range(folded_title(name)); each != end; ++each) {
      if (sort.value_or(each->second.sort) == each->second.sort) found.push_back(each->second);
    }
  }
  const auto differs = [&](const CellField& field) { return field.name != name; };
  if (!std::all_of(found.begin(), found.end(), differs)) std::erase_if(found, differs);
  std::sort(found.begin(), found.end());
  return found;
}

std::optional<Column> ColumnTitles::resolve(std::string_view title, const WrittenFields& written,
                                            std::string& problem) const {
  std::string_view name = title;
  std::optional<FieldSort> sort;
  for (const FieldSort each :
       {FieldSort::value, FieldSort::base, FieldSort::attribute, FieldSort::text, FieldSort::meta}) {
    if (!folded_title(title).starts_with(folded_title(prefix_of(each)) + ':')) continue;
    sort = each;
    name = trim_blanks(title.substr(title.find(':') + 1));
  }
  std::vector<CellField> found = matches(name, sort, written);
  if (const auto added = found.empty() ? new_presentation(name, sort) : std::nullopt) found.push_back(*added);
  const std::size_t level = found.empty() ? take_level(name) : 0;
  if (level != 0) found = matches(name, sort, written);
  if (found.empty() && sort == FieldSort::value && find_element(element_.children, value_child.element) != nullptr) {
    found.push_back({FieldSort::value, std::string(name)});
  }

  const auto other =
      std::find_if(found.begin(), found.end(), [&](const auto& each) { return each.name != found[0].name; });
  if (found.empty()) {
    std::vector<std::string_view> known;
    for (const auto* fields : {&written.by_folded_name, &by_folded_name_}) {
      for (const auto& [folded, field] : *fields) known.emplace_back(field.name);
    }
    problem = "unknown column " + in_quotes(title) + did_you_mean(name, known);
  } else if (other != found.end()) {
    problem = "column " + in_quotes(title) + " may mean " + in_quotes(found[0].name) + " or " + in_quotes(other->name);
  } else if (level != 0 && !is_numeric(found[0])) {
    problem = in_quotes(found[0].name) + " cannot vary by level";
  } else if (level > xml_limits::table_levels) {
    problem = "a table has at most the limit of " + std::to_string(xml_limits::table_levels) + " levels";
  } else {
    return Column{found[0], level};
  }
  return {};
}

std::string ColumnTitles::title_of(const CellField& field, const WrittenFields& written) const {
  std::string ignored;
  const std::optional<Column> bare = resolve(field.name, written, ignored);
  const bool reserved = folded_title(field.name) == "id" || field.name.starts_with('#');
  // With its prefix, a column of texts can also add the text to a definition that lacks it.
  const bool adds =
      (field.sort != FieldSort::text && field.sort != FieldSort::meta) || new_presentation(field.name, {}) == field;
  return bare && bare->field == field && !reserved && adds ? field.name
                                                           : std::string(prefix_of(field.sort)) + ':' + field.name;
}

bool ColumnTitles::is_numeric(const CellField& field) const {
  if (field.sort != FieldSort::attribute) return field.sort == FieldSort::value || field.sort == FieldSort::base;
  return std::any_of(element_.attributes.begin(), element_.attributes.end(), [&](const SchemaAttribute& each) {
    return each.name == field.name && (each.type == ValueType::integer || each.type == ValueType::number ||
                                       each.type == ValueType::expression || each.type == ValueType::time);
  });
}

std::vector<std::string> levels_of(std::string_view text) {
  if (text.empty()) return {};
  if (text.starts_with('{')) return {std::string(text)};
  const auto unit_of = [](std::string_view time) { return time.substr(time.find_last_not_of("mst") + 1); };
  std::vector<std::string> levels;
  for (const std::string_view part : split_levels(text)) {
    std::string ignored;
    const std::optional<Number> number = parse_number(part, ignored);
    if (number && unit_of(text).empty()) {
      levels.push_back(to_string(*number));
    } else {
      levels.push_back(std::string(part).append(read_decimal(part) ? unit_of(text) : ""));
    }
  }
  while (levels.size() > 1 && levels.back() == levels[levels.size() - 2]) levels.pop_back();
  return levels;
}

}  // namespace riposte::detail
