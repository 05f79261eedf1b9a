#include "systems/space/steering.hpp"

#include <cstdlib>
#include <tuple>

#include "systems/space/body_terrain.hpp"

namespace riposte::detail {
namespace {

constexpr std::int16_t to_left = 1;
constexpr std::int16_t to_right = -1;
/// In the measure of `turn_between`.
constexpr std::int64_t quarter_turn = Offset::one;
/// A stalled walker looks for a step this often.
constexpr Ticks stalled_period{4};
/// Traffic is remembered for this long, which spans a stalled walker's pauses.
constexpr Ticks traffic_memory{20};
/// A crowd round a place is at most this many of a walker's radii deep.
constexpr std::int64_t deepest_crowd = 64;

std::int64_t root_of(std::int64_t square) {
  return static_cast<std::int64_t>(wide_root({0, static_cast<std::uint64_t>(square)}));
}

/// `v` turned by a quarter to one side.
Offset square_to(Offset v, std::int64_t side) { return {-v.y * side, v.x * side}; }

/// A measure that grows with the angle from one direction round to another, from 0 to four quarter turns.
std::int64_t turn_between(Offset from, Offset to, std::int16_t side) {
  const std::int64_t ahead = from.dot(to);
  const std::int64_t aside = from.cross(to) * side;
  const std::int64_t share = mul_div(aside, quarter_turn, std::abs(ahead) + std::abs(aside));
  return ahead < 0 ? 2 * quarter_turn - share : aside < 0 ? 4 * quarter_turn + share : share;
}

}  // namespace

WayAhead look_ahead(const Sim& sim, ConstUnit unit, Offset step, std::int64_t stride, std::int64_t left,
                    UnitId followed) {
  const Course unaimed{{}, stride, left + stride, body_of(unit.type()).radius.raw, followed};
  WayAhead way = WayAhead::clear;
  const auto blocks = [&](const Neighbour& other) {
    if (step.dot(other.at) <= 0) return false;
    const Gait& gait = other.body->gait;
    const bool leads = gait.step_seen_at == sim.now() && gait.step.offset().dot(step) > 0 &&
                       4 * gait.wish.offset().dot(step) >= 3 * stride * stride;
    if (!leaves_room(step, other)) {
      way = WayAhead::crowded;
      return !leads || !leaves_room(step.scaled(1, 2), other);
    }
    if (leads || left <= 0) return false;
    Course course = unaimed;
    course.aim = step.scaled(Offset::one, stride);
    return is_in_way(course, course.aim, other, sim.now());
  };
  const auto& index = sim.scratch<BodyIndex>();
  return index.any_near(unit.id(), Offset::of(unit->position), unaimed.radius, unaimed.reach(), blocks)
             ? WayAhead::blocked
             : way;
}

Steering::Steering(const Sim& sim, Unit unit, const BodyTerrain& ground, const Course& course, Vec3 corner)
    : sim_(sim),
      unit_(unit),
      ground_(ground),
      course_(course),
      corner_(corner),
      footing_(*footing_of(unit)),
      detour_(footing_.detour) {
  auto& index = sim.scratch<BodyIndex>();
  Buffer<Neighbour>& found = index.neighbours;
  found.clear();
  index.any_near(unit.id(), Offset::of(unit->position), course.radius, course.reach(),
                 [&](const Neighbour& other) { return !found.push(other); });
  // By place alone, so that neither ids nor the axes of the map decide anything.
  std::sort(found.begin(), found.end(), [aim = course.aim](const Neighbour& a, const Neighbour& b) {
    if (a.squared != b.squared) return a.squared < b.squared;
    return std::tuple(aim.dot(b.at), aim.cross(a.at), a.body->id) <
           std::tuple(aim.dot(a.at), aim.cross(b.at), b.body->id);
  });
  near_ = found.span();
}

const Neighbour* Steering::first_in_way(Offset direction) const {
  const Tick now = sim_.now();
  for (const Neighbour& other : near_) {
    if (is_in_way(course_, direction, other, now)) return &other;
  }
  return nullptr;
}

/// The direction that just clears a body on one side.
Offset Steering::past(const Neighbour& other, std::int16_t side) const {
  // A little wider than `is_in_way` asks, so that rounding cannot leave the body in the way.
  const std::int64_t wide = other.touch + course_.margin() + other.touch / 128 + 4;
  const Offset aside = square_to(other.at, side);
  if (other.squared <= wide * wide) return (aside - other.at.scaled(1, 64)).scaled(Offset::one, root_of(other.squared));
  const std::int64_t along = root_of(other.squared - wide * wide);
  return Offset{other.at.x * along + aside.x * wide, other.at.y * along + aside.y * wide}.scaled(Offset::one,
                                                                                                 other.squared);
}

/// Turns from `start` to one side until no body is in the way. Empty when that takes it all the way round.
std::optional<Offset> Steering::first_free(Offset start, std::int16_t side) const {
  Offset direction = start;
  bool past_half = false;
  for (std::size_t passed = 0; passed <= near_.size(); ++passed) {
    const Neighbour* const other = first_in_way(direction);
    if (other == nullptr) return direction;
    direction = past(*other, side);
    const bool in_second_half = start.cross(direction) * side < 0;
    if (past_half && !in_second_half) break;
    past_half = in_second_half;
  }
  return {};
}

/// As much of a stride as leaves room for all. It slides along the nearest body that would stop it.
Offset Steering::step_towards(Offset direction) const {
  const bool reaches = direction == course_.aim && within(flat(corner_), flat(unit_->position),
                                                          Number::from_raw(std::min(course_.stride, course_.left)));
  Offset step = reaches ? Offset::of(corner_ - unit_->position)
                        : direction.scaled(std::min(course_.stride, course_.left), Offset::one);
  bool slid = false;
  for (const Neighbour& other : near_) {
    if (leaves_room(step, other)) continue;
    // Less what rounding may add, and a little more, so that one that follows drops back until it need not steer.
    const std::int64_t room =
        (other.squared - other.touch * other.touch) / 32 * 7 - std::abs(other.at.x) - std::abs(other.at.y);
    const std::int64_t taken = step.dot(other.at);
    step = std::exchange(slid, true) ? step.scaled(std::max<std::int64_t>(room, 0), taken)
                                     : step - other.at.scaled(taken - room, other.squared);
  }
  if (!slid) return step;
  // Sliding may have turned it towards a body that was looked at earlier.
  for (int halvings = 0; halvings < 3; ++halvings, step = step.scaled(1, 2)) {
    if (std::all_of(near_.begin(), near_.end(), [&](const Neighbour& other) { return leaves_room(step, other); }))
      return step;
  }
  return {};
}

/// Empty when there is no such direction, or a wall is in the way.
std::optional<Steering::Choice> Steering::try_direction(std::optional<Offset> direction, std::int16_t side) const {
  if (!direction) return {};
  const bool straight = *direction == course_.aim;
  const Vec3 wanted = clamp_position(unit_->position + step_towards(*direction).vector());
  const Vec3 reached = ground_.sweep(unit_->position, wanted);
  if (flat(reached) == flat(wanted)) return Choice{*direction, straight ? std::int16_t{} : side, reached};
  if (straight) return Choice{{}, 0, unit_->position};
  return {};
}

std::optional<Steering::Choice> Steering::choose_side() const {
  const Neighbour* const other = first_in_way(course_.aim);
  if (other == nullptr) return try_direction(course_.aim, 0);
  const std::optional<Offset> right = first_free(course_.aim, to_right);
  if (!right) return {};
  const std::optional<Offset> left = first_free(course_.aim, to_left);
  const std::int64_t left_turn = left ? turn_between(course_.aim, *left, to_left) : 4 * quarter_turn;
  const std::int64_t right_turn = turn_between(course_.aim, *right, to_right);
  // In traffic all keep right, and wait there if a wall is in the way, so they sort themselves into files.
  if (in_traffic() && (is_moving(*other) || sim_.now() < other->body->gait.in_traffic_until))
    return left_turn < std::min(quarter_turn / 3, right_turn) ? try_direction(left, to_left)
                                                              : try_direction(right, to_right);
  const bool meets =
      is_moving(*other) && other->body->gait.wish.offset().dot(course_.aim) < course_.stride * Offset::one / 2;
  const bool left_first = left_turn + (meets ? quarter_turn / 2 : quarter_turn / 256) < right_turn;
  if (const auto first = left_first ? try_direction(left, to_left) : try_direction(right, to_right)) return first;
  return left_first ? try_direction(right, to_right) : try_direction(left, to_left);
}

void Steering::notice_traffic() {
  const Tick now = sim_.now();
  for (const Neighbour& other : near_) {
    const Body& body = *other.body;
    if ((!is_moving(other) && body.gait.in_traffic_until <= now) || other.at.dot(course_.aim) <= 0 ||
        body.id == course_.followed)
      continue;
    const std::int64_t along = body.gait.wish.offset().dot(course_.aim);
    const bool oncoming = along < -std::abs(body.gait.wish.offset().cross(course_.aim));
    if (oncoming && is_in_way(course_, course_.aim, other, now)) footing_.gait.in_traffic_until = now + traffic_memory;
    // Only a meeting renews it, so a queue cannot keep itself in traffic.
    if (along > 0)
      footing_.gait.in_traffic_until = std::max(footing_.gait.in_traffic_until, body.gait.in_traffic_until);
  }
}

/// Whether it keeps left of one that keeps right of it, so that the two would walk side by side for ever.
bool Steering::is_mirrored() const {
  const Neighbour* const other = detour_.side == to_left ? first_in_way(course_.aim) : nullptr;
  return other != nullptr && is_moving(*other) && other->body->gait.side == to_right &&
         2 * other->body->gait.step.offset().dot(detour_.heading.offset()) > course_.stride * Offset::one;
}

std::optional<Steering::Choice> Steering::keep_to_side() {
  if (is_mirrored()) return try_direction(first_free(course_.aim, to_right), to_right);
  const std::int16_t side = detour_.side;
  if (in_traffic() && side == to_left) return choose_side();
  const Offset heading = detour_.heading.offset();
  const std::int64_t turned = turn_between(course_.aim, heading, side);
  const bool near_aim = turned <= quarter_turn / 2 || turned >= 7 * quarter_turn / 2;
  // It turns back towards its aim by 45 degrees at most.
  Offset start =
      near_aim ? course_.aim
               : Offset::of(scaled_to((heading - square_to(heading, side)).vector(), Number::from_raw(Offset::one)));
  // The edge of a body that moves may lead anywhere, so it is not followed farther than the aim needs.
  const Neighbour* const edge = near_aim ? nullptr : first_in_way(start);
  if (edge != nullptr && is_moving(*edge)) start = course_.aim;
  const std::optional<Offset> direction = first_free(start, side);
  if (!direction) return {};
  if (const auto same = try_direction(direction, side)) return same;
  // A wall closes this side.
  if (in_traffic()) return choose_side();
  detour_.wandered += patience() / 3;
  const auto other_side = static_cast<std::int16_t>(-side);
  return try_direction(first_free(course_.aim, other_side), other_side);
}

/// How far it wanders before it stalls: less when it is nearly there.
std::int64_t Steering::patience() const {
  const std::int64_t far = 32 * course_.radius;
  return std::max(course_.followed ? far : std::min(far, 3 * course_.left + 4 * course_.radius), 16 * course_.stride);
}

/// True when it has to stall.
bool Steering::count_headway(Offset step) {
  const std::int64_t headway = std::max<std::int64_t>(step.dot(course_.aim) / Offset::one, 0);
  const bool stalled = sim_.now() < detour_.stalled_until;
  detour_.wandered = std::max<std::int64_t>(detour_.wandered + (stalled ? 0 : course_.stride) - 3 * headway, 0);
  if (detour_.wandered == 0) {
    detour_.stalls = 0;
    detour_.stalled_until = {};
  }
  if (stalled || detour_.wandered < patience()) return false;
  // Half a second at first, and twice as long each time, unless traffic waits for it.
  detour_.stalled_until = sim_.now() + Ticks{(sim_.rules.tick_rate << (in_traffic() ? 0 : detour_.stalls)) / 2 + 1};
  detour_.stalls = std::min(detour_.stalls + 1, Detour::most_stalls);
  detour_.wandered = patience() / 2;
  detour_.heading = ShortOffset::of(course_.aim);
  return true;
}

Steering::Step Steering::take() {
  const Tick now = sim_.now();
  const bool stalled = now < detour_.stalled_until;
  footing_.gait.wish = ShortOffset::of(course_.aim.scaled(course_.stride, Offset::one));
  sim_.scratch<BodyIndex>().changed(unit_.id());
  notice_traffic();
  std::optional<Choice> choice = stalled || detour_.side == 0 ? choose_side() : keep_to_side();
  Step step{.to = unit_->position, .meets_terrain = choice && choice->direction == Offset{}};
  if (choice && !stalled) {
    detour_.side = choice->side;
    detour_.heading = choice->side == 0 ? ShortOffset{} : ShortOffset::of(choice->direction);
  }
  const Offset offset = choice ? Offset::of(choice->to - unit_->position) : Offset{};
  // What would look like trembling is left out: a step back without a pause, and a tiny step aside.
  const bool reverses = footing_.gait.step_seen_at == now && offset.dot(footing_.gait.step.offset()) < 0;
  const bool tiny =
      offset == Offset{} || (choice->side != 0 && 64 * offset.dot(offset) < course_.stride * course_.stride);
  step.gets_nearer = !tiny && 3 * choice->direction.dot(course_.aim) > Offset::one * Offset::one;
  const bool moves = !tiny && !reverses && (step.gets_nearer || !stalled);
  if (moves) {
    step.to = choice->to;
    step.direction = choice->direction;
  } else if (stalled && !step.meets_terrain) {
    detour_.next_try = now + stalled_period;
  }
  step.stalls = count_headway(moves ? offset : Offset{});
  return step;
}

/// The share that bodies cover of the circle round its aim on which it stands, counting itself.
std::int64_t Steering::percent_covered(bool standing_only) const {
  const std::int64_t apart = length(flat(corner_ - unit_->position)).raw;
  if (apart > std::min(deepest_crowd * course_.radius, 4 * most_body_size.raw)) return 0;
  const auto share = [apart](std::int64_t radius) {
    return radius >= apart ? 10'000 : mul_div(radius * radius, 10'000, apart * apart);
  };
  std::int64_t covered = share(course_.radius);
  sim_.scratch<BodyIndex>().any_near(unit_.id(), Offset::of(corner_), 0, apart, [&](const Neighbour& other) {
    if (!standing_only || (other.squared < apart * apart && !is_moving(other))) covered += share(other.body->radius);
    return false;
  });
  return covered / 100;
}

bool Steering::has_joined_crowd() const {
  if (course_.left > deepest_crowd * course_.radius) return false;
  const auto stops_it = [&](const Neighbour& other) {
    const std::int64_t close = other.touch + course_.radius / 2 + course_.stride;
    return other.squared < close * close && !is_moving(other) && is_in_way(course_, course_.aim, other, sim_.now());
  };
  const auto stands = [&](const Neighbour& other) { return !is_moving(other); };
  return std::any_of(near_.begin(), near_.end(), stops_it) &&
         sim_.scratch<BodyIndex>().any_near(unit_.id(), Offset::of(corner_), course_.radius, 0, stands) &&
         percent_covered(true) >= 24;
}

bool Steering::is_near_enough() const { return percent_covered(false) >= 20; }

}  // namespace riposte::detail
