#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "storage/series.hpp"

namespace riposte::detail {

/// Finds the fields that changed since it last looked at a world. It keeps a copy of each unit's block, and walks only
/// the parts whose bytes differ.
class ChangeTracker {
 public:
  /// The first scan finds every field that is not zero. Later ones may be of any world with the same rules' hash.
  void scan(const Sim& sim, NameTable& names, Changes& changes);
  /// Whether the items of the world's lists, as last scanned, are these. Their serials do not matter.
  [[nodiscard]] bool has_items(const std::map<SubjectKey, SeriesDecoder::Track>& tracks) const;

 private:
  struct Row {
    std::uint32_t generation = 0;
    const UnitTypeDef* type = nullptr;
    std::vector<std::byte> block;
    std::vector<std::uint8_t> fixed;  ///< for each part, whether all its fields always lie at the same offsets
    std::vector<StoredFields> parts;  ///< for the lists among the type's parts, and last the generation and type
  };

  void scan_row(FieldWriter& f, NameTable& names, const Sim& sim, std::uint32_t index, Changes& changes);
  void scan_items(Changes& changes);

  std::vector<Row> rows_;
  StoredFields world_;
  StoredItems items_;
  StoredItems found_;
  std::uint32_t serial_ = 0;
};

}  // namespace riposte::detail
