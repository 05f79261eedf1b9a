#include "cli/shared/command.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <system_error>

#include "riposte/stored.hpp"

namespace riposte::cli {
namespace {

std::filesystem::path path_of_utf8(const std::string& text) { return std::u8string(text.begin(), text.end()); }

std::error_code last_file_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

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
  const Fault fault = write_atomically(path, bytes);
  if (fault) complain(path + ": " + fault.reason);
  return !fault;
}

}  // namespace riposte::cli
