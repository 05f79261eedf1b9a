#pragma once

// What a seat is told of something that is not its own. Each such subject is a few sections, which change, travel and
// are repaired one by one.

#include <array>
#include <cstdint>
#include <vector>

#include "core/geometry.hpp"
#include "net/value_lists.hpp"
#include "riposte/net.hpp"
#include "systems/space/state.hpp"

namespace riposte::detail {

/// A straight line at a steady speed. A subject that keeps to its course costs no bytes.
struct StraightCourse {
  Vec3 position{};
  Vec3 velocity{};  ///< in a tick
  Tick tick{};
  bool jumped = false;  ///< it came here at once

  [[nodiscard]] bool moves() const { return (velocity.x.raw | velocity.y.raw | velocity.z.raw) != 0; }
  [[nodiscard]] RIPOSTE_INLINE Vec3 at(Tick when) const {
    const auto ticks = static_cast<std::uint64_t>(std::int64_t{when.value} - tick.value);
    const auto along = [&](Number from, Number step) {
      return Number::from_raw(plus(from.raw, static_cast<std::int64_t>(static_cast<std::uint64_t>(step.raw) * ticks)));
    };
    return clamp_position(
        {along(position.x, velocity.x), along(position.y, velocity.y), along(position.z, velocity.z)});
  }
  void write(ByteWriter& out, Tick now) const;
  static StraightCourse read(ByteReader& in, Tick now);
};

/// Subjects are in two tables: units by their row, and projectiles and zones in slots that the server picks.
inline constexpr std::size_t unit_table = 0, item_table = 1;

/// A bit for each section.
using SectionSet = std::uint32_t;
namespace sections {
/// The first two are always sent whole, in a form of their own. The rest are lists of values.
inline constexpr std::size_t course = 0, health = 1, first_list = 2;
inline constexpr std::size_t header = 2;
/// Of a projectile or zone: the units that it has met and the seat knows, the record, and where it was launched.
inline constexpr std::size_t listed = 1, record = 2, launch = 3;
inline constexpr std::size_t of_item = 4;
[[nodiscard]] constexpr SectionSet bit(std::size_t section) { return SectionSet{1} << section; }
}  // namespace sections

/// A list starts with a byte: four times the low bits of how often it has changed, and one of these.
enum class ListForm : std::uint8_t { change, resized_change, whole, empty };
inline constexpr std::uint32_t list_versions = 64;

/// A section of a unit that is a list.
struct UnitSection {
  const Field* row = nullptr;  ///< of its type's table; or null for attributes
  std::size_t begin = 0;       ///< the bytes of the block that the row reads
  std::size_t size = 0;
  Visibility audience = Visibility::onlookers;
  bool for_allies = false;
};

/// What the host lets seats know of units that are not their own. A welcome carries it.
class Disclosure {
 public:
  Disclosure(const RuleSet& rules, const ServerOptions& options);
  static Disclosure read(const RuleSet& rules, ByteReader& in);
  void write(ByteWriter& out) const;

  struct TypeSections {
    std::vector<UnitSection> lists;  ///< from `sections::first_list`
    SectionSet for_all = 0;
    SectionSet for_allies = 0;  ///< those for all included
  };
  [[nodiscard]] const TypeSections& operator[](UnitTypeId type) const { return types_[type.value]; }
  [[nodiscard]] std::size_t most_sections() const { return most_sections_; }
  /// All but health, which has a section of its own.
  [[nodiscard]] const std::vector<AttributeId>& attributes(bool only_for_allies) const {
    return attributes_[only_for_allies ? 1 : 0];
  }
  /// Whether it is a hidden buff, or a state that only hidden buffs name.
  [[nodiscard]] bool is_secret(Ref ref) const;

  /// Visits a list. The header's has no position. To load one, visit the block that holds the rest of the unit.
  void visit(FieldVisitor& f, const UnitSection& section, Unit unit) const;

 private:
  const RuleSet* rules_;
  std::array<std::vector<AttributeId>, 2> attributes_;
  ShownTo skills_;
  ShownTo items_;
  std::vector<TypeSections> types_;
  std::size_t most_sections_ = 0;
  std::vector<bool> secret_states_;
};

/// Gives a unit, fresh from `Arena::place` or not, the bytes of a block that was loaded outside the arena.
void copy_block(Unit unit, const void* from);

/// Calls `visit(Projectile*)` or `visit(Zone*)` with a null pointer, for its type.
template <class Visit>
void with_record_type(Kind kind, Visit visit) {
  kind == Kind::projectile ? visit(static_cast<Projectile*>(nullptr)) : visit(static_cast<Zone*>(nullptr));
}

}  // namespace riposte::detail
