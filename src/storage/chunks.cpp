#include "storage/chunks.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <algorithm>
#include <new>
#include <stdexcept>

#include "core/random.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t chunk_head_size = 21;
constexpr std::size_t chunk_hash_size = 8;
/// A chunk's allowance is this many times its size.
constexpr std::uint64_t most_expansion = 64;
constexpr int compression_level = 6;
constexpr int window_bits = 20;

/// Appends a chunk, and gives its hash, which depends on all chunks before it.
std::uint64_t seal_chunk(ByteWriter& out, std::uint64_t last_hash, const Chunk& chunk, std::uint64_t padding) {
  const std::size_t start = out.bytes.size();
  out.fixed(static_cast<std::uint8_t>(chunk.kind), 1);
  for (const std::uint64_t number : {std::uint64_t{chunk.records}, std::uint64_t{chunk.steps},
                                     std::uint64_t{chunk.raw_size}, std::uint64_t{chunk.compressed.size()}, padding}) {
    out.fixed(number, 4);
  }
  out.bytes.append(chunk.compressed).append(static_cast<std::size_t>(padding), '\0');
  const std::uint64_t hash = mix(last_hash, hash_text(std::string_view(out.bytes).substr(start)));
  out.fixed(hash, chunk_hash_size);
  return hash;
}

std::string last_chunk(std::uint64_t last_hash, Chunk::Kind kind) {
  ByteWriter out;
  seal_chunk(out, last_hash, {kind}, 0);
  return out.bytes;
}

std::shared_ptr<ZSTD_CCtx> new_compressor() {
  std::shared_ptr<ZSTD_CCtx> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (!context) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog, window_bits);
  return context;
}

/// Ends a block, so that the next bytes get statistics of their own.
void compress(ZSTD_CCtx* context, std::string_view bytes, std::string& into) {
  ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
  for (std::size_t left = 1; left != 0 || in.pos != in.size;) {
    const std::size_t start = into.size();
    into.resize(start + ZSTD_compressBound(bytes.size()));
    ZSTD_outBuffer out{into.data(), into.size(), start};
    left = ZSTD_compressStream2(context, &out, &in, ZSTD_e_flush);
    if (ZSTD_isError(left) != 0) throw std::bad_alloc();
    into.resize(out.pos);
  }
}

}  // namespace

void FileHeader::write_header(ByteWriter& out) const {
  out.bytes += file_magic;
  out.fixed(format, 4);
  out.fixed(simulation, 4);
  out.fixed(rules_hash, 8);
}

Fault FileHeader::read_header(std::string_view bytes) {
  if (bytes.empty()) return {"it is empty"};
  if (!file_magic.starts_with(bytes.substr(0, file_magic.size()))) return {"it is not a Riposte replay or saved world"};
  if (bytes.size() < size) return {"it is truncated: its header is incomplete"};
  ByteReader in(bytes.substr(file_magic.size()));
  format = static_cast<std::uint32_t>(in.fixed(4));
  simulation = static_cast<std::uint32_t>(in.fixed(4));
  rules_hash = in.fixed(8);
  if (format >= 1 && format <= format_version) return {};
  return {fmt::format("it has format version {}, and this build reads versions up to {}", format, format_version)};
}

Fault FileHeader::check_simulation() const {
  if (simulation <= simulation_version) return {};
  return {fmt::format("it has simulation version {}, and this build has version {}", simulation, simulation_version)};
}

ChunkWriter::ChunkWriter(const FileHeader& header) {
  header.write_header(out);
  hash_ = hash_text(out.bytes);
}

