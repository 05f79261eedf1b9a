/* Plays each scenario named on the command line through the C API. For each it prints the last checksum, a hash of
 * every tick's checksum and event keys, and the path. */
#include <inttypes.h>
#include <stdio.h>

#include "riposte/riposte.h"

static uint64_t mix(uint64_t hash, uint64_t value) { return (hash ^ value) * UINT64_C(0x100000001b3); }

static int play(const char* path) {
  riposte_rules* rules = NULL;
  riposte_world* world = NULL;
  riposte_event event = {.size = sizeof event};
  uint64_t history = 0;
  int failed = riposte_rules_load(path, NULL, &rules) || riposte_world_create_scenario(rules, &world);
  for (int32_t tick = 0; !failed && tick < riposte_rules_scenario_ticks(rules); ++tick) {
    failed = riposte_world_step_scenario(world, NULL, 0);
    history = mix(history, riposte_world_checksum(world));
    for (uint32_t i = 0; riposte_world_event(world, i, &event) == RIPOSTE_OK; ++i) history = mix(history, event.key);
  }
  if (failed) {
    fprintf(stderr, "%s\n", riposte_last_error());
  } else {
    printf("%016" PRIx64 " %016" PRIx64 " %s\n", riposte_world_checksum(world), history, path);
  }
  riposte_world_destroy(world);
  riposte_rules_destroy(rules);
  return failed;
}

int main(int count, char** arguments) {
  int failed = count < 2;
  for (int i = 1; i < count; ++i) failed |= play(arguments[i]);
  return failed;
}
