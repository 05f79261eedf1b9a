#include "xml/file_set.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/suggest.hpp"
#include "core/utf8.hpp"
#include "schema/form_file.hpp"
#include "xml/encoding.hpp"
#include "xml/limits.hpp"
#include "xml/override.hpp"
#include "xml/xml_form.hpp"

namespace riposte::detail {

void FileSet::read_first(const std::string& path, std::optional<std::string_view> bytes) {
  std::string problem;
  const std::optional<std::string> stored = bytes ? std::nullopt : source_.read(path, false, problem);
  if (stored) bytes = *stored;
  if (bytes && !scenario_.empty() && bytes->size() <= xml_limits::file_bytes) {
    // The choice is written into the text, so that `RuleSet::sources` load the same scenario again.
    std::vector<std::vector<OverrideMatch>> found(1);
    read(path, apply_overrides(*bytes, {{".scenario", scenario_}}, found), {});
  } else if (bytes) {
    read(path, *bytes, {});
  } else {
    reading_.rules.files.push_back(path);
    reading_.error({}, "cannot read the file: " + problem);
  }
}

std::uint16_t FileSet::add_file(const std::string& path, std::string_view bytes, Where included_at) {
  reading_.rules.files.push_back(path);
  keep_source(path, bytes);
  bytes_ += bytes.size();
  if (bytes_ > xml_limits::total_bytes) {
    reading_.stop(included_at,
                  "together, the files pass the limit of " + std::to_string(xml_limits::total_bytes >> 20U) + " MiB");
  } else if (reading_.rules.files.size() > xml_limits::files) {
    reading_.stop(included_at, "more than the limit of " + std::to_string(xml_limits::files) + " files are included");
  }
  return static_cast<std::uint16_t>(reading_.rules.files.size() - 1);
}

void FileSet::read(const std::string& path, std::string_view bytes, Where included_at) {
  const std::uint16_t file = add_file(path, bytes, included_at);
  const Document& document = reading_.documents.emplace_back(bytes);
  SourceElement root{&document, file, document.root()};
  for (const Document::Problem& problem : document.problems()) reading_.error(root.where(problem.at), problem.message);
  if (file != 0 && !document.problems().empty()) reading_.broken_include = true;

  element_count_ += document.elements();
  if (element_count_ > xml_limits::elements) {
    reading_.stop(included_at,
                  "together, the files pass the limit of " + std::to_string(xml_limits::elements) + " elements");
  }
  const std::string identity = source_.identity(path);
  seen_.insert(identity);
  if (!root.node || !read_root(root)) {
    reading_.names_missing = true;
    return;
  }
  if (file == 0) first = root;

  open_.push_back({identity, path});
  for (const pugi::xml_node node : root.node.children()) {
    if (node.type() != pugi::node_element || reading_.stopped()) continue;
    const SourceElement child = root.with(node);
    if (child.name() == "Include" || (root.in_tree_file() && child.name() == "include")) {
      include(child);
    } else if (child.name() == "TreeNodesModel") {
      read_port_defaults(child);
    } else {
      if (child.name() == "Table") read_table(child);
      elements.push_back(child);
    }
  }
  open_.pop_back();
}

void FileSet::read_port_defaults(const SourceElement& model) {
  for (const pugi::xml_node tree : model.node.children("SubTree")) {
    for (const pugi::xml_node port : tree.children()) {
      if (trim_blanks(port.attribute("default").value()).empty()) continue;
      reading_.port_defaults[trim_blanks(tree.attribute("ID").value())].insert_or_assign(
          trim_blanks(port.attribute("name").value()), model.with(port));
    }
  }
}

void FileSet::keep_source(const std::string& path, std::string_view bytes) {
  auto& sources = reading_.rules.sources;
  const std::string tidy = FileSource::tidy(path);
  if (kept_.insert(tidy).second) sources.emplace_back(sources.empty() ? path : tidy, bytes);
}

bool FileSet::read_root(SourceElement& root) {
  XmlForm form(reading_, {&root, 1});
  if (root.name() == "Riposte") {
    RulesHeader header;
    header.describe(form);
    root.format = header.format;
    std::int32_t& tick_rate = reading_.rules.tick_rate;
    if (root.file == 0) tick_rate = header.tick_rate;
    if (root.file == 0) reading_.rules.scenario = header.scenario;
    if (header.has_tick_rate && header.tick_rate != tick_rate) {
      form.error("tickRate is " + std::to_string(header.tick_rate) + " here, but " + std::to_string(tick_rate) +
                     " in " + reading_.rules.files.front(),
                 "tickRate");
    }
  } else if (root.in_tree_file()) {
    TreesHeader header;
    header.describe(form);
    if (root.file == 0) main_tree = header.main_tree;
  } else {
    constexpr std::array<std::string_view, 2> roots{"Riposte", "root"};
    form.error("the root element is <" + std::string(root.name()) +
               ">, but must be <Riposte>, or <root> for behaviour trees" + did_you_mean(root.name(), roots));
    return false;
  }
  form.check_attributes();
  refuse_text(reading_, root);
  return true;
}

void FileSet::include(const SourceElement& line) {
  XmlForm form(reading_, {&line, 1});
  IncludeLine written;
  written.describe(form);
  form.check_attributes();
  form.check_children();
  if (written.path.empty()) {
    reading_.names_missing = true;
    return;
  }

  const std::string path = source_.resolve(open_.back().path, written.path);
  const std::string identity = source_.identity(path);
  auto step = std::find_if(open_.begin(), open_.end(), [&](const OpenFile& file) { return file.identity == identity; });
  if (step != open_.end()) {
    std::string cycle;
    for (; step != open_.end(); ++step) cycle += step->path + " -> ";
    form.error("this include makes a cycle: " + cycle + path, "path");
    return;
  }
  // A host's `read_file` cannot tell that two paths lead to one file, so the second path is kept as an empty file.
  if (seen_.contains(identity)) return keep_source(path, "<Riposte/>");

  const Where at = form.where("path");
  std::string problem;
  if (open_.size() > xml_limits::include_depth) {
    reading_.stop(at, "includes are nested deeper than the limit of " + std::to_string(xml_limits::include_depth));
  } else if (const std::optional<std::string> bytes = source_.read(path, true, problem)) {
    read(path, *bytes, at);
  } else {
    reading_.names_missing = true;
    reading_.error(at, "cannot include \"" + path + "\": " + problem);
  }
}

void FileSet::read_table(const SourceElement& line) {
  XmlForm form(reading_, {&line, 1});
  TableLine written;
  written.describe(form);
  form.check_attributes();
  form.check_children();
  if (written.path.empty() || written.of.empty()) return;
  const std::string path = source_.resolve(open_.back().path, written.path);
  std::string problem;
  std::optional<std::string> bytes = source_.read(path, true, problem);
  if (bytes && bytes->size() > xml_limits::file_bytes) {
    problem = "it is larger than the limit of " + std::to_string(xml_limits::file_bytes >> 20U) + " MiB";
    bytes.reset();
  }
  if (!bytes) {
    reading_.broken_include = true;
    return form.error("cannot read the table \"" + path + "\": " + problem, "path");
  }
  const std::uint16_t file = add_file(path, *bytes, form.where("path"));
  DecodedText decoded = decode_sheet(*bytes, written.encoding);
  if (decoded.problem.empty()) {
    reading_.tables[line.node] = {written.of, form.where("of"), file, std::move(decoded.text)};
    return;
  }
  reading_.broken_include = true;
  const auto row = static_cast<std::uint32_t>(1 + std::count(decoded.text.begin(), decoded.text.end(), '\n'));
  reading_.error({row, 1, file}, decoded.problem);
}

}  // namespace riposte::detail
