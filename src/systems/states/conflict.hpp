#pragma once

#include <boost/container/static_vector.hpp>

#include "systems/states/entry.hpp"

namespace riposte::detail {

/// The one conflict rule: whether an active entry of the first state blocks the second.
[[nodiscard]] RIPOSTE_INLINE bool blocks(const StateDef& holder, const StateDef& other) {
  return holder.force > other.force && holder.flags.any(other.conflicts);
}

/// That rule, applied to a set of entries. It changes nothing.
class Judgement {
 public:
  struct Row {
    const Entry* entry;
    const StateDef* def;
    bool active;
  };

  /// Entries come top first.
  void add(const Entry& entry, const StateDef& def) {
    rows_.resize(rows_.size() + 1, boost::container::default_init);
    Row* place = &rows_.back();
    for (; place != rows_.data() && (place - 1)->def->force < def.force; --place) *place = *(place - 1);
    *place = {&entry, &def, false};
  }

  /// Only a greater force blocks, so deciding the strongest first settles everything in one pass.
  void decide() {
    StateBits active = 0;
    for (Row& row : rows_) {
      const bool blocked = (active & row.def->blockers) != 0 && blocker_of(*row.def) != nullptr;
      row.active = row.entry->owner.kind == OwnerKind::base || ((row.entry->marks & Entry::held) == 0 && !blocked);
      if (row.active) active |= row.def->bit;
    }
  }

  /// The strongest active entry that blocks the state, or null.
  [[nodiscard]] const Row* blocker_of(const StateDef& state) const {
    for (const Row& row : rows_) {
      if (row.active && blocks(*row.def, state)) return &row;
    }
    return nullptr;
  }

  /// Greatest force first, and then top first.
  [[nodiscard]] const auto& rows() const { return rows_; }

 private:
  boost::container::static_vector<Row, UnitTypeDef::most_entries> rows_;
};

/// Whether an arrival removes the entry.
[[nodiscard]] inline bool replaces(const StateDef& arrival, const Owner& owner, const Entry& entry,
                                   const StateDef& def) {
  if (!def.flags.any(arrival.replaces) || entry.owner.kind == OwnerKind::base) return false;
  // Bare pushes have no owner in common: each is its own.
  return owner.kind == OwnerKind::bare ? !(entry.owner == owner && &def == &arrival) : !entry.owner.same(owner);
}

}  // namespace riposte::detail
