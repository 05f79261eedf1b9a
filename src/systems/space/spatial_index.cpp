#include "systems/space/spatial_index.hpp"

#include <bit>
#include <cstdlib>

namespace riposte::detail {

SpatialIndex::SpatialIndex(const RuleSet& rules, const WorldOptions& options)
    : tree(options.max_units), turned_down(options.max_units) {
  const std::size_t units = std::min(options.max_units, most_units);
  matches = Buffer<Match>(8 * units + 64);
  nodes_ = Buffer<Node>(units);
  cells_ = Buffer<Cell>(std::bit_ceil(units + 1));
  first_owned_ = Buffer<std::uint32_t>(units);
  moves_ = Buffer<Move>(2 * units + 16);
  for (const UnitTypeId type : rules.all<UnitTypeId>()) widest_ = std::max(widest_, body_of(rules[type]).radius);
}

SpatialIndex::Window SpatialIndex::open(const Sim& sim, Vec3 low, Vec3 high) {
  Window window{(low.x - widest_).raw, (low.y - widest_).raw, (high.x + widest_).raw, (high.y + widest_).raw, true};
  const auto span = [](std::int64_t from, std::int64_t to) {
    return static_cast<std::uint64_t>(to) - static_cast<std::uint64_t>(from);
  };
  const std::uint64_t width = span(window.low_x, window.high_x);
  const std::uint64_t depth = span(window.low_y, window.high_y);
  const std::uint64_t units = sim.arena.header().unit_count;

  constexpr int most_bits = 48;
  const int bits = 64 - std::countl_zero(width | depth | 2U);
  const bool bounded = bits <= most_bits;
  if (bounded) {
    ++queries_;
    size_bits_ += static_cast<std::uint64_t>(bits);
  }
  // A review may rebuild the grid, so it waits until queries have cost several times as much.
  if (open_ == 0 && queries_ > 0 && work_ >= review_at_) {
    const auto fitting = static_cast<int>((size_bits_ + queries_ / 2) / queries_) - 1;
    if (std::abs(fitting - shift_) > 1) {
      shift_ = fitting;
      built_ = false;
    }
    queries_ = size_bits_ = 0;
    review_at_ = work_ + 16 * units + 256;
  }
  if (!current(sim)) build(sim);
  settle(sim);
  ++open_;

  const auto widened = [this](std::int64_t edge, std::int64_t way) {
    return (Number::from_raw(edge) + Number::from_raw(way * static_cast<std::int64_t>(slack_))).raw;
  };
  window = {widened(window.low_x, -1), widened(window.low_y, -1), widened(window.high_x, 1), widened(window.high_y, 1),
            true};
  const std::uint64_t columns = bounded ? ((width + 2 * slack_) >> shift_) + 2 : units;
  const std::uint64_t rows = bounded ? ((depth + 2 * slack_) >> shift_) + 2 : units;
  window.scan = columns >= units || rows >= units || columns * rows > units;
  work_ += window.scan ? units : columns * rows;
  return window;
}

void SpatialIndex::link(std::uint32_t index) {
  Node& node = nodes_[index];
  Bucket& bucket = bucket_of(node);
  node.previous = none;
  node.next = bucket.first;
  if (bucket.first != none) nodes_[bucket.first].previous = index;
  bucket = {index, bucket.teams | team_bit(node.team)};
}

void SpatialIndex::record_move(const Sim& sim, std::uint32_t index, std::int64_t x, std::int64_t y) {
  if (!current(sim)) return;
  settle(sim);
  nodes_[index].told_x = x;
  nodes_[index].told_y = y;
  if (!moves_.push({index, x, y})) built_ = false;
}

RIPOSTE_NOINLINE void SpatialIndex::apply_moves() {
  for (const Move& move : moves_) {
    Node& node = nodes_[move.index];
    const bool new_cell = ((node.x ^ move.x) | (node.y ^ move.y)) >> shift_ != 0;
    if (new_cell) {
      Bucket& bucket = bucket_of(node);
      (node.previous == none ? bucket.first : nodes_[node.previous].next) = node.next;
      if (bucket.first == none) bucket.teams = 0;
      if (node.next != none) nodes_[node.next].previous = node.previous;
    }
    node.x = move.x;
    node.y = move.y;
    if (new_cell) link(move.index);
  }
  moves_.clear();
}

RIPOSTE_NOINLINE void SpatialIndex::build(const Sim& sim) {
  const std::span<const UnitId> units = sim.units();
  cells_.resize(std::bit_ceil(units.size() + 1));
  mask_ = cells_.size() - 1;
  hash_shift_ = std::countl_zero(std::uint64_t{mask_} | 1U);
  slack_ = (std::uint64_t{1} << shift_) / 16;
  std::fill(cells_.begin(), cells_.end(), Cell{{{none, 0}, {none, 0}}});
  first_owned_.resize(sim.arena.header().slots);
  std::fill(first_owned_.begin(), first_owned_.end(), none);
  moves_.clear();

  for (const UnitId id : units) {
    const ConstUnit unit = sim.before(id);
    const std::uint32_t index = index_of(id);
    const Vec3& now = sim.find(id)->position;
    nodes_[index] = {
        unit->position.x.raw, unit->position.y.raw, now.x.raw, now.y.raw, id, none, none, none, unit->team};
    link(index);
    if (unit->owner && index_of(unit->owner) < first_owned_.size()) {
      nodes_[index].next_owned = first_owned_[index_of(unit->owner)];
      first_owned_[index_of(unit->owner)] = index;
    }
    if (now != unit->position) moves_.push({index, now.x.raw, now.y.raw});
  }
  built_ = true;
  revision_ = sim.revision - sim.departures;
  pass_ = sim.pass();
}

}  // namespace riposte::detail
