#include "xml/paths.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "xml/limits.hpp"

namespace riposte::detail {
namespace {

/// Empty when the system cannot hold the text as a path.
std::filesystem::path native_path(std::string_view utf8) {
  try {
    return {std::u8string(utf8.begin(), utf8.end())};
  } catch (const std::system_error&) {
    return {};
  }
}

std::string path_text(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

}  // namespace

std::string FileSource::resolve(const std::string& from, std::string_view written) const {
  std::string forward(written);
  std::replace(forward.begin(), forward.end(), '\\', '/');
  const std::string joined = path_text(native_path(from).parent_path() / native_path(forward));
  // After a symbolic link, ".." does not undo the step before it.
  return identity(tidy(joined)) == identity(joined) ? tidy(joined) : joined;
}

std::string FileSource::tidy(const std::string& path) { return path_text(native_path(path).lexically_normal()); }

std::string FileSource::identity(const std::string& path) const {
  if (!options_.read_file) {
    std::error_code failure;
    const std::filesystem::path real = std::filesystem::canonical(native_path(path), failure);
    if (!failure) return path_text(real);
  }
  return tidy(path);
}

std::optional<std::string> FileSource::read(const std::string& path, bool included, std::string& problem) const {
  problem = "there is no such file";
  if (options_.read_file) return options_.read_file(path);

  using std::filesystem::file_type;
  std::error_code failure;
  const file_type type = std::filesystem::status(native_path(path), failure).type();
  if (type == file_type::not_found) return {};
  if (type == file_type::directory || (included && !failure && type != file_type::regular)) {
    problem = type == file_type::directory ? "it is a folder" : "it is not a regular file";
    return {};
  }
  problem = "it cannot be opened or read";
  std::ifstream file(native_path(path), std::ios::binary);
  if (!file) return {};
  constexpr std::size_t chunk = std::size_t{1} << 16U;
  std::string bytes;
  while (file && bytes.size() <= xml_limits::file_bytes) {
    const std::size_t size = bytes.size();
    bytes.resize(size + chunk);
    file.read(bytes.data() + size, chunk);
    bytes.resize(size + static_cast<std::size_t>(file.gcount()));
  }
  if (file.bad()) return {};
  return bytes;
}

}  // namespace riposte::detail
