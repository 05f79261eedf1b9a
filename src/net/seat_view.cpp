#include "net/seat_view.hpp"

#include <algorithm>
#include <utility>

#include "sim/access.hpp"
#include "systems/buffs/sides.hpp"
#include "systems/space/vision.hpp"

namespace riposte::detail {
namespace {

/// Turning a hero for a few seconds must not show its player the enemy's map, nor the enemy its cooldowns.
std::int16_t home_team(ConstUnit unit) {
  const HomeSide* const home = find_part<HomeSide>(unit);
  return home != nullptr && home->changed != 0 ? home->team : unit->team;
}

}  // namespace

WatchedWorld::WatchedWorld(const World& served, const ServerOptions& server_options)
    : world(served),
      options(server_options),
      has_vision(has_fog(Access::set(world.rules()))),
      disclosure(Access::set(world.rules()), options),
      source(Access::sim(world), disclosure),
      filter(Access::sim(world), disclosure) {
  commanded.reserve(expected_places(source.scan.sim, unit_table));
}

void WatchedWorld::begin_tick(bool scans, std::span<const UnitId> players, std::span<const UnitId> seated) {
  source.scan.note(world.events());
  if (scans) source.scan.scan(players);
  commanded.clear();
  const auto is_seated = [&](UnitId id) { return std::binary_search(seated.begin(), seated.end(), id); };
  for (const UnitId unit : world.units()) {
    if (is_in_line_of(source.scan.sim, unit, is_seated)) commanded.push_back(unit);
  }
}

const std::vector<Sight::Row>& WatchedWorld::rows_of(std::optional<std::int16_t> team, bool sees_all) {
  auto known = std::find_if(teams_.begin(), teams_.end(),
                            [&](const TeamRows& it) { return it.team == team && it.sees_all == sees_all; });
  if (known == teams_.end()) {
    known = teams_.insert(known, {team, sees_all, never, {}});
    known->rows.reserve(commanded.capacity());
  }
  const Sim& sim = source.scan.sim;
  if (std::exchange(known->tick, sim.now()) == sim.now()) return known->rows;
  known->rows.assign(sim.arena.table().size(), {});
  for (const UnitId id : sim.units()) {
    const ConstUnit unit = sim.find(id);
    const bool hidden = has_vision && !sees_all && (!team || is_hidden_from(sim, *team, unit));
    const bool ally = sees_all || team == home_team(unit);
    known->rows[index_of(id)] = {id, hidden ? Relation::hidden : ally ? Relation::ally : Relation::seen};
  }
  return known->rows;
}

SeatView::SeatView(const WatchedWorld& watched, std::uint32_t seat) : seat_(seat) {
  for (Sight* sight : {&sight_, &earlier_}) {
    sight->rows.reserve(expected_places(watched.source.scan.sim, unit_table));
    sight->own.reserve(sight->rows.capacity());
    sight->gone.reserve(256);
    sight->whole = !watched.options.visible && !watched.has_vision;
  }
}

void SeatView::forget() {
  sight_.rows.clear();
  sight_.own.clear();
  sight_.gone.clear();
}

std::span<const Event> SeatView::look(WatchedWorld& watched) {
  const World& world = watched.world;
  const Sim& sim = Access::sim(world);
  const auto first = std::find_if(units.begin(), units.end(), [&](UnitId id) { return sim.find(id); });
  if (first != units.end()) team = home_team(sim.find(*first));
  const bool sees_all = spectates && !team;
  const bool by_rules = watched.has_vision && !sees_all;

  std::swap(sight_, earlier_);
  sight_.whole = !watched.options.visible && !by_rules;
  sight_.by_place = by_rules;
  sight_.team = team;
  sight_.world = &world;
  sight_.seat = seat_;
  sight_.visible_place = watched.options.visible_place ? &watched.options.visible_place : nullptr;
  sight_.own.clear();
  sight_.rows = watched.rows_of(team, sees_all);
  for (const UnitId unit : watched.commanded) {
    if (!commands(world, units, unit)) continue;
    sight_.rows[index_of(unit)].relation = Relation::own;
    sight_.own.push_back(unit);
  }
  for (Sight::Row& it : watched.options.visible ? std::span(sight_.rows) : std::span<Sight::Row>{}) {
    const bool asks = it.relation == Relation::seen || it.relation == Relation::ally;
    if (asks && !watched.options.visible(seat_, Access::view(sim, sim.find(it.unit)))) it.relation = Relation::hidden;
  }
  sight_.find_gone_sources(sim, earlier_);
  return watched.filter(sight_, earlier_);
}

}  // namespace riposte::detail
