#include <riposte/riposte.h>
#include <stdio.h>

/* Loads the rules that it is given, and steps an empty world. */
int main(int count, char** arguments) {
  riposte_rules* rules = NULL;
  riposte_world* world = NULL;
  const int failed = count != 2 || riposte_rules_load(arguments[1], NULL, &rules) ||
                     riposte_world_create(rules, NULL, &world) || riposte_world_step(world, NULL, 0);
  if (failed) puts(riposte_last_error());
  riposte_world_destroy(world);
  riposte_rules_destroy(rules);
  return failed;
}
