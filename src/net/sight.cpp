#include "net/sight.hpp"

#include <algorithm>

#include "core/random.hpp"
#include "net/wire.hpp"
#include "sim/access.hpp"
#include "sim/departed.hpp"
#include "sim/event_table.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/space/vision.hpp"
#include "systems/space/zones.hpp"

namespace riposte::detail {
namespace {

/// Whether a seat is told of something wherever it is.
bool needs_no_place(const Sim& sim, const Sight& sight, const Context& context) {
  if (sight.whole) return true;
  return sight.by_place ? context.team == sight.team : sight.knows(context.self) || !sim.find(context.self);
}

}  // namespace

bool Sight::sees_place(Vec3 place, Number radius) const {
  if (by_place && !(team && is_place_seen_by(Access::sim(*world), *team, place, radius))) return false;
  return visible_place != nullptr ? (*visible_place)(seat, place, radius) : by_place;
}

bool Sight::notices(const Sim& sim, const Projectile& projectile) const {
  return needs_no_place(sim, *this, projectile.context) || owns(projectile.followed) ||
         sees_place(projectile.context.point, {});
}

bool Sight::notices(const Sim& sim, const Zone& zone) const {
  if (needs_no_place(sim, *this, zone.context)) return true;
  const Area area = area_of(sim.rules, zone);
  const auto touches = [&](UnitId id) { return area.touches(sim.find(id)->position, radius_of(sim.find(id))); };
  if (std::any_of(own.begin(), own.end(), touches)) return true;
  const auto sees = [&](Vec3 offset) { return sees_place(zone.context.point + offset, zone.radius); };
  const Vec3 from = zone.from.at_height({});
  const Vec3 to = zone.to.at_height({});
  // A long line may cross the seat's sight with both ends in the dark.
  constexpr int pieces = 8;
  for (int i = 0; i <= (from == to ? 0 : pieces); ++i) {
    const auto along = [&](Number a, Number b) { return a + mul_div(b - a, Number::of(i), Number::of(pieces)); };
    if (sees({along(from.x, to.x), along(from.y, to.y), {}})) return true;
  }
  return false;
}

void Sight::find_gone_sources(const Sim& sim, const Sight& earlier) {
  gone.clear();
  for (const UnitId unit : own) {
    for (const BuffSlot& slot : ConstBuffList(sim.rules, sim.find(unit))) {
      if (sim.find(slot.source) || !DepartedUnits(sim).find(slot.source)) continue;
      if (whole || earlier.knows(slot.source) ||
          std::binary_search(earlier.gone.begin(), earlier.gone.end(), slot.source))
        gone.push_back(slot.source);
    }
  }
  std::sort(gone.begin(), gone.end());
  gone.erase(std::unique(gone.begin(), gone.end()), gone.end());
}

std::size_t distance_to_cause(std::span<const Event> earlier, EventKey cause) {
  constexpr std::size_t furthest = 1024;
  for (std::size_t back = 1; cause && back <= std::min(earlier.size(), furthest); ++back) {
    if (earlier[earlier.size() - back].key == cause) return back;
  }
  return 0;
}

EventFilter::EventFilter(const Sim& sim, const Disclosure& disclosure)
    : sim_(sim), disclosure_(disclosure), salt_(std::uint64_t{fresh_nonce()} << 32 | fresh_nonce()) {
  shown_.reserve(std::min<std::size_t>(sim.options.max_events, 16384));
}

bool EventFilter::holds(const Sight& sight, Ref ref) const {
  const std::span<const Event> events = sim_.log.events();
  const bool just_held = std::any_of(events.begin(), events.end(), [&](const Event& event) {
    return event.type == EventType::buff_ended && event.what == ref && sight.owns(event.unit);
  });
  if (just_held) return true;
  return ref.kind == Kind::buff && std::any_of(sight.own.begin(), sight.own.end(), [&](UnitId unit) {
           return count_stacks(sim_.rules, sim_.find(unit), BuffId::of(ref)) != 0;
         });
}

std::span<const Event> EventFilter::operator()(const Sight& sight, const Sight& earlier) {
  const auto relation = [&](UnitId unit) { return sim_.find(unit) ? sight.relation(unit) : earlier.relation(unit); };
  const auto knows = [&](UnitId unit) { return !unit || sight.whole || relation(unit) != Relation::hidden; };
  const auto secret = [&](Ref ref) { return disclosure_.is_secret(ref); };
  shown_.clear();
  for (const Event& whole : sim_.log.events()) {
    const Relation to_unit = relation(whole.unit);
    const bool own = to_unit == Relation::own;
    const EventSeenBy seen_by = event_row(whole.type).seen_by;
    if (!own && seen_by == EventSeenBy::owner) continue;
    const bool owns_other = relation(whole.other) == Relation::own;
    if (!own && seen_by == EventSeenBy::parties && !owns_other) continue;
    if (!own && (secret(whole.what) || (whole.what.kind == Kind::state && BuffId::of(whole.by) && secret(whole.by))))
      continue;
    const bool of_item = whole.what.kind == Kind::projectile || whole.what.kind == Kind::zone;
    // What outlives its owner is told as if the owner were known.
    const bool known = knows(whole.unit) || (of_item && !sim_.find(whole.unit));
    if (!known && seen_by != EventSeenBy::everyone) continue;
    if (of_item && sight.by_place && to_unit < Relation::ally && !owns_other && !sight.sees_place(whole.position, {}))
      continue;

    Event& event = shown_.emplace_back(whole);
    const bool alone = own && (!event.other || owns_other);
    if (secret(event.by) && !alone && !((own || owns_other) && holds(sight, event.by))) event.by = {};
    if (!known) event.unit = {};
    if (!knows(event.other) && sim_.find(event.other)) {
      event.other = {};
      event.position = event.direction = {};
    }
    if (event.by != whole.by) {
      event.rule = {};
      event.origin = {};
    }
    // A key is a hash of the event, so a client could find what was left out by trying each candidate. Such a key is
    // salted, unless only `other` was left out of the seat's own event: the client may have predicted that event, such
    // as a pulse of a hidden unit's poison, and needs the key to match it.
    if (event.by != whole.by || event.unit != whole.unit || (event.other != whole.other && !own))
      event.key.value = mix(salt_, event.key.value) | 1U;
    if (alone) continue;
    if (distance_to_cause(std::span(shown_).first(shown_.size() - 1), event.cause) == 0) event.cause = {};
    event.obstacle = {};
  }
  return shown_;
}

}  // namespace riposte::detail
