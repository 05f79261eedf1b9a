#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "net/sections.hpp"

namespace riposte::detail {

/// Finds what has changed in a world, and spells each change once for all seats. Scans are numbered from 1.
class WorldScan {
 public:
  struct Subject {
    std::uint32_t serial = 0;  ///< tells it from those that had its place before; 0 for a free place
    std::uint32_t changed_at = 0;
    SectionSet changed = 0;  ///< in that scan
    SectionSet for_all = 0;  ///< of a unit
    SectionSet for_allies = 0;
    Ref def;                   ///< its unit type, projectile or zone
    UnitId unit;               ///< itself, or its owner
    std::uint32_t number = 0;  ///< of a projectile or zone, and its place in its pool
    std::uint32_t index = 0;
    std::uint32_t seen_at = 0;
    bool is_players = false;
    bool teleported = false;
    StraightCourse course;
    Vec3 position;
    Number health;
    ValuePool::List bytes;  ///< as they were at the last scan
  };

  WorldScan(const Sim& world, const Disclosure& shown);

  /// Call it after each step, with its events.
  void note(std::span<const Event> events);
  /// The units of `players` are told exactly where they are. The rest may stray a little from their courses.
  void scan(std::span<const UnitId> players);

  [[nodiscard]] std::uint32_t number() const { return number_; }
  [[nodiscard]] std::span<const Subject> subjects(std::size_t table) const { return tables_[table].subjects; }
  /// Those that have changed in a later scan than `since`.
  [[nodiscard]] SectionSet changed(std::size_t table, std::uint32_t place, SectionSet among, std::uint32_t since) const;
  /// The bytes of a section other than `sections::listed`, for a client that has it as it was at scan `since`, or with
  /// 0 lacks it. They last until the next call.
  [[nodiscard]] std::string_view spell(std::size_t table, std::uint32_t place, std::size_t section,
                                       std::uint32_t since);

  const Sim& sim;
  const Disclosure& disclosure;

 private:
  struct Spelling {
    std::uint32_t scan = 0;
    std::uint32_t size = 0;
    std::size_t at = 0;
  };
  struct Section {
    std::uint32_t changed_at = 0;
    std::uint32_t changed_before = 0;
    std::uint32_t version = 0;
    ValuePool::List values;
    Spelling change;
    Spelling whole;
  };
  struct Table {
    std::size_t stride = 0;
    std::vector<Subject> subjects;
    std::vector<Section> sections;  ///< `stride` for each subject
  };

  [[nodiscard]] Section& section_of(std::size_t table, std::uint32_t place, std::size_t section) {
    return tables_[table].sections[place * tables_[table].stride + section];
  }
  void mark(std::size_t table, std::uint32_t place, std::size_t section);
  /// Takes `values_` as the section's.
  void take_list(std::size_t table, std::uint32_t place, std::size_t section, bool fresh);
  void follow(std::size_t table, std::uint32_t place, Vec3 position, const Vec3* velocity, bool fresh);
  void scan_unit(std::uint32_t row, Unit unit);
  template <class Record>
  void scan_pool(std::size_t& next_known);
  [[nodiscard]] std::uint32_t claim_slot();

  std::array<Table, 2> tables_;
  ValuePool pool_;
  Values values_;
  ByteWriter spelled_;                ///< in this scan
  std::vector<std::uint32_t> known_;  ///< the slots of the last scan's projectiles and zones, in the pools' order
  std::vector<std::uint32_t> found_;
  std::uint32_t next_free_ = 0;
  std::uint32_t number_ = 0;
  std::uint32_t serials_ = 0;
  WriteMark scanned_at_;
  Tick tick_;
  std::int32_t ticks_between_ = 1;  ///< the last scan and this one
};

/// How many places to set memory aside for at the start. A larger world takes more as it fills.
[[nodiscard]] std::size_t expected_places(const Sim& sim, std::size_t table);

}  // namespace riposte::detail
