#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>

#include "riposte/stored.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace riposte {
namespace {

/// With `fresh` it fails on a file that exists, and waits until the disk has the bytes.
std::error_code write_bytes(const std::filesystem::path& path, std::string_view bytes, bool fresh) {
  errno = 0;
#ifdef _WIN32
  if (std::error_code ignored; fresh && exists(path, ignored)) return std::make_error_code(std::errc::file_exists);
  std::FILE* const file = _wfopen(path.c_str(), L"wb");
  const auto synced = [&] { return _commit(_fileno(file)) == 0; };
#else
  std::FILE* const file = std::fopen(path.c_str(), fresh ? "wbx" : "wb");
  const auto synced = [&] { return fsync(fileno(file)) == 0 || errno == EINVAL; };
#endif
  bool written = file != nullptr && (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) &&
                 std::fflush(file) == 0 && (!fresh || synced());
  if (file != nullptr && std::fclose(file) != 0) written = false;
  return written ? std::error_code{} : std::error_code{errno != 0 ? errno : EIO, std::generic_category()};
}

std::error_code replace_file(std::filesystem::path target, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::file_status status = fs::status(target, ignored);
  // Renaming would put a plain file in the place of a pipe, a device or a link.
  if (fs::exists(status) && !fs::is_regular_file(status)) return write_bytes(target, bytes, false);
  if (fs::path real = fs::canonical(target, ignored); !real.empty()) target = std::move(real);

  fs::path draft = target;
  draft += ".partial";
  std::error_code error;
  while ((error = write_bytes(draft, bytes, true)) == std::errc::file_exists) draft += "~";
  if (!error && fs::exists(status)) fs::permissions(draft, status.permissions(), ignored);
  if (!error) fs::rename(draft, target, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

}  // namespace

Fault write_atomically(const std::string& path, std::string_view bytes) {
  const std::error_code error = replace_file(std::u8string(path.begin(), path.end()), bytes);
  return error ? Fault{"cannot write it: " + error.message()} : Fault{};
}

}  // namespace riposte
