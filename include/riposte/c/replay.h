#pragma once

/* Replays, and moving a world to other rules: riposte/stored.hpp and riposte/reload.hpp. */

#include "riposte/c/host.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riposte_recorder riposte_recorder;
typedef struct riposte_replay riposte_replay;
typedef struct riposte_migration riposte_migration;

/* With no rules, a replay is played with those that it carries. With rules that differ from those, steps show what the
 * patch would change. One that was recorded with a terrain or with extensions is simulated only when it is given that
 * terrain, and rules that have those extensions. `recover` opens the part of a damaged file that is whole. */
typedef struct riposte_replay_options {
  uint32_t size;
  riposte_bool recover;
  const riposte_rules* rules;
  const riposte_terrain* terrain;
} riposte_replay_options;

/* Where a replay stands. `checks` is false when it is only shown; `diverged` is about the last step. */
typedef struct riposte_replay_view {
  uint32_t size;
  int32_t first;
  int32_t last;
  int32_t tick;
  uint32_t input_count;
  uint32_t note_count;
  riposte_bool checks;
  riposte_bool diverged;
} riposte_replay_view;

/* The first field on which a step did not come out as recorded. The unit is 0 for a field of the world. */
typedef struct riposte_divergence_view {
  uint32_t size;
  int32_t tick;
  riposte_unit_id unit;
  const char* field;
  const char* recorded;
  const char* simulated;
  const char* unit_name;
} riposte_divergence_view;

/* Whether two recordings hold the same states and, if they have `diverged`, the first field on which they do not. */
typedef struct riposte_comparison_view {
  uint32_t size;
  riposte_bool same_rules;
  riposte_bool diverged;
  int32_t tick;
  riposte_unit_id unit;
  const char* field;
  const char* left;
  const char* right;
  const char* unit_name;
} riposte_comparison_view;

/* Something that a migration drops, or keeps within new bounds. The unit is 0 for a field of the world. */
typedef struct riposte_loss_view {
  uint32_t size;
  riposte_unit_id unit;
  riposte_bool clamped;
  const char* field;
  const char* message;
} riposte_loss_view;

/* Whether to go ahead. The report, and the texts that it gives, last for this call. */
typedef riposte_bool (*riposte_accept_fn)(void* user, const riposte_migration* report);

/* Starts at the world's present state. With a null path the replay stays in memory. Otherwise it streams to
 * PATH.partial, and a path that cannot be written is REFUSED now. */
riposte_status riposte_recorder_create(const riposte_world* world, const char* path, riposte_recorder** out);
/* Finishes its file, if it has one. */
void riposte_recorder_destroy(riposte_recorder* recorder);
/* Call it after each step of the world, or of the server that runs it. It takes that step's inputs, and whatever the
 * host did to the world before it. REFUSED when a step was missed, the rules were reloaded or a write failed. */
riposte_status riposte_recorder_add(riposte_recorder* recorder);
/* Completes the file and renames it to its path. */
riposte_status riposte_recorder_finish(riposte_recorder* recorder);
/* The replay so far, of a recorder with no file. The bytes last until it is asked again or destroyed. */
riposte_status riposte_recorder_bytes(riposte_recorder* recorder, const void** bytes, uint64_t* count);

/* Copies a replay or a saved world, and goes to its start. REFUSED says what is wrong with it. */
riposte_status riposte_replay_open(const void* bytes, uint64_t count, const riposte_replay_options* options,
                                   riposte_replay** out);
void riposte_replay_destroy(riposte_replay* replay);
riposte_status riposte_replay_get(const riposte_replay* replay, riposte_replay_view* out);
/* These two belong to the replay. The world can only be read. */
const riposte_world* riposte_replay_world(const riposte_replay* replay);
const riposte_rules* riposte_replay_rules(const riposte_replay* replay);
/* REFUSED outside `first` to `last`. */
riposte_status riposte_replay_seek(riposte_replay* replay, int32_t tick);
/* Plays one tick. NOT_FOUND at the end. */
riposte_status riposte_replay_step(riposte_replay* replay);
/* The last step's inputs and its divergence, which is NOT_FOUND when there was none; and what a person should know of
 * the replay, or "" past the end. Texts last until the replay next moves. */
riposte_status riposte_replay_input(const riposte_replay* replay, uint32_t index, riposte_input* out);
riposte_status riposte_replay_divergence(const riposte_replay* replay, riposte_divergence_view* out);
const char* riposte_replay_note(const riposte_replay* replay, uint32_t index);
/* The whole file that `recover` made, to be written out. NOT_FOUND when it was opened without that. */
riposte_status riposte_replay_recovered(const riposte_replay* replay, const void** bytes, uint64_t* count);

/* Compares two replays or saved worlds, with no rules. REFUSED when either cannot be read. The texts last until this
 * thread next compares. */
riposte_status riposte_recordings_compare(const void* left, uint64_t left_count, const void* right,
                                          uint64_t right_count, riposte_comparison_view* out);

/* As riposte_world_load, for a world that was saved under other rules. With a null `accept`, it goes ahead only if
 * nothing is lost. */
riposte_status riposte_world_migrate(riposte_world* world, const void* bytes, uint64_t count, riposte_accept_fn accept,
                                     void* user);
/* Moves a running world to other rules in the same way. Its earlier snapshots, refs and recorders no longer fit it. */
riposte_status riposte_world_reload(riposte_world* world, const riposte_rules* rules, riposte_accept_fn accept,
                                    void* user);
/* A line for each definition that differs, or "" past the end; and each loss. */
const char* riposte_migration_change(const riposte_migration* report, uint32_t index);
riposte_status riposte_migration_loss(const riposte_migration* report, uint32_t index, riposte_loss_view* out);

#ifdef __cplusplus
}
#endif
