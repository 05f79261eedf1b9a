#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "riposte/world.hpp"
#include "storage/picture.hpp"

namespace riposte::detail {

/// What one seat may know of on one tick. The lists are in id order.
struct Sight {
  std::vector<UnitId> own;
  std::vector<UnitId> known;  ///< its own included
  bool whole = false;         ///< no filter applies

  [[nodiscard]] bool owns(UnitId unit) const { return std::binary_search(own.begin(), own.end(), unit); }
  [[nodiscard]] bool knows(UnitId unit) const { return std::binary_search(known.begin(), known.end(), unit); }
};

/// Decides what leaves a server for each seat.
class Censor {
 public:
  Censor(const Sim& sim, std::span<const AttributeId> public_attributes);

  /// Call it when the world has changed: the images of others are made once, for all seats.
  void forget() { others_.clear(); }
  [[nodiscard]] Picture picture(const Sight& sight, Glossary& glossary);
  /// The last step's events. `earlier` is the sight before that step, and covers the units that left in it.
  [[nodiscard]] std::vector<Event> events(const Sight& sight, const Sight& earlier) const;

 private:
  template <class Record>
  void add_pool(Picture& picture, Subject::Sort sort, const Sight& sight, ImageWriter& f) const;
  [[nodiscard]] bool secret(Ref ref) const;
  [[nodiscard]] bool holds(const Sight& sight, Ref ref) const;

  const Sim& sim_;
  std::vector<AttributeId> attributes_;
  std::vector<bool> secret_states_;  ///< by id: only hidden buffs name it
  std::uint64_t salt_;
  std::map<UnitId, SharedImage> others_;
};

/// Brings a client's world from one picture that a censor made to another. Says why it refuses, and then leaves the
/// world in need of a restore.
[[nodiscard]] std::string load_view(Sim& sim, const Picture& from, const Picture& to, const Glossary& glossary);

}  // namespace riposte::detail
