#include "tools/command.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <system_error>

namespace riposte::tools {
namespace {

std::filesystem::path path_of_utf8(const std::string& text) { return std::u8string(text.begin(), text.end()); }

std::error_code last_file_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

std::error_code write_whole_file(const std::filesystem::path& path, std::string_view bytes) {
  errno = 0;
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  return file ? std::error_code{} : last_file_error();
}

}  // namespace

void print(std::string_view text) {
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stdout);
}

void complain(std::string_view line) {
  std::fflush(stdout);
  fmt::print(stderr, "{}\n", line);
}

void complain(std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) complain(to_string(diagnostic));
}

std::optional<Rules> load_or_complain(const std::string& path) {
  LoadResult result = load_rules(path);
  complain(result.diagnostics);
  return std::move(result.rules);
}

std::optional<std::string> read_or_complain(const std::string& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path_of_utf8(path), error)) {
    complain(fmt::format("{}: cannot read it: it is a folder", path));
    return {};
  }
  errno = 0;
  std::ifstream file(path_of_utf8(path), std::ios::binary);
  if (file) return std::string(std::istreambuf_iterator<char>(file), {});
  complain(fmt::format("{}: cannot read it: {}", path, last_file_error().message()));
  return {};
}

bool write_or_complain(const std::string& path, std::string_view bytes) {
  namespace fs = std::filesystem;
  const fs::path target = path_of_utf8(path);
  std::error_code error;
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(target, ignored);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    // Renaming would put a plain file in the place of a link, a pipe or a device.
    error = write_whole_file(target, bytes);
  } else {
    fs::path draft = path_of_utf8(path + ".partial");
    while (fs::exists(draft, ignored)) draft += "~";
    error = write_whole_file(draft, bytes);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
  }
  if (error) complain(fmt::format("{}: cannot write it: {}", path, error.message()));
  return !error;
}

}  // namespace riposte::tools
