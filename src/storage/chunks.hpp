#pragma once

// A file of format 2 is a header and a chain of compressed, checked chunks. docs/formats.md has the bytes.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "riposte/stored.hpp"
#include "storage/bytes.hpp"

struct ZSTD_CCtx_s;
struct ZSTD_DCtx_s;

namespace riposte::detail {

inline constexpr std::string_view file_magic = "RIPOSTE\n";

/// The start of a file of any format.
struct FileHeader {
  static constexpr std::size_t size = 24;
  std::uint32_t format = format_version;
  std::uint32_t simulation = simulation_version;
  std::uint64_t rules_hash = 0;

  void write_header(ByteWriter& out) const;
  /// Refuses what is not a Riposte file, and a format that is later than this build's.
  [[nodiscard]] Fault read_header(std::string_view bytes);
  /// Refuses a later simulation, whose states this build may not understand.
  [[nodiscard]] Fault check_simulation() const;
};

struct Chunk {
  enum class Kind : std::uint8_t {
    head,
    names,
    full,  ///< records, of which the first is the whole state
    more,  ///< records that go on from the last chunk's
    end,
    cut,  ///< the end of a file that was recovered
  };
  Kind kind{};
  std::uint32_t records = 0;
  std::uint32_t steps = 0;
  std::uint32_t raw_size = 0;
  std::string_view compressed{};
  /// The most bytes, and the most values and records, that it may expand to.
  std::uint64_t allowance = 0;
};

/// Builds a file's bytes.
class ChunkWriter {
 public:
  explicit ChunkWriter(const FileHeader& header);
  /// Compresses the parts, and pads the chunk until its allowance covers them and `values`.
  void add(Chunk chunk, std::span<const ByteWriter> parts, std::uint64_t values = 0);
  /// What makes the bytes so far a whole file.
  [[nodiscard]] std::string ending() const;

  ByteWriter out;  ///< the caller may take bytes out of it

 private:
  std::uint64_t hash_;
  std::shared_ptr<ZSTD_CCtx_s> records_;  ///< its frame lasts from one full state to the next
};

/// The chunks that pass their checks, up to the first that does not.
struct ChunkList {
  std::vector<Chunk> chunks;  ///< without the end
  bool recovered = false;
  Fault fault;  ///< set unless the file is whole
  /// The size of the part that ends with the last good chunk of records, or 0; and what would make that a whole file.
  std::size_t good_size = 0;
  std::string good_ending;

  /// The chunks point into the bytes, whose header has been read.
  explicit ChunkList(std::string_view bytes);
};

class ChunkReader {
 public:
  /// Empty on failure. A chunk of the kind `more` must follow the one before it. The result lasts until the next call.
  [[nodiscard]] std::optional<std::string_view> expand(const Chunk& chunk);

 private:
  std::shared_ptr<ZSTD_DCtx_s> context_;
  std::vector<char> raw_;
};

}  // namespace riposte::detail
