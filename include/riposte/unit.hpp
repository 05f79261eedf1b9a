#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "riposte/ids.hpp"
#include "riposte/number.hpp"

namespace riposte {

namespace detail {
class Sim;
struct Access;
}  // namespace detail

/// One entry of a unit's stack.
struct StateView {
  StateId state{};
  bool suspended = false;
  Ref owner{};  ///< the buff, skill, weapon or action that holds it; none for a bare push
  Tick added_at{};
  Tick ends_at = never;  ///< for a bare push with a duration; it moves when a suspended entry resumes
};

/// What the presentation should be playing.
struct Animation {
  std::string_view key;  ///< empty when the state has none; lives as long as the rules
  Tick started_at{};
};

/// Reads one unit. Each system's header adds functions that take a view.
class UnitView {
 public:
  [[nodiscard]] UnitId id() const;
  [[nodiscard]] UnitTypeId type() const;
  [[nodiscard]] std::int16_t team() const;
  [[nodiscard]] std::int16_t level() const;
  /// Who summoned it, or none.
  [[nodiscard]] UnitId owner() const;
  /// A dead unit stays in the world, and may revive, until it is despawned.
  [[nodiscard]] bool alive() const;
  [[nodiscard]] Vec3 position() const;
  /// Degrees, anticlockwise from +x.
  [[nodiscard]] Number facing() const;

  /// An attribute or a resource, with all modifiers. 0 for an id that the rules do not have.
  [[nodiscard]] Number value(AttributeId attribute) const;
  /// `value` of the built-in resources.
  [[nodiscard]] Number health() const;
  [[nodiscard]] Number mana() const;

  /// The topmost active state.
  [[nodiscard]] StateId current() const;
  /// The current state's animation key, and the tick on which that state last became current.
  [[nodiscard]] Animation animation() const;
  /// Whether an active entry, or the unit's type, has the flag.
  [[nodiscard]] bool has(FlagId flag) const;
  /// The entries, suspended ones and the base state included.
  [[nodiscard]] std::size_t stack_size() const;
  /// Entry 0 is the top. Past the end, the state is none.
  [[nodiscard]] StateView stack(std::size_t index) const;

 private:
  friend struct detail::Access;
  UnitView(const detail::Sim* sim, const std::byte* block) : sim_(sim), block_(block) {}
  const detail::Sim* sim_;
  const std::byte* block_;
};

}  // namespace riposte
