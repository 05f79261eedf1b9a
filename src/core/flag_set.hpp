#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include "core/ids.hpp"
#include "core/inlining.hpp"

namespace riposte::detail {

/// The questions that any set of flags answers. The first 64 flags are in `low`, and the rest in the words that
/// `Set::high` points to, which are looked at only when they hold something.
template <class Set>
struct FlagWords {
  std::uint64_t low = 0;
  std::uint32_t high_used = 0;  ///< a bit for each high word that is not zero

  [[nodiscard]] constexpr bool empty() const { return (low | high_used) == 0; }
  [[nodiscard]] constexpr bool has(FlagId flag) const {
    const std::size_t index = index_of(flag);
    if (index < 64) return (low >> index & 1U) != 0;
    return index / 64 <= 32 && (high_word(index / 64 - 1) >> (index % 64) & 1U) != 0;
  }
  template <class Other>
  [[nodiscard]] RIPOSTE_INLINE constexpr bool any(const FlagWords<Other>& of) const {
    return (low & of.low) != 0 || ((high_used & of.high_used) != 0 && any_high(of));
  }
  template <class Other>
  [[nodiscard]] RIPOSTE_INLINE constexpr bool all(const FlagWords<Other>& of) const {
    return (of.low & ~low) == 0 && (of.high_used == 0 || all_high(of));
  }
  /// The one that was declared first; none when it is empty.
  [[nodiscard]] constexpr FlagId first() const {
    if (empty()) return {};
    const std::size_t word = lowest(high_used);
    return {static_cast<std::uint16_t>(1 + (low != 0 ? lowest(low) : 64 * (word + 1) + lowest(high_word(word))))};
  }

  template <class Other>
  RIPOSTE_INLINE constexpr Set& operator|=(const FlagWords<Other>& other) {
    Set& self = static_cast<Set&>(*this);
    low |= other.low;
    for (std::uint32_t left = other.high_used; left != 0; left &= left - 1)
      self.high()[lowest(left)] |= other.high_word(lowest(left));
    high_used |= other.high_used;
    return self;
  }

  [[nodiscard]] constexpr std::uint64_t high_word(std::size_t index) const {
    return (high_used >> index & 1U) != 0 ? static_cast<const Set&>(*this).high()[index] : 0;
  }
  friend constexpr bool operator==(const FlagWords& a, const FlagWords& b) { return a.all(b) && b.all(a); }

 protected:
  static constexpr std::size_t lowest(std::uint64_t bits) { return static_cast<std::size_t>(std::countr_zero(bits)); }

 private:
  template <class Other>
  [[nodiscard]] RIPOSTE_NOINLINE constexpr bool any_high(const FlagWords<Other>& of) const {
    for (std::uint32_t left = high_used & of.high_used; left != 0; left &= left - 1) {
      if ((high_word(lowest(left)) & of.high_word(lowest(left))) != 0) return true;
    }
    return false;
  }
  template <class Other>
  [[nodiscard]] RIPOSTE_NOINLINE constexpr bool all_high(const FlagWords<Other>& of) const {
    for (std::uint32_t left = of.high_used; left != 0; left &= left - 1) {
      if ((of.high_word(lowest(left)) & ~high_word(lowest(left))) != 0) return false;
    }
    return true;
  }

 protected:
  std::uint32_t high_offset_ = 0;  ///< for `UnitFlags`; it is here so that neither set has padding
};

/// Flags that a definition names. It is large, so pass it by reference.
class FlagSet : public FlagWords<FlagSet> {
 public:
  static constexpr std::size_t capacity = 1024;

  /// Empty for none.
  static constexpr FlagSet of(FlagId flag) {
    FlagSet set;
    if (flag && flag.value <= capacity) set.put_word(index_of(flag) / 64, std::uint64_t{1} << (index_of(flag) % 64));
    return set;
  }
  friend constexpr FlagSet operator|(FlagSet a, const FlagSet& b) { return a |= b; }
  friend constexpr FlagSet operator&(const FlagSet& a, const FlagSet& b) {
    FlagSet both;
    both.low = a.low & b.low;
    for (std::uint32_t left = a.high_used & b.high_used; left != 0; left &= left - 1)
      both.put_word(lowest(left) + 1, a.high_[lowest(left)] & b.high_[lowest(left)]);
    return both;
  }
  /// Calls `visit(FlagId)` for each, in order.
  template <class Visit>
  constexpr void each(Visit visit) const {
    for (std::size_t word = 0; word <= high_.size(); ++word) {
      for (std::uint64_t left = word == 0 ? low : high_[word - 1]; left != 0; left &= left - 1)
        visit(FlagId{static_cast<std::uint16_t>(1 + 64 * word + lowest(left))});
    }
  }

 private:
  friend struct FlagWords<FlagSet>;
  [[nodiscard]] constexpr std::uint64_t* high() { return high_.data(); }
  [[nodiscard]] constexpr const std::uint64_t* high() const { return high_.data(); }
  constexpr void put_word(std::size_t word, std::uint64_t bits) {
    (word == 0 ? low : high_[word - 1]) = bits;
    if (word != 0 && bits != 0) high_used |= 1U << (word - 1);
  }

  std::array<std::uint64_t, capacity / 64 - 1> high_{};
};

/// The flags that a unit shows. Its high words lie elsewhere in the unit's block, which has as many as the rules need,
/// so it means nothing once it is copied out of that block.
class UnitFlags : public FlagWords<UnitFlags> {
 public:
  /// The bytes that the high words take in rules with so many flags.
  static constexpr std::size_t high_bytes(std::size_t flags) { return flags == 0 ? 0 : (flags - 1) / 64 * 8; }
  void keep_high_words_at(const std::byte* words) {
    high_offset_ = static_cast<std::uint32_t>(words - reinterpret_cast<const std::byte*>(this));
  }

  RIPOSTE_INLINE UnitFlags& operator=(const FlagSet& flags) {
    for (; high_used != 0; high_used &= high_used - 1) high()[lowest(high_used)] = 0;
    low = 0;
    return *this |= flags;
  }
  operator FlagSet() const { return FlagSet{} |= *this; }

 private:
  friend struct FlagWords<UnitFlags>;
  [[nodiscard]] std::uint64_t* high() const {
    assert(high_offset_ != 0);
    return reinterpret_cast<std::uint64_t*>(const_cast<std::byte*>(reinterpret_cast<const std::byte*>(this)) +
                                            high_offset_);
  }
};

}  // namespace riposte::detail
