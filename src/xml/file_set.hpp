#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "xml/paths.hpp"
#include "xml/reading.hpp"

namespace riposte::detail {

/// A file and all that it includes. It reads their root elements, and so sets the tick rate.
class FileSet {
 public:
  FileSet(Reading& reading, const LoadOptions& options)
      : reading_(reading), source_(options), scenario_(options.scenario) {}

  void read_first(const std::string& path, std::optional<std::string_view> bytes);

  /// The children of all roots, with each file's in the place of its first include.
  std::vector<SourceElement> elements;
  /// The root of the first file, if it could be read.
  std::optional<SourceElement> first;
  /// The first file's `main_tree_to_execute`.
  std::string main_tree;

 private:
  struct OpenFile {
    std::string identity;
    std::string path;
  };

  void read(const std::string& path, std::string_view bytes, Where included_at);
  /// Gives the file its number, and counts it against the limits.
  std::uint16_t add_file(const std::string& path, std::string_view bytes, Where included_at);
  void keep_source(const std::string& path, std::string_view bytes);
  /// Also sets the root's `format`.
  [[nodiscard]] bool read_root(SourceElement& root);
  void include(const SourceElement& line);
  void read_table(const SourceElement& line);
  void read_port_defaults(const SourceElement& model);

  Reading& reading_;
  FileSource source_;
  std::string scenario_;
  std::set<std::string> seen_;  ///< by `FileSource::identity`
  std::set<std::string> kept_;  ///< the paths in `RuleSet::sources`
  std::vector<OpenFile> open_;
  std::size_t bytes_ = 0;
  std::size_t element_count_ = 0;
};

}  // namespace riposte::detail
