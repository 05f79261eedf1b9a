#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#include "riposte/stored.hpp"

namespace riposte::detail {

/// Writes to PATH.partial, and renames that to PATH once it is complete. A pipe or a device is written directly.
class DraftFile {
 public:
  DraftFile() = default;
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  /// Leaves a draft that was neither committed nor discarded where it is.
  ~DraftFile();

  /// The path is UTF-8. A draft that is there already is kept, and this one gets a longer name.
  [[nodiscard]] Fault open(const std::string& path);
  /// Hands the bytes to the operating system, so that they outlast this process.
  [[nodiscard]] Fault write(std::string_view bytes);
  /// Waits until the disk has all the bytes, and then renames the draft.
  [[nodiscard]] Fault commit();
  void discard();
  /// Empty when it writes directly.
  [[nodiscard]] std::string draft_path() const;

 private:
  bool close();

  std::FILE* file_ = nullptr;
  std::filesystem::path target_;
  std::filesystem::path draft_;
};

/// In the fault of a recording that stopped, the draft's path follows these words.
inline constexpr std::string_view recoverable_from = "; what was written can be recovered from ";

/// Why a file could not be written there, found without changing what is there.
[[nodiscard]] Fault check_writable(const std::string& path);

}  // namespace riposte::detail
