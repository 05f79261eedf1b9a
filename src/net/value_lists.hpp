#pragma once

// Both ends of a session have the same rules and field tables, so a packet names no fields. It carries lists of values
// in the order in which a walk of the tables meets them.

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sim/fields.hpp"
#include "storage/bytes.hpp"

namespace riposte::detail {

using Values = std::vector<std::int64_t>;
using ValueSpan = std::span<const std::int64_t>;

/// Keeps lists that come and go in one block of memory, which grows only if its first size proves too small.
class ValuePool {
 public:
  struct List {
    std::size_t at = 0;
    std::uint32_t size = 0;
    std::uint32_t room = 0;  ///< 0, or a power of two
  };

  explicit ValuePool(std::size_t room) { values_.reserve(room); }
  /// A span lasts until the next `assign`, and must not be what is assigned.
  [[nodiscard]] ValueSpan operator[](const List& list) const { return {values_.data() + list.at, list.size}; }
  [[nodiscard]] std::byte* bytes(const List& list) { return reinterpret_cast<std::byte*>(values_.data() + list.at); }
  void assign(List& list, ValueSpan values) { assign(list, std::as_bytes(values)); }
  /// The size is a multiple of 8.
  void assign(List& list, std::span<const std::byte> bytes);
  void release(List& list);

 private:
  Values values_;
  /// By the logarithm of their room, one more than where the first free list is. Each holds the same for the next.
  std::array<std::size_t, 32> free_{};
};

/// Appends what it visits.
class ListWriter final : public TableWalker<ListWriter> {
 public:
  ListWriter(const RuleSet& rule_set, Values& into) : TableWalker(rule_set), into_(into) {}
  void enter(const FieldName& /*name*/, std::int32_t /*index*/) override {}
  void leave() override {}
  RIPOSTE_INLINE void scalar(const Field& row, const std::byte* at) {
    const bool any_kind = row.type == Field::Type::reference && row.kind == Kind::none;
    into_.push_back(any_kind ? code_of(read_reference(row, at)) : read_integer(row, at));
  }
  [[nodiscard]] static std::int64_t code_of(Ref ref) {
    return ref ? std::int64_t{ref.value} << 5 | static_cast<std::uint16_t>(ref.kind) : 0;
  }
  [[nodiscard]] static Ref ref_of(std::uint64_t code) {
    static_assert(kind_count <= 32);
    return {static_cast<Kind>(code & 31), static_cast<std::uint16_t>(code >> 5)};
  }

 private:
  Values& into_;
};

/// Fills in what it visits. Values stay within their bounds even when the list is refused.
class ListLoader final : public TableWalker<ListLoader> {
 public:
  explicit ListLoader(const RuleSet& rule_set) : TableWalker(rule_set) { loading = true; }
  /// Goes on to another list, and refuses the last one unless all of it was used.
  void start(ValueSpan values);
  void reject(std::string_view why) override;
  void enter(const FieldName& /*name*/, std::int32_t /*index*/) override {}
  void leave() override {}
  RIPOSTE_INLINE void scalar(const Field& row, std::byte* at) {
    const std::int64_t value = next_ != end_ ? *next_++ : (reject("a list of values is too short"), 0);
    if (row.type == Field::Type::reference || value < row.least || value > row.most) return store(row, at, value);
    row.size == 8 ? void(std::memcpy(at, &value, 8)) : write_integer(row, at, value);
  }

  std::string problem;  ///< the first

 private:
  bool end_item() override { return problem.empty(); }
  void store(const Field& row, std::byte* at, std::int64_t value);

  const std::int64_t* next_ = nullptr;
  const std::int64_t* end_ = nullptr;
};

/// Writes what turns `base` into `values`. The reader must be told whether their sizes differ. Values near `now` are
/// short.
void write_list(ByteWriter& out, ValueSpan base, ValueSpan values, Tick now);
/// Appends the list to `into`, which `base` must not lie in.
void read_list(ByteReader& in, ValueSpan base, bool resized, Tick now, Values& into);
/// For a reader that does not have the base.
void skip_list(ByteReader& in, bool resized);

}  // namespace riposte::detail
