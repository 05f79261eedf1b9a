#include "net/seat_filter.hpp"

#include <unordered_set>

#include "core/random.hpp"
#include "net/wire.hpp"
#include "sim/departed.hpp"
#include "sim/event_table.hpp"
#include "sim/fields.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/space/projectiles.hpp"
#include "systems/space/state.hpp"
#include "systems/space/zones.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {
namespace {

template <class Record>
std::string load_pool(Sim& sim, Subject::Sort sort, const StoredState& state, const NameTable& names) {
  const SpacePool<Record> pool(sim);
  for (std::size_t i = 0; i < pool.size(); ++i) pool.clear(pool[i]);
  pool.remove_ended();
  for (const auto& [subject, fields] : state) {
    if (subject.sort != sort) continue;
    Record* record = pool.add();
    if (record == nullptr) return "it has too many projectiles or zones";
    FieldLoader f(sim.rules, names, *fields);
    pool.visit_record(f, *record);
    if (std::string problem = f.finish(); !problem.empty()) return problem;
  }
  return {};
}

void visit_values(FieldVisitor& f, const FieldTable& attributes, Unit unit) {
  f.enter("values", -1);
  visit_attributes(f, attributes, unit);
  f.leave();
}

/// Whether a seat notices what a caster that it cannot see has made: it is in sight, or follows or touches one of the
/// seat's units. This also takes out what tells where the caster stood.
bool reveal(const Sim& /*sim*/, Projectile& projectile, const Sight& sight) {
  projectile.from = projectile.context.point;
  return sight.owns(projectile.followed) || (sight.sees_place && sight.sees_place(projectile.context.point, {}));
}

bool reveal(const Sim& sim, const Zone& zone, const Sight& sight) {
  const Area area = area_of(sim.rules, zone);
  const auto touches = [&](UnitId id) { return area.touches(sim.find(id)->position, radius_of(sim.find(id))); };
  if (std::any_of(sight.own.begin(), sight.own.end(), touches)) return true;
  const auto sees = [&](GroundPoint end) {
    return sight.sees_place(zone.context.point + end.at_height({}), zone.radius);
  };
  return sight.sees_place && (sees(zone.from) || sees(zone.to));
}

bool is_unit(Subject subject) {
  return subject.sort == Subject::Sort::own_unit || subject.sort == Subject::Sort::other_unit;
}

std::string load_viewed_unit(Sim& sim, Subject subject, FieldLoader& f) {
  const UnitId id{static_cast<std::uint32_t>(subject.id)};
  UnitTypeId type;
  f("type", type);
  if (!type || id.value != subject.id || generation_of(id) == 0 || index_of(id) >= sim.arena.max_units()) {
    return "a unit has no type, or no place in the world";
  }
  const Unit unit = sim.arena.place(id, type);
  f.audience = subject.sort == Subject::Sort::own_unit ? Visibility::owner : Visibility::onlookers;
  visit_unit(f, unit);
  if (f.audience == Visibility::owner) return f.finish();

  // The server may show any attribute. Others' units take no turns here, so only their flags are worked out again.
  f.audience = Visibility::owner;
  visit_values(f, *unit.type().layout.attribute_fields, unit);
  unit->schedule.reset(false);
  unit->flags = unit.type().flags;
  for (const Entry& entry : stack_of(unit)) {
    if (entry.suspended == 0) unit->flags |= sim.rules[entry.state].flags;
  }
  return f.finish();
}

}  // namespace

SeatFilter::SeatFilter(const Sim& sim, std::span<const AttributeId> public_attributes)
    : sim_(sim),
      secret_states_(sim.rules.count(Kind::state) + 1),
      salt_(std::uint64_t{fresh_nonce()} << 32 | fresh_nonce()) {
  std::vector<AttributeId> added = sim.rules.all<AttributeId>();
  std::erase_if(added, [&](AttributeId it) {
    return it == attributes::health || it == attributes::max_health ||
           std::find(public_attributes.begin(), public_attributes.end(), it) == public_attributes.end();
  });
  attributes_ = attribute_fields(sim.rules, added);
  for (const bool hidden : {true, false}) {
    for (const BuffId buff : sim.rules.all<BuffId>()) {
      if (sim.rules[buff].hidden == hidden) secret_states_[sim.rules[buff].state.value] = hidden;
    }
  }
}

