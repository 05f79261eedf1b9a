#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "riposte/ids.hpp"

namespace riposte::detail {

[[nodiscard]] constexpr std::uint64_t zigzag(std::int64_t value) {
  return static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
}
[[nodiscard]] constexpr std::int64_t unzigzag(std::uint64_t bits) {
  return static_cast<std::int64_t>(bits >> 1 ^ (0 - (bits & 1)));
}

// Stored values wrap, so that any two have a difference.
[[nodiscard]] constexpr std::int64_t plus(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}
[[nodiscard]] constexpr std::int64_t minus(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}

/// Integers are LEB128, signed ones after zigzag; fixed ones are little-endian.
class ByteWriter {
 public:
  void natural(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) bytes.push_back(static_cast<char>(value | 0x80));
    bytes.push_back(static_cast<char>(value));
  }
  void integer(std::int64_t value) { natural(zigzag(value)); }
  void fixed(std::uint64_t value, std::size_t size);
  void text(std::string_view value);
  void tick(Tick value) { natural(static_cast<std::uint32_t>(value.value)); }

  std::string bytes;
};

/// Keeps its first problem, and gives zeros from then on.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  std::uint64_t natural(std::uint64_t most = UINT64_MAX) {
    const std::uint64_t first = rest_.empty() ? 0x80 : static_cast<std::uint8_t>(rest_.front());
    if (first >= 0x80 || first > most) return long_natural(most);
    rest_.remove_prefix(1);
    return first;
  }
  std::uint32_t natural32() { return static_cast<std::uint32_t>(natural(UINT32_MAX)); }
  std::int64_t integer() { return unzigzag(natural()); }
  std::uint64_t fixed(std::size_t size) {
    if (rest_.size() < size) return fail("it ends too soon"), 0;
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < size; ++i) value |= std::uint64_t{static_cast<std::uint8_t>(rest_[i])} << (8 * i);
    rest_.remove_prefix(size);
    return value;
  }
  std::string_view text();
  Tick tick() { return {static_cast<std::int32_t>(natural(never.value - 1))}; }
  /// The length of a list whose items take a byte or more each.
  std::size_t count();

  void fail(std::string_view why);
  /// Fails unless all was read. True when nothing failed.
  bool finish();
  [[nodiscard]] bool failed() const { return !problem_.empty(); }
  [[nodiscard]] const std::string& problem() const { return problem_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }

 private:
  std::uint64_t long_natural(std::uint64_t most);

  std::string_view rest_;
  std::string problem_;
};

[[nodiscard]] std::uint64_t hash_text(std::string_view bytes);

}  // namespace riposte::detail