void ChunkWriter::add(Chunk chunk, std::span<const ByteWriter> parts, std::uint64_t values) {
  if (chunk.kind == Chunk::Kind::full) records_ = new_compressor();
  const bool of_records = chunk.kind == Chunk::Kind::full || chunk.kind == Chunk::Kind::more;
  std::string compressed;
  std::uint64_t raw_size = 0;
  if (of_records) {
    for (const ByteWriter& part : parts) {
      ByteWriter text;
      text.text(part.bytes);
      raw_size += text.bytes.size();
      compress(records_.get(), text.bytes, compressed);
    }
  } else {
    const std::string& raw = parts.front().bytes;
    raw_size = raw.size();
    compressed.resize(ZSTD_compressBound(raw.size()));
    const std::size_t size =
        ZSTD_compress(compressed.data(), compressed.size(), raw.data(), raw.size(), compression_level);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    compressed.resize(size);
  }
  if (std::max<std::uint64_t>(raw_size, compressed.size()) > UINT32_MAX)
    throw std::length_error("the world is too large to store");
  chunk.raw_size = static_cast<std::uint32_t>(raw_size);
  chunk.compressed = compressed;
  const std::uint64_t size = chunk_head_size + compressed.size() + chunk_hash_size;
  const std::uint64_t least_size = std::max({raw_size, values, std::uint64_t{chunk.records}}) / most_expansion + 1;
  hash_ = seal_chunk(out, hash_, chunk, least_size - std::min(size, least_size));
}

std::string ChunkWriter::ending() const { return last_chunk(hash_, Chunk::Kind::end); }

ChunkList::ChunkList(std::string_view bytes) {
  std::uint64_t hash = hash_text(bytes.substr(0, FileHeader::size));
  for (std::size_t at = FileHeader::size;;) {
    ByteReader in(bytes.substr(at));
    const auto fixed32 = [&] { return static_cast<std::uint32_t>(in.fixed(4)); };
    Chunk chunk{static_cast<Chunk::Kind>(in.fixed(1)), fixed32(), fixed32(), fixed32()};
    const std::uint32_t compressed_size = fixed32();
    const std::uint64_t size = chunk_head_size + std::uint64_t{compressed_size} + fixed32();
    if (in.failed() || size + chunk_hash_size > bytes.size() - at) {
      fault = {"it is truncated: it stops before its end"};
      return;
    }
    chunk.compressed = in.rest().substr(0, compressed_size);
    chunk.allowance = (size + chunk_hash_size) * most_expansion;
    hash = mix(hash, hash_text(bytes.substr(at, static_cast<std::size_t>(size))));
    at += static_cast<std::size_t>(size) + chunk_hash_size;
    if (ByteReader(bytes.substr(at - chunk_hash_size)).fixed(chunk_hash_size) != hash) {
      fault = {"it is corrupt: a checksum does not match"};
    } else if (std::max(chunk.raw_size, chunk.records) > chunk.allowance || chunk.kind > Chunk::Kind::cut) {
      fault = {"it is malformed: a chunk is of no known kind, or expands to more than its size allows"};
    } else if (chunk.kind >= Chunk::Kind::end && at != bytes.size()) {
      fault = {"it is corrupt: it goes on past its end"};
      if (good_size != 0) good_size = at;
      good_ending.clear();
    }
    recovered = chunk.kind == Chunk::Kind::cut;
    if (fault || chunk.kind >= Chunk::Kind::end) return;
    chunks.push_back(chunk);
    if (chunk.records == 0) continue;
    good_size = at;
    good_ending = last_chunk(hash, Chunk::Kind::cut);
  }
}

std::optional<std::string_view> ChunkReader::expand(const Chunk& chunk) {
  if (!context_) context_.reset(ZSTD_createDCtx(), ZSTD_freeDCtx);
  if (!context_) throw std::bad_alloc();
  if (chunk.kind != Chunk::Kind::more) {
    ZSTD_DCtx_reset(context_.get(), ZSTD_reset_session_only);
    // One call to zstd compresses a head, with a window of up to 2 MiB at this level.
    ZSTD_DCtx_setParameter(context_.get(), ZSTD_d_windowLogMax, window_bits + 1);
  }
  // The spare byte shows when there is more than the chunk says.
  raw_.resize(std::size_t{chunk.raw_size} + 1);
  ZSTD_inBuffer in{chunk.compressed.data(), chunk.compressed.size(), 0};
  ZSTD_outBuffer out{raw_.data(), raw_.size(), 0};
  if (ZSTD_isError(ZSTD_decompressStream(context_.get(), &out, &in)) != 0) return {};
  if (in.pos != in.size || out.pos != chunk.raw_size) return {};
  return std::string_view(raw_.data(), out.pos);
}

}  // namespace riposte::detail
