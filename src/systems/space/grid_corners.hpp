#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/buffer.hpp"
#include "systems/space/grid.hpp"

namespace riposte::detail {

/// The places at which bodies of one size can stand on the grid, and the straight ways between those that lie at the
/// corners of obstacles. It is the simple subgoal graph of Uras, Koenig and Hernández, with links found when first
/// used.
///
/// A place is a square of free cells that is just large enough for the body. It has the index of its least cell.
class CornerGraph {
 public:
  /// What a graph depends on.
  struct Key {
    std::int64_t size = 0;  ///< of a place, in cells
    Grid::Kinds stopping = 0;
    std::uint64_t boxes = 0;  ///< a hash of the cells that they cover

    [[nodiscard]] static Key of(const Grid& grid, const Mover& mover);
    friend bool operator==(const Key&, const Key&) = default;
  };
  struct Link {
    std::uint32_t to;
    std::uint32_t length;
  };

  CornerGraph() = default;
  /// Takes all the memory that it will need.
  explicit CornerGraph(const Grid& grid);

  void build(const Key& key, std::span<const WallBox> boxes);
  [[nodiscard]] const Key& key() const { return key_; }

  [[nodiscard]] bool is_free(std::size_t place) const { return sorts_[place] != Sort::blocked; }
  [[nodiscard]] Vec3 middle(std::uint32_t place) const;
  /// In 256ths of a cell.
  [[nodiscard]] std::uint32_t distance(std::uint32_t a, std::uint32_t b) const;
  /// The corners that a body reaches from a free place in a straight line, without passing another. The answer may be
  /// in `room`, which must hold a link for each cell.
  [[nodiscard]] std::span<const Link> links(std::uint32_t place, Buffer<Link>& room);

 private:
  enum class Sort : std::uint8_t { blocked, plain, corner };
  struct Place {
    std::array<std::uint16_t, 4> run;  ///< how many plain places follow in each of `steps_`
    std::uint32_t first_link;          ///< in `kept_`, counted from 1; 0 until they are kept
    std::uint32_t link_count;
  };

  void keep_runs_of_size(std::int64_t step);
  void find_corners();
  void measure_runs();
  void find_links(std::int64_t place, Buffer<Link>& into) const;

  const Grid* grid_ = nullptr;
  Key key_;
  std::int64_t count_ = 0;
  std::array<std::int64_t, 4> steps_{};  ///< to the next place along +x, +y, -x and -y
  Buffer<Sort> sorts_;
  Buffer<Place> places_;
  Buffer<Link> kept_;
};

}  // namespace riposte::detail
