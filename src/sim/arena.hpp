#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/buffer.hpp"
#include "core/inlining.hpp"
#include "schema/field_table.hpp"
#include "sim/unit.hpp"

namespace riposte::detail {

struct WorldHeader {
  Tick tick;
  std::uint32_t slots;       ///< how much of the unit table has ever been used
  std::uint32_t first_free;  ///< no earlier slot is free
  std::uint32_t unit_count;
  std::uint64_t seed;
  std::uint64_t top;         ///< the end of the last unit block
  std::uint64_t live_bytes;  ///< of unit blocks

  constexpr void fields(FieldRows& f) {
    f("tick", tick).within(0, never.value - 1);
    f("seed", seed).tell(Visibility::server);  // it foretells every roll
    f.derived(slots, first_free, unit_count, top, live_bytes);
  }
};

/// A row of the unit table. A free one remembers the hole that its last unit left.
struct UnitSlot {
  std::uint32_t offset;  ///< in eights of bytes; 0 for no block
  UnitTypeId type;
  std::uint16_t generation : 15;
  std::uint16_t live : 1;
};

/// The world's one block of state: the header, the unit table, the world's parts, and then the units' blocks.
/// Where a unit's block lies never affects the simulation. All that is not in use is zero.
class Arena {
 public:
  Arena(const RuleSet& rules, const WorldOptions& options);

  [[nodiscard]] WorldHeader& header() const { return *reinterpret_cast<WorldHeader*>(bytes_.data()); }
  [[nodiscard]] std::span<UnitSlot> table() const { return {slots(), header().slots}; }
  [[nodiscard]] std::span<std::byte> part(std::size_t slot) const { return parts_[slot]; }
  [[nodiscard]] std::uint32_t max_units() const { return max_units_; }
  [[nodiscard]] std::size_t capacity() const { return bytes_.capacity(); }
  [[nodiscard]] std::byte* data() const { return bytes_.data(); }

  /// Null for none or a stale id.
  [[nodiscard]] RIPOSTE_INLINE Unit find(UnitId id) const {
    if (index_of(id) >= header().slots) return {};
    const UnitSlot slot = slots()[index_of(id)];
    return slot.live != 0 && slot.generation == generation_of(id) ? at(slot) : Unit{};
  }
  [[nodiscard]] Unit at(UnitSlot slot) const {
    return {bytes_.data() + std::size_t{slot.offset} * 8, types_[slot.type.value]};
  }

  /// A zeroed block with its id and type set, in the lowest free slot; null when there is none. May move other blocks.
  Unit allocate(UnitTypeId type);
  /// The same with a given id, whose index is below `max_units`, for loading and prediction. Frees what has the slot.
  Unit place(UnitId id, UnitTypeId type);
  void free(UnitId id);
  /// Records that a free slot has been used up to this generation, for loading.
  void retire(std::uint32_t index, std::uint32_t generation);
  /// Back to an empty world on tick 0.
  void clear();

  /// A copy of the live bytes, without the empty room. It is in the shadow, so call it between steps, and take it away.
  [[nodiscard]] std::span<const std::byte> save() const;
  [[nodiscard]] std::size_t most_saved_size() const { return shadow_.capacity(); }
  /// The same for one unit.
  [[nodiscard]] std::span<const std::byte> save(ConstUnit unit) const;
  /// Whether it was saved from a unit of the same type, as `restore` needs.
  [[nodiscard]] static bool fits(ConstUnit unit, const std::byte* from);
  static void restore(Unit unit, const std::byte* from);
  /// `from` came from `save` on an arena of the same `shape`.
  void restore(const std::byte* from);
  [[nodiscard]] std::uint64_t shape() const { return shape_; }

  /// At least as large as the arena. It holds copies of units as a pass began, and serves for packing and saving.
  [[nodiscard]] std::byte* shadow() const { return shadow_.data(); }

 private:
  [[nodiscard]] UnitSlot* slots() const { return reinterpret_cast<UnitSlot*>(bytes_.data() + sizeof(WorldHeader)); }
  [[nodiscard]] std::size_t size_of(UnitTypeId type) const { return types_[type.value]->layout.size; }
  void pack();

  const RuleSet& rules_;
  std::vector<const UnitTypeDef*> types_;
  std::array<std::span<std::byte>, WorldParts::size> parts_{};
  Buffer<std::byte> bytes_;
  Buffer<std::byte> shadow_;
  std::size_t units_begin_ = 0;
  std::uint64_t shape_ = 0;
  std::uint32_t max_units_ = 0;
};

}  // namespace riposte::detail
