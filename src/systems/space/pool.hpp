#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "sim/kept_skill_values.hpp"
#include "sim/sim.hpp"
#include "sim/stored_effects.hpp"
#include "systems/damage/riders.hpp"

namespace riposte::detail {

/// A dense run of records in a world part, oldest first. Each record is followed by a list of units, whose capacity is
/// `Record::list_capacity(rules)` and whose length is `Record::listed`. Records move only in `remove_ended`.
template <class Record>
class SpacePool {
 public:
  SpacePool(const RuleSet& rules, std::span<std::byte> bytes) : bytes_(bytes), stride_(stride(rules)) {
    static_assert(std::has_unique_object_representations_v<Record> && sizeof(Record) % 8 == 0);
  }
  explicit SpacePool(const Sim& sim) : SpacePool(sim.rules, sim.arena.part(WorldParts::slot<Record>)) {}

  [[nodiscard]] std::size_t size() const { return bytes_.empty() ? 0 : static_cast<std::size_t>(count()); }
  [[nodiscard]] std::size_t capacity() const { return bytes_.empty() ? 0 : (bytes_.size() - header) / stride_; }
  /// The bytes of a record with all that follows it.
  [[nodiscard]] std::size_t stride() const { return stride_; }
  Record& operator[](std::size_t index) const { return *reinterpret_cast<Record*>(at(index)); }
  [[nodiscard]] static std::span<UnitId> list(Record& record) {
    return {reinterpret_cast<UnitId*>(&record + 1), record.listed};
  }

  /// Room for a unit's values, after the list. Empty in rules that need none.
  [[nodiscard]] static std::span<Number> values(const RuleSet& rules, Record& record) {
    return {reinterpret_cast<Number*>(reinterpret_cast<std::byte*>(&record) + values_offset(rules)),
            Record::value_count(rules)};
  }

  /// What rides on a projectile, after its values. Null in rules that have no use for it.
  [[nodiscard]] static Riders* riders(const RuleSet& rules, Record& record) {
    if (!has_riders(rules)) return nullptr;
    return reinterpret_cast<Riders*>(values(rules, record).data() + Record::value_count(rules));
  }

  /// A zeroed record, or null when the pool is full.
  Record* add() const { return size() == capacity() ? nullptr : &(*this)[static_cast<std::size_t>(count()++)]; }
  void clear(Record& record) const { std::memset(static_cast<void*>(&record), 0, stride_); }

  /// Removes the records that were cleared.
  void remove_ended() const {
    std::size_t kept = 0;
    for (std::size_t i = 0, n = size(); i < n; ++i) {
      if (!(*this)[i].def) continue;
      if (kept != i) std::memcpy(at(kept), at(i), stride_);
      ++kept;
    }
    if (kept == size()) return;
    std::memset(at(kept), 0, (size() - kept) * stride_);
    count() = kept;
  }

  static void visit_record(FieldVisitor& f, Record& record) {
    f.rows(record);
    if (record.listed > Record::list_capacity(f.rules)) return f.reject("a projectile or zone lists too many units");
    f.each("units", list(record));
    if (const std::span<Number> kept = values(f.rules, record); !kept.empty() && f.audience != Visibility::onlookers) {
      // The offsets of these rows are from the start of a unit's block.
      assert(values_offset(f.rules) >= sizeof(UnitHeader));
      f.enter("values", -1);
      f.visit(*f.rules[UnitTypeId{1}].layout.attribute_fields,
              reinterpret_cast<std::byte*>(kept.data()) - sizeof(UnitHeader));
      f.leave();
      KeptSkillValue::visit_all(
          f, KeptSkillValue::after(f.rules, kept.data(), f.rules.shared<SkillValueNames>().kept_by_projectile));
    }
    if (Riders* carried = riders(f.rules, record)) f("riders", *carried);
    if (!record.def) f.reject("a projectile or zone has no definition");
  }

  /// The registry's row for a pool of `Record::room(rules, options)` records. With no room it takes no memory.
  static WorldPart part() {
    return {Record::pool_name.text, WorldParts::slot<Record>,
            [](const RuleSet& rules, const WorldOptions& options) -> std::size_t {
              const std::size_t room = std::min(Record::room(rules, options), most_units);
              return room == 0 ? 0 : header + stride(rules) * room;
            },
            [](const RuleSet& rules, std::span<const std::byte> bytes) -> std::size_t {
              if (bytes.empty()) return 0;
              return header + stride(rules) * static_cast<std::size_t>(*reinterpret_cast<const Count*>(bytes.data()));
            },
            custom_part([](FieldVisitor& f, std::span<std::byte> bytes) { SpacePool(f.rules, bytes).visit(f); })};
  }

 private:
  using Count = std::uint64_t;
  static constexpr std::size_t header = sizeof(Count);

  static bool has_riders(const RuleSet& rules) {
    return std::is_same_v<Record, struct Projectile> && rules.shared<StoredEffectTable>().riders;
  }
  static std::size_t stride(const RuleSet& rules) {
    return values_offset(rules) + Record::value_count(rules) * sizeof(Number) +
           (has_riders(rules) ? sizeof(Riders) : 0);
  }
  static std::size_t values_offset(const RuleSet& rules) {
    return sizeof(Record) + (Record::list_capacity(rules) + 1) / 2 * 2 * sizeof(UnitId);
  }
  [[nodiscard]] Count& count() const { return *reinterpret_cast<Count*>(bytes_.data()); }
  [[nodiscard]] std::byte* at(std::size_t index) const { return bytes_.data() + header + index * stride_; }

  void visit(FieldVisitor& f) const {
    f.enter(Record::pool_name, -1);
    const std::size_t length = f.length("count", size(), capacity());
    for (std::size_t i = 0; i < length; ++i) {
      Record& record = f.loading ? *add() : (*this)[i];
      if (f.knows_item(std::uint64_t{record.number} << 32 | record.context.self.value, {at(i), stride_})) continue;
      if (f.item("items", i, [&] { visit_record(f, record); })) continue;
      clear(record);
      --count();
    }
    f.leave();
  }

  std::span<std::byte> bytes_;
  std::size_t stride_;
};

}  // namespace riposte::detail
