#include "storage/files.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace riposte {
namespace detail {
namespace {

namespace fs = std::filesystem;

Fault cannot_write(std::error_code error = {errno != 0 ? errno : EIO, std::generic_category()}) {
  return {"cannot write it: " + error.message()};
}

fs::path path_from_utf8(const std::string& path) { return std::u8string(path.begin(), path.end()); }

/// With `fresh` it fails on a file that exists.
std::FILE* open_for_writing(const fs::path& path, bool fresh) {
  errno = 0;
#ifdef _WIN32
  if (std::error_code ignored; !fresh || !exists(path, ignored)) return _wfopen(path.c_str(), L"wb");
  errno = EEXIST;
  return nullptr;
#else
  return std::fopen(path.c_str(), fresh ? "wbx" : "wb");
#endif
}

bool sync_to_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0 || errno == EINVAL;
#endif
}

}  // namespace

DraftFile::~DraftFile() { close(); }

bool DraftFile::close() { return file_ == nullptr || std::fclose(std::exchange(file_, nullptr)) == 0; }

Fault DraftFile::open(const std::string& path) {
  std::error_code ignored;
  target_ = path_from_utf8(path);
  if (target_.empty()) return cannot_write(std::make_error_code(std::errc::no_such_file_or_directory));
  const fs::file_status status = fs::status(target_, ignored);
  // Renaming would put a plain file in the place of a pipe, a device or a link.
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_ = open_for_writing(target_, false);
    return file_ != nullptr ? Fault{} : cannot_write();
  }
  if (fs::path real = fs::canonical(target_, ignored); !real.empty()) target_ = std::move(real);
  fs::path draft = target_;
  draft += ".partial";
  while ((file_ = open_for_writing(draft, true)) == nullptr && errno == EEXIST) draft += "~";
  if (file_ == nullptr) return cannot_write();
  draft_ = std::move(draft);
  if (fs::exists(status)) fs::permissions(draft_, status.permissions(), ignored);
  return {};
}

Fault DraftFile::write(std::string_view bytes) {
  errno = 0;
  const bool written =
      bytes.empty() || (std::fwrite(bytes.data(), bytes.size(), 1, file_) == 1 && std::fflush(file_) == 0);
  return written ? Fault{} : cannot_write();
}

Fault DraftFile::commit() {
  errno = 0;
  if ((!draft_.empty() && !sync_to_disk(file_)) || !close()) return cannot_write();
  std::error_code error;
  if (!draft_.empty()) fs::rename(draft_, target_, error);
  return error ? cannot_write(error) : Fault{};
}

void DraftFile::discard() {
  close();
  if (std::error_code ignored; !draft_.empty()) fs::remove(std::exchange(draft_, {}), ignored);
}

std::string DraftFile::draft_path() const {
  const std::u8string text = draft_.u8string();
  return {text.begin(), text.end()};
}

Fault check_writable(const std::string& path) {
  // Opening and closing a pipe would end it for its reader.
  if (std::error_code ignored; fs::is_fifo(path_from_utf8(path), ignored)) return {};
  DraftFile file;
  Fault fault = file.open(path);
  if (!fault && !file.draft_path().empty()) fault = file.write("?");
  file.discard();
  return fault;
}

}  // namespace detail

Fault write_atomically(const std::string& path, std::string_view bytes) {
  detail::DraftFile file;
  Fault fault = file.open(path);
  if (!fault) fault = file.write(bytes);
  if (!fault) fault = file.commit();
  if (fault) file.discard();
  return fault;
}

}  // namespace riposte