bool SeatFilter::secret(Ref ref) const {
  if (!sim_.rules.holds(ref)) return false;
  return ref.kind == Kind::state ? secret_states_[ref.value]
                                 : ref.kind == Kind::buff && sim_.rules[BuffId::of(ref)].hidden;
}

bool SeatFilter::holds(const Sight& sight, Ref ref) const {
  const std::span<const Event> events = sim_.log.events();
  const bool just_held = std::any_of(events.begin(), events.end(), [&](const Event& event) {
    return event.type == EventType::buff_ended && event.what == ref && sight.owns(event.unit);
  });
  if (just_held) return true;
  return ref.kind == Kind::buff && std::any_of(sight.own.begin(), sight.own.end(), [&](UnitId unit) {
           return count_stacks(sim_.rules, sim_.find(unit), BuffId::of(ref)) != 0;
         });
}

template <class Record>
void SeatFilter::add_pool(StoredState& state, Subject::Sort sort, const Sight& sight, FieldWriter& f) const {
  const SpacePool<Record> pool(sim_);
  for (std::size_t i = 0; i < pool.size(); ++i) {
    const UnitId owner = pool[i].context.self;
    Record record = pool[i];
    if constexpr (requires { reveal(sim_, record, sight); }) {
      if (!sight.knows(owner) && sim_.find(owner) && !reveal(sim_, record, sight)) continue;
    } else if (!sight.owns(owner)) {
      continue;  // a delay, which nobody can see
    }
    std::vector<UnitId> listed;
    for (const UnitId unit : pool.list(pool[i])) {
      if (sight.knows(unit)) listed.push_back(unit);
    }
    if constexpr (!std::is_same_v<Record, Delayed>) record.listed = static_cast<std::uint32_t>(listed.size());
    if (!sight.owns(owner) && secret(record.context.by)) record.context.by = {};
    f.audience = sight.owns(owner) ? Visibility::owner : Visibility::onlookers;
    f.rows(record);
    f.each("units", std::span(listed));
    state[{sort, std::uint64_t{record.number} << 32 | owner.value}] = f.take();
  }
}

std::vector<UnitId> SeatFilter::gone_sources(const Sight& sight, const Sight& earlier) const {
  std::vector<UnitId> gone;
  for (const UnitId unit : sight.own) {
    for (const BuffSlot& slot : ConstBuffList(sim_.rules, sim_.find(unit))) {
      if (!DepartedUnits(sim_).find(slot.source)) continue;
      if (sight.whole || earlier.knows(slot.source) ||
          std::binary_search(earlier.gone.begin(), earlier.gone.end(), slot.source))
        gone.push_back(slot.source);
    }
  }
  std::sort(gone.begin(), gone.end());
  gone.erase(std::unique(gone.begin(), gone.end()), gone.end());
  return gone;
}

StoredState SeatFilter::state(const Sight& sight, NameTable& names) {
  StoredState state;
  FieldWriter f(sim_.rules, names);
  for (const UnitId id : sight.known) {
    const bool own = sight.owns(id);
    SharedFields fields = own ? nullptr : others_[id];
    if (!fields) {
      const Unit unit = sim_.arena.find(id);
      f("type", unit->type);
      f.audience = own ? Visibility::owner : Visibility::onlookers;
      visit_unit(f, unit);
      f.audience = Visibility::owner;
      if (!own) visit_values(f, attributes_, unit);
      fields = f.take();
      if (!own) others_[id] = fields;
    }
    state[{own ? Subject::Sort::own_unit : Subject::Sort::other_unit, id.value}] = std::move(fields);
  }
  f.audience = Visibility::onlookers;
  visit_world_fields(f, sim_);
  DepartedUnits(sim_).visit_for_onlookers(f, sight.gone, attributes_);
  state[{Subject::Sort::world}] = f.take();
  add_pool<Projectile>(state, Subject::Sort::projectile, sight, f);
  add_pool<Zone>(state, Subject::Sort::zone, sight, f);
  add_pool<Delayed>(state, Subject::Sort::delay, sight, f);
  return state;
}

