#include "riposte/world.hpp"

#include "core/hash_bytes.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"
#include "sim/inputs.hpp"
#include "sim/spawning.hpp"
#include "world/host_inputs.hpp"
#include "world/step.hpp"

namespace riposte {

using detail::Access;

std::uint64_t Snapshot::raw_hash() const { return detail::hash_bytes({bytes_.data(), size_}); }

World::World(const Rules& rules, const WorldOptions& options)
    : rules_(rules), sim_(std::make_unique<detail::Sim>(Access::set(rules), options)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&& other) noexcept {
  // The old state points into the old rules, so it goes first.
  sim_ = std::move(other.sim_);
  rules_ = other.rules_;
  return *this;
}
World::~World() = default;

World World::clone() const {
  World copy(rules_, sim_->options);
  Snapshot state;
  save(state);
  static_cast<void>(copy.restore(state));
  detail::Sim& sim = *copy.sim_;
  sim.predicted = sim_->predicted;
  sim.log_is_stale = sim_->log_is_stale;
  sim.log.assign(events(), dropped_events());
  if (sim.log_is_stale) return copy;
  if (!events().empty()) sim.log.set_aside();
  // The next step adds to these, and must tell a repeat of one as the original would.
  for (const Event& event : sim_->log.events()) sim.emit(event);
  return copy;
}

const WorldOptions& World::options() const { return sim_->options; }
Tick World::tick() const { return sim_->now(); }

Spawned World::spawn(const Spawn& spawn) {
  if (!sim_->rules.holds(spawn.type)) return {{}, Reason::unknown_definition};
  sim_->tell_watchers(&detail::WorldWatcher::before_change);
  detail::open_log(*sim_);
  const detail::Unit unit = detail::spawn_unit(*sim_, spawn);
  const Spawned spawned = unit ? Spawned{unit.id()} : Spawned{{}, Reason::full};
  detail::finish_requests(*sim_);
  return spawned;
}

bool World::despawn(UnitId unit) {
  const detail::ConstUnit found = sim_->find(unit);
  if (!found) return false;
  sim_->tell_watchers(&detail::WorldWatcher::before_change);
  detail::open_log(*sim_);
  detail::despawn_unit(*sim_, sim_->write(unit));
  detail::finish_requests(*sim_);
  return true;
}

Verdict World::apply(const Input& input) {
  sim_->tell_watchers(&detail::WorldWatcher::before_change);
  if (sim_->log_is_stale) sim_->log.set_aside();
  sim_->log_is_stale = false;
  detail::open_log(*sim_);
  // Recorders, servers and the spatial index learn from the revision that something changed between steps.
  ++sim_->revision;
  const Verdict verdict = detail::apply_input(*sim_, input);
  detail::finish_requests(*sim_);
  return verdict;
}

void World::step(std::span<const Input> inputs) noexcept {
  sim_->tell_watchers(&detail::WorldWatcher::before_step);
  detail::step_world(*sim_, inputs);
}

std::span<const Event> World::events() const { return sim_->log_is_stale ? sim_->log.events() : sim_->log.aside(); }
std::uint32_t World::dropped_events() const { return sim_->log.dropped(); }

std::optional<UnitView> World::unit(UnitId unit) const {
  const detail::ConstUnit found = sim_->find(unit);
  if (!found) return {};
  return Access::view(*sim_, found);
}

std::span<const UnitId> World::units() const { return sim_->units(); }
Verdict World::check(const Input& input) const { return detail::check_given_input(*sim_, input); }

void World::save(Snapshot& into) const {
  Access::fill(into, sim_->arena.save(), sim_->arena.shape(), {});
  Access::rules_hash(into) = rules_.hash();
}

bool World::save(UnitId unit, Snapshot& into) const {
  const detail::ConstUnit found = sim_->find(unit);
  if (!found) return false;
  Access::fill(into, sim_->arena.save(found), sim_->arena.shape(), unit);
  Access::rules_hash(into) = rules_.hash();
  return true;
}

std::string_view World::restore_problem(const Snapshot& snapshot) const {
  // A snapshot that was moved from keeps its size, but not its bytes.
  if (Access::bytes(snapshot) == nullptr) return "the snapshot is empty";
  if (Access::rules_hash(snapshot) != rules_.hash()) return "the snapshot comes from other rules";
  if (Access::shape(snapshot) != sim_->arena.shape())
    return "the snapshot comes from a world with other capacities or extensions";
  if (!Access::unit(snapshot)) return "";
  const detail::ConstUnit unit = sim_->find(Access::unit(snapshot));
  if (!unit) return "the snapshot holds a unit that is no longer here";
  return detail::Arena::fits(unit, Access::bytes(snapshot)) ? ""
                                                            : "the snapshot holds a unit that is of another type here";
}

bool World::restore(const Snapshot& snapshot) {
  if (!restore_problem(snapshot).empty()) return false;
  sim_->tell_watchers(&detail::WorldWatcher::before_change);
  if (const UnitId id = Access::unit(snapshot)) {
    detail::Arena::restore(sim_->write(id), Access::bytes(snapshot));
  } else {
    sim_->arena.restore(Access::bytes(snapshot));
  }
  ++sim_->revision;
  sim_->begin_pass();
  sim_->log.clear();
  return true;
}

std::uint64_t World::checksum() const { return detail::checksum_of(*sim_); }

}  // namespace riposte
