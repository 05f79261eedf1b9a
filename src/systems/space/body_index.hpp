#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "sim/sim.hpp"
#include "systems/space/footing.hpp"

namespace riposte::detail {

/// A solid body as it stood when the index was last refreshed.
struct Body {
  enum class Status : std::uint8_t { absent, arriving, settled };
  Offset place;
  std::int64_t radius;
  Body* next;  ///< in its cell
  Gait gait;
  UnitId id;
  std::uint32_t cell;
  Status status;
  bool listed;  ///< its row is in the list of those to read again
};

/// A body near another.
struct Neighbour {
  Offset at;             ///< from the other's centre
  std::int64_t squared;  ///< the square of that distance
  std::int64_t touch;    ///< the distance at which the two touch
  const Body* body;
};

/// A grid of the solid bodies. It is a cache, and no answer depends on its layout. It changes only between passes, so
/// all who walk on a tick see the same places, and it reads again only the units that it has been told of.
class BodyIndex {
 public:
  BodyIndex(const RuleSet& rules, const WorldOptions& options);

  /// Call it when a unit has walked, or its footing has changed.
  RIPOSTE_INLINE void changed(UnitId unit) {
    Body& body = bodies_[index_of(unit)];
    if (!std::exchange(body.listed, true)) listed_.push(index_of(unit));
  }
  /// Catches up with the units. Call it only between passes.
  void refresh(const Sim& sim);
  /// After `refresh`, the rows of the living units that are not settled.
  [[nodiscard]] std::span<const std::uint32_t> loose() const { return listed_.span(); }
  [[nodiscard]] const Body& body(std::uint32_t row) const { return bodies_[row]; }
  /// Shows a solid unit at another place, until the next `refresh` reads it.
  void put(ConstUnit unit, Vec3 place, Body::Status status);

  /// Calls `visit(const Neighbour&)`, in no particular order, for each body but `self` whose edge is less than `gap`
  /// from that of a body of `radius` at `place`, until it returns true. Says whether it did.
  template <class Visit>
  RIPOSTE_INLINE bool any_near(UnitId self, Offset place, std::int64_t radius, std::int64_t gap, Visit visit) const {
    const std::int64_t reach = radius + gap + widest_;
    const std::int64_t first_x = (place.x - reach) >> shift_;
    const std::int64_t first_y = (place.y - reach) >> shift_;
    const std::int64_t last_x = std::min((place.x + reach) >> shift_, first_x + mask_);
    const std::int64_t last_y = std::min((place.y + reach) >> shift_, first_y + mask_);
    for (std::int64_t y = first_y; y <= last_y; ++y) {
      const Cell* const cells = cells_.data() + ((y & mask_) << side_bits_);
      for (std::int64_t x = first_x; x <= last_x; ++x) {
        for (const Body* body = cells[x & mask_].first; body != nullptr; body = body->next) {
          const std::int64_t most = radius + gap + body->radius;
          const Offset at = body->place - place;
          if (at.x >= most || at.x <= -most || at.y >= most || at.y <= -most) continue;
          const std::int64_t squared = at.dot(at);
          if (squared < most * most && body->id != self && visit(Neighbour{at, squared, most - gap, body})) return true;
        }
      }
    }
    return false;
  }

  /// Room for one unit's neighbours.
  Buffer<Neighbour> neighbours;

 private:
  struct Cell {
    Body* first;
  };
  void rebuild(const Sim& sim);
  /// False when the row needs no further look until it changes.
  bool read(const Sim& sim, std::uint32_t row);
  void move(std::uint32_t row, Offset place, Body::Status status);

  Buffer<Body> bodies_;  ///< by row of the unit table
  Buffer<Cell> cells_;   ///< a square that repeats across the map
  Buffer<std::uint32_t> listed_;
  std::int64_t widest_ = 0;
  std::int64_t mask_ = 0;
  std::uint64_t revision_ = 0;
  std::uint32_t rows_ = 0;  ///< no later row has been read
  int shift_ = 0;           ///< a cell is two to this power wide
  int side_bits_ = 0;
};

}  // namespace riposte::detail
