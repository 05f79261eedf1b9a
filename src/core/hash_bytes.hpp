#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace riposte::detail {

/// XXH3, 64 bits. It has a file of its own because xxHash's header is slow to compile.
[[nodiscard]] std::uint64_t hash_bytes(std::span<const std::byte> bytes);

}  // namespace riposte::detail
