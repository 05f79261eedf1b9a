#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "net/sections.hpp"

namespace riposte::detail {

enum class Relation : std::uint8_t { hidden, seen, ally, own };

/// What one seat may know of on one tick.
struct Sight {
  struct Row {
    UnitId unit;
    Relation relation = Relation::hidden;
  };
  std::vector<Row> rows{};    ///< of the unit table
  std::vector<UnitId> own{};  ///< in id order
  std::vector<UnitId>
      gone{};          ///< despawned sources of its own units' buffs, which it knew until they left; in id order
  bool whole = false;  ///< no unit is hidden from it
  /// The rules have vision, so a projectile or zone of another team is told only where the seat sees it.
  bool by_place = false;
  std::optional<std::int16_t> team{};
  const World* world = nullptr;
  std::uint32_t seat = 0;
  const decltype(ServerOptions::visible_place)* visible_place = nullptr;  ///< the host's, if it has one

  [[nodiscard]] Relation relation(UnitId unit) const {
    return index_of(unit) < rows.size() && rows[index_of(unit)].unit == unit ? rows[index_of(unit)].relation
                                                                             : Relation::hidden;
  }
  [[nodiscard]] bool owns(UnitId unit) const { return relation(unit) == Relation::own; }
  [[nodiscard]] bool knows(UnitId unit) const { return relation(unit) != Relation::hidden; }
  [[nodiscard]] bool sees_place(Vec3 place, Number radius) const;
  /// Whether it is told of a projectile or zone of a unit that is not its own.
  [[nodiscard]] bool notices(const Sim& sim, const Projectile& projectile) const;
  [[nodiscard]] bool notices(const Sim& sim, const Zone& zone) const;
  /// Fills in `gone`, after a step before which the sight was `earlier`.
  void find_gone_sources(const Sim& sim, const Sight& earlier);
};

/// Picks the events of a step that a seat is told, and takes out of them what it may not know.
class EventFilter {
 public:
  EventFilter(const Sim& sim, const Disclosure& disclosure);
  /// `earlier` is the sight before the step, and covers the units that left in it. The list lasts until the next call.
  [[nodiscard]] std::span<const Event> operator()(const Sight& sight, const Sight& earlier);

 private:
  [[nodiscard]] bool holds(const Sight& sight, Ref ref) const;

  const Sim& sim_;
  const Disclosure& disclosure_;
  std::uint64_t salt_;
  std::vector<Event> shown_;
};

/// How many events before the last of `earlier` a cause is, from 1; or 0. One that is far back is not found.
[[nodiscard]] std::size_t distance_to_cause(std::span<const Event> earlier, EventKey cause);

}  // namespace riposte::detail
