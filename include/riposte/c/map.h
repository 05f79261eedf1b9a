#pragma once

/* The <Map>, and what each team sees: riposte/map.hpp and riposte/vision.hpp. */

#include "riposte/c/types.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Squares with the side `cell`, from the least corner `low`. Columns count along +x and rows along +y, both from 0. */
typedef struct riposte_cell_grid {
  uint32_t size;
  riposte_vec3 low;
  riposte_number cell;
  int32_t columns;
  int32_t rows;
} riposte_cell_grid;

/* A cell of the map, and the character that stands for it in its <Row>. */
typedef struct riposte_cell_view {
  uint32_t size;
  riposte_ground ground;
  uint8_t symbol;
} riposte_cell_view;

/* All zero for rules with no map. */
riposte_status riposte_rules_map(const riposte_rules* rules, riposte_cell_grid* out);
/* All outside the map is wall. */
riposte_status riposte_rules_cell(const riposte_rules* rules, int32_t column, int32_t row, riposte_cell_view* out);

/* Whether the rules have <Vision>. Without it a team sees every place, and every unit that stealth does not hide. */
riposte_bool riposte_rules_has_vision(const riposte_rules* rules);
/* A unit that is gone is not seen. */
riposte_status riposte_world_team_sees(const riposte_world* world, int16_t team, riposte_unit_id unit,
                                       riposte_bool* out);
/* Whether the team sees a point, or the near edge of a circle round it. */
riposte_status riposte_world_team_sees_point(const riposte_world* world, int16_t team, const riposte_vec3* point,
                                             riposte_number radius, riposte_bool* out);
/* For drawing fog: writes 255 for each cell of any grid whose middle the team sees and 0 for the others, row after row.
 * `count` is how many there is room for. */
riposte_status riposte_world_fog(const riposte_world* world, int16_t team, const riposte_cell_grid* grid,
                                 uint8_t* cells, uint64_t count);

#ifdef __cplusplus
}
#endif
