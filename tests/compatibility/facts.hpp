#pragma once

// Turns a recording into the texts that stand beside it. The release wrote those with this code, so its output must not
// change.

#include <array>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

#include "programs/host_elements.hpp"
#include "riposte/riposte.hpp"
#include "riposte/stored.hpp"

namespace riposte::compatibility {

inline const std::string release_folder = RIPOSTE_SOURCE_DIR "/tests/compatibility/release-0.1/";

/// `NAME.replay`, and `NAME-TICK.world` for each of `saved_at`.
struct Recording {
  const char* name;
  const char* rules;
  std::array<std::int32_t, 2> saved_at;

  [[nodiscard]] std::string path(std::string_view ending) const {
    return release_folder + "recordings/" + name + std::string(ending);
  }
  [[nodiscard]] std::string world_path(std::int32_t tick, std::string_view ending = ".world") const {
    return path("-" + std::to_string(tick) + std::string(ending));
  }
};

inline constexpr std::array<Recording, 5> recordings{{
    {"host", "game.xml", {18, 74}},
    {"teamfight", "configs/moba/teamfight.xml", {90, 200}},
    {"fighter", "configs/fighter/scenarios/three-hit-swing.xml", {12, 35}},
    {"shotgun", "configs/shooter/scenarios/shotgun.xml", {40, 260}},
    {"demo", "configs/demo.xml", {50, 200}},
}};

inline std::string bytes_of(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

inline void require(const Fault& fault) {
  if (fault) throw std::runtime_error(fault.reason);
}

inline Rules rules_of(const Recording& recording) {
  const Extensions extensions = game::host_elements();
  const LoadResult loaded = load_rules(release_folder + recording.rules, {.extensions = &extensions});
  if (!loaded.rules) throw std::runtime_error(to_string(loaded.diagnostics.at(0)));
  return *loaded.rules;
}

/// Writes lines of words, with each definition by its name, since its number holds only within one build.
class Lines {
 public:
  explicit Lines(const Rules& rules) : rules_(rules) {}
  template <class... Words>
  void add(std::string_view label, const Words&... words) {
    text_ << label;
    ((text_ << ' ', put(words)), ...);
    text_ << '\n';
  }
  [[nodiscard]] std::string text() const { return text_.str(); }

 private:
  template <class T>
  void put(const T& word) {
    text_ << word;
  }
  template <Kind K>
  void put(Id<K> id) {
    put(static_cast<Ref>(id));
  }
  void put(Ref ref) { text_ << (ref ? rules_.name(ref) : "-"); }
  void put(UnitId unit) { text_ << '#' << unit.value; }
  void put(Tick tick) { text_ << (tick == never ? "never" : std::to_string(tick.value)); }
  void put(Ticks length) { text_ << length.value; }
  void put(Number number) { text_ << to_string(number); }
  void put(Vec3 point) { text_ << to_string(point.x) << ',' << to_string(point.y) << ',' << to_string(point.z); }

  const Rules& rules_;
  std::ostringstream text_;
};

inline void describe(const UnitView& unit, Lines& out) {
  out.add("unit", unit.id(), unit.type(), "team", unit.team(), "level", unit.level(), "owner", unit.owner(), "alive",
          unit.alive(), "at", unit.position(), "facing", unit.facing(), "health", unit.health(), "mana", unit.mana(),
          "current", unit.current(), "since", unit.animation().started_at);
  for (std::size_t i = 0; i < unit.stack_size(); ++i) {
    const StateView s = unit.stack(i);
    out.add("  state", s.state, "suspended", s.suspended, "owner", s.owner, "from", s.added_at, "to", s.ends_at);
  }
  for (std::size_t i = 0; i < buff_count(unit); ++i) {
    const BuffView b = buff_at(unit, i);
    out.add("  buff", b.buff, "stacks", b.stacks, "source", b.source, "from", b.applied_at, "to", b.ends_at, "dormant",
            b.dormant, "shield", b.shield);
  }
  for (std::size_t i = 0; i < skill_slot_count(unit); ++i) {
    const SkillView s = skill_at(unit, i);
    if (!s.skill) continue;
    out.add("  skill", i, s.skill, "level", s.level, "charges", s.charges, "cooldown", s.cooldown, s.recharge);
  }
  for (std::size_t i = 0; i < cast_count(unit); ++i) {
    const CastView c = cast_at(unit, i);
    out.add("  cast", c.skill, "level", c.level, "target", c.target, c.point, "proxy", c.from, "from", c.started_at,
            "committed", c.committed);
  }
  for (std::size_t i = 0; i < weapon_count(unit); ++i) {
    const WeaponView w = weapon_at(unit, i);
    out.add("  weapon", w.weapon, "inHand", w.in_hand, name_of(w.phase), w.phase_started_at, name_of(w.motion),
            w.motion_started_at, w.motion_length, "paused", w.paused, "committed", w.committed, "ammo", w.ammo,
            w.reserve, "shots", w.shots, "next", w.next_shot_at, "aim", w.aim, "recoil", w.recoil);
  }
  if (const auto a = current_action(unit)) {
    out.add("  action", a->action, "frame", a->frame, "from", a->started_at, "target", a->target, "halted", a->halted,
            "suspended", a->suspended);
  }
}

/// The state as the public queries give it. It is the same under every simulation version.
inline std::string describe(const World& world) {
  Lines out(world.rules());
  out.add("tick", world.tick());
  for (const UnitId id : world.units()) describe(world.unit(id).value(), out);
  for (std::size_t i = 0; i < projectile_count(world); ++i) {
    const ProjectileView p = projectile_at(world, i);
    out.add("projectile", p.projectile, p.owner, p.number, "team", p.team, "target", p.target, "at", p.position,
            "velocity", p.velocity);
  }
  for (std::size_t i = 0; i < zone_count(world); ++i) {
    const ZoneView z = zone_at(world, i);
    out.add("zone", z.zone, z.owner, z.number, "team", z.team, "at", z.position, z.end, "radius", z.radius, "to",
            z.ends_at);
  }
  if (const auto result = world.result()) out.add("result", result->winner, result->tick);
  return out.text();
}

/// 32-bit FNV-1a. It stands for a text where keeping the text of every tick would take too much room.
inline std::uint32_t digest(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash;
}

/// A line for each position of a replay: the tick, and the digest of its description. It simulates nothing.
inline std::string recorded_states(Replay& replay) {
  Lines out(replay.world().rules());
  for (Tick tick = replay.first(); tick <= replay.last(); tick = tick + Ticks{1}) {
    require(replay.seek(tick));
    out.add(std::to_string(tick.value), digest(describe(replay.world())));
  }
  return out.text();
}

inline std::uint32_t digest_of_events(const World& world) {
  Lines out(world.rules());
  for (const Event& e : world.events()) {
    out.add(name_of(e.type), name_of(e.reason), e.unit, e.other, e.what, e.by, e.count, e.amount, e.position,
            e.direction, e.tick, e.key.value, e.cause.value, e.obstacle.value);
  }
  return digest(out.text());
}

/// What simulating gives, which holds only under one simulation version: the checksum on every tenth tick and a digest
/// of all the events so far, through the replay and then for 60 ticks on from each saved world.
inline std::string simulated_results(const Recording& recording) {
  const Rules rules = rules_of(recording);
  Lines out(rules);
  std::string events;
  const auto note = [&](std::string_view label, const World& world) {
    events += std::to_string(digest_of_events(world)) + ' ';
    if (world.tick().value % 10 == 0) out.add(label, world.tick(), world.checksum(), digest(events));
  };
  Replay replay(rules);
  require(replay.open(bytes_of(recording.path(".replay"))));
  while (replay.world().tick() < replay.last()) {
    require(replay.step());
    if (replay.divergence()) out.add("diverged", replay.divergence()->tick, replay.divergence()->field);
    note("replay", replay.world());
  }
  for (const std::int32_t tick : recording.saved_at) {
    World world(rules);
    require(load_world(world, bytes_of(recording.world_path(tick))));
    out.add("loaded", world.tick(), world.checksum());
    for (int i = 0; i < 60; ++i) {
      world.step();
      note("world", world);
    }
  }
  return out.text();
}

}  // namespace riposte::compatibility
