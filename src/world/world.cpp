#include "riposte/world.hpp"

#include "core/hash_bytes.hpp"
#include "sim/access.hpp"
#include "sim/fields.hpp"
#include "sim/inputs.hpp"
#include "sim/spawning.hpp"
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

void World::step(std::span<const Input> inputs) noexcept {
  sim_->tell_watchers(&detail::WorldWatcher::before_step);
  detail::step_world(*sim_, inputs);
}

std::span<const Event> World::events() const {
  return sim_->log_is_stale ? sim_->log.events() : std::span<const Event>{};
}
std::uint32_t World::dropped_events() const { return sim_->log.dropped(); }

std::optional<UnitView> World::unit(UnitId unit) const {
  const detail::ConstUnit found = sim_->find(unit);
  if (!found) return {};
  return Access::view(*sim_, found);
}

std::span<const UnitId> World::units() const { return sim_->units(); }
Verdict World::check(const Input& input) const { return detail::check_given_input(*sim_, input); }

void World::save(Snapshot& into) const { Access::fill(into, sim_->arena.save(), sim_->arena.shape(), {}); }

bool World::save(UnitId unit, Snapshot& into) const {
  const detail::ConstUnit found = sim_->find(unit);
  if (!found) return false;
  Access::fill(into, sim_->arena.save(found), sim_->arena.shape(), unit);
  return true;
}

bool World::restore(const Snapshot& snapshot) {
  // A snapshot that was moved from keeps its size, but not its bytes.
  if (Access::bytes(snapshot) == nullptr || Access::shape(snapshot) != sim_->arena.shape()) return false;
  sim_->tell_watchers(&detail::WorldWatcher::before_change);
  if (const UnitId id = Access::unit(snapshot)) {
    const detail::Unit unit = sim_->write(id);
    if (!unit || !detail::Arena::restore(unit, Access::bytes(snapshot))) return false;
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
