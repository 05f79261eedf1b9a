#pragma once

// Takes a file apart and seals it again, so that a test can change what lies behind its checksums.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "storage/replay_head.hpp"
#include "storage/series.hpp"

namespace riposte::test {

/// For each chunk of a whole file: its kind, its counts and its bytes, uncompressed.
inline std::string unpack_chunks(std::string_view file) {
  detail::ByteWriter out;
  detail::ChunkReader records;
  detail::ChunkReader others;
  for (const detail::Chunk& chunk : detail::ChunkList(file).chunks) {
    out.natural(static_cast<std::uint8_t>(chunk.kind));
    out.natural(chunk.records);
    out.natural(chunk.steps);
    out.text((chunk.records != 0 ? records : others).expand(chunk).value());
  }
  return out.bytes;
}

/// Makes a file whose checksums match, from any bytes.
inline std::string pack_chunks(const detail::FileHeader& header, std::string_view unpacked) {
  using Kind = detail::Chunk::Kind;
  detail::ChunkWriter writer(header);
  bool has_full = false;
  for (detail::ByteReader in(unpacked); !in.rest().empty();) {
    detail::Chunk chunk{static_cast<Kind>(in.natural(static_cast<std::uint8_t>(Kind::more))),
                        static_cast<std::uint32_t>(in.natural(4096)), in.natural32()};
    if (chunk.kind == Kind::more && !has_full) chunk.kind = Kind::full;
    has_full = has_full || chunk.kind == Kind::full;
    detail::ByteReader raw(in.text());
    std::vector<detail::ByteWriter> parts;
    if (chunk.kind < Kind::full) parts.push_back({std::string(raw.rest())});
    while (chunk.kind >= Kind::full && parts.size() < detail::stream_count) parts.push_back({std::string(raw.text())});
    writer.add(chunk, parts, 1 << 18);
  }
  return writer.out.bytes + writer.ending();
}

/// The same file after `edit(detail::ReplayHead&)`.
template <class Edit>
std::string with_head(std::string_view file, Edit edit) {
  detail::ReplayHead head;
  static_cast<void>(head.read_header(file));
  const std::string unpacked = unpack_chunks(file);
  detail::ByteReader in(std::string_view(unpacked).substr(3));
  detail::ByteReader old_head(in.text());
  head.read(old_head, head.format);
  edit(head);
  detail::ByteWriter new_head;
  head.write(new_head);
  detail::ByteWriter out{unpacked.substr(0, 3)};
  out.text(new_head.bytes);
  return pack_chunks(head, out.bytes.append(in.rest()));
}

}  // namespace riposte::test
