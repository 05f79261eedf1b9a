#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "storage/series.hpp"

namespace riposte::detail {

/// Finds the fields that changed since it last looked at a world. It keeps a copy of each unit's block, and looks only
/// at the fields, or walks the lists, in the eight-byte words that differ.
class ChangeTracker {
 public:
  /// The first scan finds every field that is not zero. Later ones must have the same names and rules' hash.
  void scan(const Sim& sim, NameTable& names, Changes& changes);
  /// Call it when the next scan is of another world, or of bytes that were put into it directly.
  void lose_track() { scanned_at_ = {}; }
  /// Whether the items of the world's lists, as last scanned, are these. Their serials do not matter.
  [[nodiscard]] bool has_items(const std::map<SubjectKey, SeriesDecoder::Track>& tracks) const;

 private:
  /// A field that always lies at one offset.
  struct FixedField {
    Field row;  ///< with its offset in the block
    std::uint32_t name;
  };
  /// What each word of a unit type's block holds.
  struct Word {
    std::uint32_t first_field = 0;
    std::uint32_t end_field = 0;
    std::uint64_t lists = 0;  ///< a bit for each row of the type's table that is not fixed
  };
  struct Plan {
    std::vector<FixedField> fields;
    std::vector<Word> words;
    std::vector<std::uint32_t> unshadowed;  ///< the words that can change without the unit being taken for writing
  };
  struct Row {
    std::uint32_t generation = 0;
    const UnitTypeDef* type = nullptr;
    std::vector<std::uint64_t> block;
    std::vector<StoredFields> lists;  ///< by row of the type's table
  };
  class Planner;

  void scan_row(FieldWriter& f, NameTable& names, const Sim& sim, std::uint32_t index, Changes& changes);
  void scan_items(Changes& changes);

  std::vector<Plan> plans_;  ///< by the id of the unit type
  std::vector<Row> rows_;
  WriteMark scanned_at_;
  StoredFields world_;
  StoredItems items_;
  StoredItems found_;
  std::uint32_t serial_ = 0;
};

}  // namespace riposte::detail
