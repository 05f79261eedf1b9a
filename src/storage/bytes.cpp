#include "storage/bytes.hpp"

#include "core/hash_bytes.hpp"
#include "core/inlining.hpp"

namespace riposte::detail {

void ByteWriter::fixed(std::uint64_t value, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) bytes.push_back(static_cast<char>(value >> (8 * i)));
}

void ByteWriter::text(std::string_view value) {
  natural(value.size());
  bytes += value;
}

std::uint64_t ByteReader::long_natural(std::uint64_t most) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    const std::uint64_t byte = fixed(1);
    value |= (byte & 0x7f) << shift;
    if (byte >= 0x80) continue;
    if (value <= most) return value;
    break;
  }
  fail("a number is out of range");
  return 0;
}

std::size_t ByteReader::count() {
  const std::uint64_t size = natural();
  if (size <= rest_.size()) return static_cast<std::size_t>(size);
  fail("it ends too soon");
  return 0;
}

std::string_view ByteReader::text() {
  const std::size_t size = count();
  const std::string_view value = rest_.substr(0, size);
  rest_.remove_prefix(size);
  return value;
}

RIPOSTE_NOINLINE void ByteReader::fail(std::string_view why) {
  if (!failed()) problem_ = why;
  rest_ = {};
}

bool ByteReader::finish() {
  if (!rest_.empty()) fail("it goes on past its end");
  return !failed();
}

std::uint64_t hash_text(std::string_view bytes) {
  return hash_bytes(std::as_bytes(std::span(bytes.data(), bytes.size())));
}

}  // namespace riposte::detail
