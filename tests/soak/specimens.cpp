#include "soak/specimens.hpp"

#include <algorithm>
#include <filesystem>
#include <pugixml.hpp>
#include <set>
#include <sstream>

namespace riposte::test {
namespace {

namespace fs = std::filesystem;

void write_out(pugi::xml_node into, const fs::path& path, std::set<fs::path>& seen) {
  const bool top = seen.empty();
  pugi::xml_document file;
  if (!seen.insert(path.lexically_normal()).second || !file.load_file(path.c_str())) return;
  const pugi::xml_node root = file.document_element();
  if (top) {
    for (const pugi::xml_attribute attribute : root.attributes()) into.append_copy(attribute);
  }
  for (const pugi::xml_node child : root.children()) {
    const std::string_view name = child.name();
    if (name == "Include") {
      write_out(into, path.parent_path() / child.attribute("path").value(), seen);
    } else if (name == "Table") {
      const fs::path sheet = path.parent_path() / child.attribute("path").value();
      into.append_copy(child).attribute("path").set_value(sheet.string().c_str());
    } else if (top || name != "Scenario") {
      into.append_copy(child);
    }
  }
}

std::string printed(const pugi::xml_document& document) {
  std::ostringstream out;
  document.save(out, "", pugi::format_indent | pugi::format_no_declaration);
  return out.str();
}

std::vector<Specimen> gather_specimens() {
  std::vector<Specimen> all;
  for (const char* folder : {"configs", "tests"}) {
    for (const auto& entry : fs::recursive_directory_iterator(fs::path(RIPOSTE_SOURCE_DIR) / folder)) {
      if (entry.path().extension() != ".xml") continue;
      pugi::xml_document document;
      std::set<fs::path> seen;
      write_out(document.append_child("Riposte"), entry.path(), seen);
      if (document.document_element().child("Scenario").empty()) continue;
      all.push_back({entry.path().lexically_relative(RIPOSTE_SOURCE_DIR).generic_string(), printed(document)});
    }
  }
  std::sort(all.begin(), all.end(), [](const Specimen& a, const Specimen& b) { return a.path < b.path; });
  return all;
}

}  // namespace

const std::vector<Specimen>& specimens() {
  static const std::vector<Specimen> all = gather_specimens();
  return all;
}

std::string merge_rules(const std::string& text, const std::string& other) {
  pugi::xml_document ours;
  pugi::xml_document theirs;
  ours.load_string(text.c_str());
  theirs.load_string(other.c_str());
  std::set<std::string> known;
  const auto is_new = [&](pugi::xml_node node, const std::string& name) {
    return known.insert(std::string(node.name()) + " " + name).second;
  };
  // Leaves only the new names in a list such as <Flags>.
  const auto has_news = [&](pugi::xml_node node) {
    if (node.text().empty()) return is_new(node, node.attribute("id").value());
    std::istringstream words(node.text().get());
    std::string kept;
    for (std::string word; words >> word;) kept += is_new(node, word) ? word + " " : "";
    node.text().set(kept.c_str());
    return !kept.empty();
  };
  for (const pugi::xml_node node : ours.document_element().children()) has_news(node);
  for (const pugi::xml_node node : theirs.document_element().children()) {
    if (has_news(node)) ours.document_element().append_copy(node);
  }
  return printed(ours);
}

}  // namespace riposte::test
