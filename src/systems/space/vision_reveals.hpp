#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "systems/space/state.hpp"
#include "systems/space/vision.hpp"

namespace riposte::detail {

/// A unit or a circle that is shown to a team for a time.
struct Reveal {
  GroundPoint place;
  Number radius;  ///< 0 for a unit
  UnitId unit;
  Tick starts_at;
  Tick ends_at;  ///< the first tick on which it shows nothing
  std::int16_t team;
  std::uint16_t marks;

  /// Bits of `marks`.
  static constexpr std::uint16_t true_sight = 1, over_walls = 2;

  /// Those that are over have left the pool, and in Inputs, as between steps, all the others have started.
  [[nodiscard]] bool serves(const Sim& sim, std::int16_t asker) const {
    return team == asker && (sim.phase == Phase::inputs || starts_at <= sim.now());
  }
  [[nodiscard]] Viewpoint viewpoint() const { return {place.at_height({}), radius, (marks & over_walls) != 0}; }
  constexpr void fields(FieldRows& f) {
    f("place", place).shown();
    f("radius", radius).shown();
    f("unit", unit).shown();
    f("startsAt", starts_at).shown();
    f("endsAt", ends_at).shown();
    f("team", team).shown();
    f("marks", marks).within(0, true_sight | over_walls).shown();
  }
};
static_assert(std::has_unique_object_representations_v<Reveal>);

/// The world's reveals, oldest first. It has no memory in rules that make none.
class RevealPool {
 public:
  explicit RevealPool(std::span<std::byte> bytes) : bytes_(bytes) {}
  explicit RevealPool(const Sim& sim) : RevealPool(sim.arena.part(WorldParts::slot<Reveal>)) {}

  [[nodiscard]] std::span<Reveal> records() const {
    if (bytes_.empty()) return {};
    return {reinterpret_cast<Reveal*>(bytes_.data() + sizeof(Count)), static_cast<std::size_t>(count())};
  }
  [[nodiscard]] std::size_t capacity() const {
    return bytes_.empty() ? 0 : (bytes_.size() - sizeof(Count)) / sizeof(Reveal);
  }
  /// At most the capacity. Records that come or go are zero.
  void resize(std::size_t size) const;

  static WorldPart part();

 private:
  using Count = std::uint64_t;
  [[nodiscard]] Count& count() const { return *reinterpret_cast<Count*>(bytes_.data()); }
  void visit(FieldVisitor& f) const;

  std::span<std::byte> bytes_;
};

/// The two things that must be undone for a unit to be seen.
enum class Revealing : std::uint8_t { place, stealth };
/// Whether a reveal, or one of the unit's buffs, undoes it for the team.
[[nodiscard]] bool is_revealed(const Sim& sim, std::int16_t team, ConstUnit unit, Revealing what);

void install_reveals(Registry& registry);

}  // namespace riposte::detail
