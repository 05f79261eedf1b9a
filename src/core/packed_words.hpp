#pragma once

// Copying memory without its empty room. Each run of 64 eight-byte words becomes one word with a bit for each that is
// not zero, followed by those words. Sizes are rounded up to whole words.

#include <cstddef>
#include <span>

namespace riposte::detail {

/// The room that packing so many bytes can need.
constexpr std::size_t most_packed_size(std::size_t size) { return size + size / 64 + 24; }

/// Returns the end of what it wrote.
std::byte* pack_words(std::span<const std::byte> from, std::byte* into);
/// `into` has the size that was packed. Returns the end of what it read.
const std::byte* unpack_words(const std::byte* from, std::span<std::byte> into);

}  // namespace riposte::detail
