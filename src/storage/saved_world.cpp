// Loading a state into a running world: as it is, or onto other rules.

#include <utility>

#include "riposte/reload.hpp"
#include "sim/access.hpp"
#include "storage/migration.hpp"
#include "storage/replay_file.hpp"

namespace riposte {
namespace {

using detail::Access;

/// Leaves the file at its one state.
Fault open_saved_world(detail::ReplayFile& file, std::string_view bytes) {
  if (Fault fault = file.open(bytes)) return fault;
  if (Fault fault = file.head.check_simulation()) return fault;
  if (file.last != file.head.first) return {"it is a replay, not a saved world"};
  if (file.recovered) return {"it is the start of a recovered replay, not a saved world"};
  bool changed = false;
  if (Fault fault = file.seek(file.last)) return fault;
  return file.read_changes(changed);
}

/// Copies the state and the pending events of a world with the same rules and capacities.
Fault take_state(World& world, const World& from) {
  Snapshot snapshot;
  from.save(snapshot);
  if (!world.restore(snapshot)) return {"its state does not fit the world"};
  detail::Sim& sim = Access::sim(world);
  for (const Event& event : Access::sim(from).log.events()) {
    sim.log_is_stale = false;
    sim.emit(event);
  }
  return {};
}

Fault judge(const MigrationReport& report, const AcceptMigration& accept) {
  if (accept ? accept(report) : report.losses.empty()) return {};
  std::vector<std::string> lines;
  for (const MigrationLoss& loss : report.losses) lines.push_back(to_string(loss));
  return {(accept ? "the host refused the migration" : "the world does not fit the new rules without loss") +
          (lines.empty() ? "" : ": " + detail::summary_of(lines))};
}

}  // namespace

std::string to_string(const MigrationLoss& loss) {
  const std::string name = loss.unit_name.empty() ? detail::unit_name({}, loss.unit) : loss.unit_name;
  const std::string subject = loss.unit ? "unit " + name : "the world";
  return subject + ", " + loss.field + ": " + loss.message;
}

Fault load_world(World& world, std::string_view bytes) {
  detail::ReplayFile file;
  if (Fault fault = open_saved_world(file, bytes)) return fault;
  if (Fault fault = file.head.mismatch(world.rules())) return fault;
  World spare(world.rules(), Access::sim(world).options);
  const std::string problem =
      load_state(Access::sim(spare), file.state(), file.names, {.renumbering = file.head.renumbering(world.rules())});
  if (!problem.empty()) return {"its state is not valid: " + problem};
  if (spare.tick() != file.last) return {"its state is not valid: it is of another tick than its place says"};
  return take_state(world, spare);
}

Fault migrate_world(World& world, std::string_view bytes, const AcceptMigration& accept) {
  detail::ReplayFile file;
  if (Fault fault = open_saved_world(file, bytes)) return fault;
  const bool same = file.head.rules_hash == world.rules().hash();
  const detail::StateOrigin origin{file.head.renumbering(world.rules()),
                                   same ? world.rules() : file.head.load_rules(nullptr).rules};
  MigrationReport report{
      origin.rules ? rule_changes(Access::set(*origin.rules), Access::set(world.rules()))
                   : std::vector<std::string>{"the file does not carry its rules, so what changed is not known"},
      {}};
  World spare(world.rules(), Access::sim(world).options);
  const std::string problem = migrate_state(spare, file.state(), file.names, origin, report);
  if (!problem.empty()) return {"it does not fit these rules: " + problem};
  if (Fault fault = judge(report, accept)) return fault;
  return take_state(world, spare);
}

Fault reload_rules(World& world, const Rules& rules) { return reload_rules(world, rules, {}); }

Fault reload_rules(World& world, const Rules& rules, const AcceptMigration& accept) {
  const detail::Sim& running = Access::sim(world);
  const detail::StateOrigin origin{detail::Renumbering::by_name(numbering_of(running.rules), Access::set(rules)),
                                   world.rules()};
  MigrationReport report{rule_changes(running.rules, Access::set(rules)), {}};
  World next(rules, running.options);
  detail::Sim& sim = Access::sim(next);
  detail::NameTable names;
  const std::string problem = migrate_state(next, state_of(running, names), names, origin, report);
  if (!problem.empty()) return {"the running world does not fit the new rules: " + problem};
  if (Fault fault = judge(report, accept)) return fault;

  // What happened since the last step has not been seen yet, and came before what the new rules set off.
  const std::vector<Event> set_off(sim.log.events().begin(), sim.log.events().end());
  sim.log.clear();
  for (Event event : running.log_is_stale ? std::span<const Event>{} : running.log.events()) {
    event.what = origin.renumbering(event.what);
    event.by = origin.renumbering(event.by);
    sim.emit(event);
  }
  for (const Event& event : set_off) sim.emit(event);
  // Whatever watches the world must see that it changed.
  sim.revision += running.revision;
  running.tell_watchers(&detail::WorldWatcher::before_change);
  sim.watchers = running.watchers;
  world = std::move(next);
  return {};
}

}  // namespace riposte
