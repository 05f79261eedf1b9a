#include "core/packed_words.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "core/inlining.hpp"

namespace riposte::detail {
namespace {

constexpr std::size_t word_bytes = 8;
constexpr std::size_t run_bytes = 64 * word_bytes;

RIPOSTE_INLINE std::uint64_t word_at(const std::byte* at) {
  std::uint64_t word = 0;
  std::memcpy(&word, at, word_bytes);
  return word;
}

/// Packs the words with these indices, and returns their bits. Zeros come in no pattern that a processor could predict,
/// so each word is written, and the next overwrites it if it was zero.
template <std::size_t... Index>
RIPOSTE_INLINE std::uint64_t pack_group(const std::byte* from, std::byte*& into,
                                        std::index_sequence<Index...> /*all*/) {
  if ((word_at(from + Index * word_bytes) | ...) == 0) return 0;
  const auto pack = [&](std::size_t index) {
    const std::uint64_t word = word_at(from + index * word_bytes);
    const std::uint64_t kept = word != 0 ? 1 : 0;
    std::memcpy(into, &word, word_bytes);
    into += kept * word_bytes;
    return kept << index;
  };
  std::uint64_t bits = 0;
  ((bits += pack(Index)), ...);
  return bits;
}

}  // namespace

RIPOSTE_FLATTEN std::byte* pack_words(std::span<const std::byte> from, std::byte* into) {
  for (std::size_t start = 0; start < from.size(); start += run_bytes) {
    const std::size_t words = (std::min(run_bytes, from.size() - start) + word_bytes - 1) / word_bytes;
    const std::byte* const run = from.data() + start;
    std::byte* const head = std::exchange(into, into + word_bytes);
    std::uint64_t bits = 0;
    std::size_t i = 0;
    for (; i + 8 <= words; i += 8) bits |= pack_group(run + i * word_bytes, into, std::make_index_sequence<8>()) << i;
    for (; i < words; ++i) bits |= pack_group(run + i * word_bytes, into, std::make_index_sequence<1>()) << i;
    std::memcpy(head, &bits, word_bytes);
  }
  return into;
}

const std::byte* unpack_words(const std::byte* from, std::span<std::byte> into) {
  std::fill(into.begin(), into.end(), std::byte{});
  for (std::size_t start = 0; start < into.size(); start += run_bytes) {
    std::byte* const run = into.data() + start;
    std::uint64_t bits = word_at(from);
    for (from += word_bytes; bits != 0; bits &= bits - 1, from += word_bytes)
      std::memcpy(run + static_cast<unsigned>(std::countr_zero(bits)) * word_bytes, from, word_bytes);
  }
  return from;
}

}  // namespace riposte::detail
