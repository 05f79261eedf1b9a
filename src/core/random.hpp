#pragma once

#include <cstdint>
#include <string_view>

#include "riposte/number.hpp"

namespace riposte::detail {

/// Folds `value` into `state` with the SplitMix64 finaliser. Checksums, event keys and draws all depend on it.
constexpr std::uint64_t mix(std::uint64_t state, std::uint64_t value) {
  std::uint64_t x = (state ^ value) + 0x9e3779b97f4a7c15U + (state << 7);
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31);
}

/// FNV-1a, for turning a short name into a purpose or a key.
constexpr std::uint64_t hash_name(std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325U;
  for (const char c : name) hash = (hash ^ static_cast<std::uint8_t>(c)) * 0x100000001b3U;
  return hash;
}

constexpr std::uint64_t draw_bits(std::uint64_t seed, std::uint64_t purpose, std::uint64_t counter) {
  return mix(mix(seed, purpose), counter);
}

/// Uniform over the 10,000 numbers in [0, 1).
constexpr Number draw(std::uint64_t seed, std::uint64_t purpose, std::uint64_t counter) {
  return Number::from_raw(static_cast<std::int64_t>(draw_bits(seed, purpose, counter) % Number::scale));
}

}  // namespace riposte::detail
