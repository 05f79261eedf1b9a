#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "riposte/world.hpp"
#include "storage/stored_state.hpp"

namespace riposte::detail {

/// What one seat may know of on one tick. The lists are in id order.
struct Sight {
  std::vector<UnitId> gone{};  ///< despawned sources of its own units' buffs, which it knew until they left
  std::vector<UnitId> own;
  std::vector<UnitId> known;                                    ///< its own included
  bool whole = false;                                           ///< no filter applies
  std::function<bool(Vec3 place, Number radius)> sees_place{};  ///< may be empty

  [[nodiscard]] bool owns(UnitId unit) const { return std::binary_search(own.begin(), own.end(), unit); }
  [[nodiscard]] bool knows(UnitId unit) const { return std::binary_search(known.begin(), known.end(), unit); }
};

/// Decides what leaves a server for each seat.
class SeatFilter {
 public:
  SeatFilter(const Sim& sim, std::span<const AttributeId> public_attributes);

  [[nodiscard]] bool reads(const Sim& sim) const { return &sim == &sim_; }
  /// Call it when the world has changed: what onlookers are told of a unit is listed once, for all seats.
  void forget() { others_.clear(); }
  /// What `Sight::gone` should be, after a step before which the sight was `earlier`.
  [[nodiscard]] std::vector<UnitId> gone_sources(const Sight& sight, const Sight& earlier) const;
  [[nodiscard]] StoredState state(const Sight& sight, NameTable& names);
  /// The last step's events. `earlier` is the sight before that step, and covers the units that left in it.
  [[nodiscard]] std::vector<Event> events(const Sight& sight, const Sight& earlier) const;

 private:
  template <class Record>
  void add_pool(StoredState& state, Subject::Sort sort, const Sight& sight, FieldWriter& f) const;
  [[nodiscard]] bool secret(Ref ref) const;
  [[nodiscard]] bool holds(const Sight& sight, Ref ref) const;

  const Sim& sim_;
  FieldTable attributes_;            ///< those that the host made public
  std::vector<bool> secret_states_;  ///< by id: only hidden buffs name it
  std::uint64_t salt_;
  std::map<UnitId, SharedFields> others_;
};

/// Brings a client's world from one state that a `SeatFilter` gave to another. Says why it refuses, and then leaves the
/// world in need of a restore.
[[nodiscard]] std::string load_view(Sim& sim, const StoredState& from, const StoredState& to, const NameTable& names);

}  // namespace riposte::detail
