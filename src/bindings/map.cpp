#include "riposte/map.hpp"

#include "bindings/boundary.hpp"
#include "riposte/vision.hpp"

using namespace riposte;
using namespace riposte::detail::c;

riposte_status riposte_rules_map(const riposte_rules* rules, riposte_cell_grid* out) {
  if (rules == nullptr) return fail_null();
  const CellGrid v = map_grid(rules->rules);
  return write_sized(out, {.low = to_c(v.low), .cell = v.cell.raw, .columns = v.columns, .rows = v.rows});
}

riposte_status riposte_rules_cell(const riposte_rules* rules, int32_t column, int32_t row, riposte_cell_view* out) {
  if (rules == nullptr) return fail_null();
  const CellView v = cell_at(rules->rules, column, row);
  return write_sized(out, {.ground = static_cast<riposte_ground>(v.ground), .symbol = static_cast<uint8_t>(v.symbol)});
}

riposte_bool riposte_rules_has_vision(const riposte_rules* rules) {
  return rules != nullptr && has_vision(rules->rules);
}

riposte_status riposte_world_team_sees(const riposte_world* world, int16_t team, riposte_unit_id unit,
                                       riposte_bool* out) {
  return read_world(world, [&](const World& it) { return write_plain(out, team_sees(it, team, UnitId{unit})); });
}

riposte_status riposte_world_team_sees_point(const riposte_world* world, int16_t team, const riposte_vec3* point,
                                             riposte_number radius, riposte_bool* out) {
  return read_world(world, [&](const World& it) {
    if (point == nullptr) return fail_null();
    return write_plain(out, team_sees(it, team, from_c(*point), Number::from_raw(radius)));
  });
}

riposte_status riposte_world_fog(const riposte_world* world, int16_t team, const riposte_cell_grid* grid,
                                 uint8_t* cells, uint64_t count) {
  return read_world(world, [&](const World& it) -> riposte_status {
    if (grid == nullptr || cells == nullptr) return fail_null();
    riposte_cell_grid host;
    if (!read_sized(grid, host)) return fail_size();
    const CellGrid wanted{from_c(host.low), Number::from_raw(host.cell), host.columns, host.rows};
    if (fill_fog(it, team, wanted, {cells, static_cast<std::size_t>(count)})) return RIPOSTE_OK;
    return fail(RIPOSTE_INVALID_ARGUMENT,
                "the grid is empty, reaches beyond the limits of space, or has more cells than there is room for");
  });
}
