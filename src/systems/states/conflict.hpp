#pragma once

#include <boost/container/static_vector.hpp>

#include "systems/states/entry.hpp"

namespace riposte::detail {

/// The one conflict rule, applied to a set of entries. It changes nothing.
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
    FlagSet stronger;
    FlagSet all;
    for (auto row = rows_.begin(); row != rows_.end(); ++row) {
      if (row != rows_.begin() && (row - 1)->def->force != row->def->force) stronger = all;
      const Entry& entry = *row->entry;
      row->active = entry.owner.kind == OwnerKind::base ||
                    ((entry.marks & Entry::held) == 0 && !stronger.any(row->def->conflicts));
      if (row->active) all |= row->def->flags;
    }
  }

  /// The strongest active entry that blocks the state, or null.
  [[nodiscard]] const Row* blocker_of(const StateDef& state) const {
    for (const Row& row : rows_) {
      if (row.active && row.def->force > state.force && row.def->flags.any(state.conflicts)) return &row;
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
