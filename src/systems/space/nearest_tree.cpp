#include "systems/space/nearest_tree.hpp"

#include <tuple>
#include <utility>

namespace riposte::detail {

RIPOSTE_NOINLINE void NearestTree::note_crowd(const Sim& sim, std::size_t offered) {
  if (sim.phase == Phase::inputs || !sim.shortcuts) return;
  if (std::exchange(pass_, sim.pass()) != sim.pass()) {
    work_ = 0;
    built_ = false;
  }
  work_ += offered - offers_a_search;
  if (work_ < offers_a_unit * sim.arena.header().unit_count) return;
  items_.clear();
  for (const UnitId id : sim.units()) items_.push({sim.before(id)->position, id, sim.before(id)->team});
  build(1, items_.span());
  built_ = true;
}

void NearestTree::build(std::size_t index, std::span<Item> items) {
  const Item& first = items.front();
  Box box{first.position, first.position, first.id, first.team, first.team};
  for (const auto& [at, id, team] : items) {
    box = {{std::min(box.low.x, at.x), std::min(box.low.y, at.y), std::min(box.low.z, at.z)},
           {std::max(box.high.x, at.x), std::max(box.high.y, at.y), std::max(box.high.z, at.z)},
           std::min(box.lowest_id, id),
           std::min(box.lowest_team, team),
           std::max(box.highest_team, team)};
  }
  boxes_[index] = box;
  if (items.size() <= most_in_a_leaf) return;
  // Units on one spot are split by id, so that the lowest is found without looking at the rest.
  const auto axis = box.high.x - box.low.x >= box.high.y - box.low.y ? &Vec3::x : &Vec3::y;
  const std::size_t half = items.size() / 2;
  std::nth_element(items.data(), items.data() + half, items.data() + items.size(),
                   [axis](const Item& a, const Item& b) {
                     return std::tie((a.position.*axis).raw, a.id.value) < std::tie((b.position.*axis).raw, b.id.value);
                   });
  build(2 * index, items.first(half));
  build(2 * index + 1, items.subspan(half));
}

}  // namespace riposte::detail