std::vector<Event> SeatFilter::events(const Sight& sight, const Sight& earlier) const {
  const auto owns = [&](UnitId unit) { return sight.owns(unit) || (!sim_.find(unit) && earlier.owns(unit)); };
  const auto knows = [&](UnitId unit) {
    return !unit || sight.whole || sight.knows(unit) || (!sim_.find(unit) && earlier.knows(unit));
  };
  std::vector<Event> shown;
  std::unordered_set<std::uint64_t> keys;
  for (Event event : sim_.log.events()) {
    const bool own = owns(event.unit);
    const EventSeenBy seen_by = event_row(event.type).seen_by;
    // What outlives its owner is in every seat's state, and so are its events.
    const bool orphan =
        !sim_.find(event.unit) && (event.what.kind == Kind::projectile || event.what.kind == Kind::zone);
    if (!knows(event.unit) && !orphan && seen_by != EventSeenBy::everyone) continue;
    if (!own && (seen_by == EventSeenBy::owner || (seen_by == EventSeenBy::parties && !owns(event.other)))) continue;
    if (!own && (secret(event.what) || (event.what.kind == Kind::state && BuffId::of(event.by) && secret(event.by))))
      continue;

    const Event whole = event;
    const bool alone = own && (!event.other || owns(event.other));
    if (secret(event.by) && !alone && !((own || owns(event.other)) && holds(sight, event.by))) event.by = {};
    if (!knows(event.unit) && !orphan) event.unit = {};
    if (!knows(event.other) && sim_.find(event.other)) {
      event.other = {};
      event.position = event.direction = {};
    }
    if (event.by != whole.by) event.rule = {};
    // A key is a hash of the event, so a client could find what was left out by trying each candidate. Such a key is
    // salted, unless only `other` was left out of the seat's own event: the client may have predicted that event, such
    // as a pulse of a hidden unit's poison, and needs the key to match it.
    if (event.by != whole.by || event.unit != whole.unit || (event.other != whole.other && !own))
      event.key.value = mix(salt_, event.key.value) | 1U;
    if (!alone && !keys.contains(event.cause.value)) event.cause = {};
    if (!alone) event.obstacle = {};
    keys.insert(event.key.value);
    shown.push_back(event);
  }
  return shown;
}

std::string load_view(Sim& sim, const StoredState& from, const StoredState& to, const NameTable& names) {
  ++sim.revision;
  for (const auto& [subject, fields] : from) {
    const UnitId id{static_cast<std::uint32_t>(subject.id)};
    if (is_unit(subject) && !to.contains(subject) && sim.find(id)) sim.arena.free(id);
  }
  std::vector<UnitId> own;
  for (const auto& [subject, fields] : to) {
    const auto old = from.find(subject);
    if ((!is_unit(subject) && subject.sort != Subject::Sort::world) || (old != from.end() && old->second == fields))
      continue;
    FieldLoader f(sim.rules, names, *fields);
    f.audience = Visibility::onlookers;
    if (!is_unit(subject)) {
      visit_world_fields(f, sim);
      DepartedUnits(sim).visit_for_onlookers(f, {}, {});
    }
    if (std::string problem = is_unit(subject) ? load_viewed_unit(sim, subject, f) : f.finish(); !problem.empty())
      return problem;
    if (subject.sort == Subject::Sort::own_unit) own.push_back({static_cast<std::uint32_t>(subject.id)});
  }
  std::string problem = load_pool<Projectile>(sim, Subject::Sort::projectile, to, names);
  if (problem.empty()) problem = load_pool<Zone>(sim, Subject::Sort::zone, to, names);
  if (problem.empty()) problem = load_pool<Delayed>(sim, Subject::Sort::delay, to, names);
  for (const UnitId id : own) {
    if (!sim.find(id)) problem = "two units have one place";
    if (problem.empty()) finish_loading(sim, sim.write(id));
  }
  return problem;
}

}  // namespace riposte::detail
