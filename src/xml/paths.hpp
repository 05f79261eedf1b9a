#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "riposte/rules.hpp"

namespace riposte::detail {

/// Where a load gets its files: the disk, or the host's `LoadOptions::read_file`. Paths are UTF-8.
class FileSource {
 public:
  explicit FileSource(const LoadOptions& options) : options_(options) {}

  /// The path of an include that is written in `from`. Either slash separates folders.
  [[nodiscard]] std::string resolve(const std::string& from, std::string_view written) const;
  /// Without "." and "..", whatever is on the disk.
  [[nodiscard]] static std::string tidy(const std::string& path);
  /// The same for all paths to one file.
  [[nodiscard]] std::string identity(const std::string& path) const;
  /// From the disk, it reads little more than the limit on a file's size. An `included` file must be a regular one,
  /// because reading a pipe or a device could take for ever.
  [[nodiscard]] std::optional<std::string> read(const std::string& path, bool included, std::string& problem) const;

 private:
  const LoadOptions& options_;
};

}  // namespace riposte::detail
