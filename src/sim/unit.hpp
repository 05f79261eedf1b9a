#pragma once

#include <cassert>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "core/flag_set.hpp"
#include "core/inlining.hpp"
#include "schema/definitions.hpp"
#include "schema/dispatch.hpp"
#include "schema/field_table.hpp"
#include "schema/rule_set.hpp"
#include "sim/schedule.hpp"

namespace riposte::detail {

/// The start of every unit's block. The values of its attributes and resources follow it.
struct UnitHeader {
  Schedule schedule;  ///< first, so that a shadow can leave it out
  UnitId id;
  UnitTypeId type;
  std::int16_t team;
  std::int16_t level;
  std::uint8_t alive;
  std::uint8_t leaving;  ///< it despawns at the end of this tick
  UnitId owner;          ///< its summoner
  std::uint32_t number;  ///< the summoner's serial for it
  std::uint32_t serial;  ///< the last number that it gave to a projectile, zone or summon
  Tick spawned_at;
  Tick entered_at;        ///< when the current state became current
  Tick halted_until;      ///< hit stop: its local clock stands still on earlier ticks
  UnitId killer;          ///< who took its health to zero
  std::uint32_t buttons;  ///< bit `index_of(button)` is set while it is down
  std::uint32_t pressed;  ///< the buttons that go up on the next tick
  std::uint64_t seed;
  Vec3 position;
  Number facing;                 ///< degrees, anticlockwise from +x
  Number pitch;                  ///< degrees above the horizon
  UnitFlags flags;               ///< of its type and its active entries
  std::uint64_t wanted_signals;  ///< derived: `bit_of` each signal that its buffs listen for

  constexpr void fields(FieldRows& f) {
    f("team", team).shown();
    f("level", level).shown();
    f("alive", alive).within(0, 1).shown();
    f("owner", owner).shown();
    f("number", number).shown();
    f("serial", serial);
    f("spawnedAt", spawned_at).shown();
    f("enteredAt", entered_at).shown();
    f("haltedUntil", halted_until).shown();
    f("killer", killer);
    f("buttons", buttons);
    f("pressed", pressed);
    f("seed", seed);
    f("position", position).shown();
    f("facing", facing).shown();
    f("pitch", pitch).shown();
    f.derived(schedule, id, type, leaving, flags, wanted_signals);
  }
};
static_assert(std::has_unique_object_representations_v<UnitHeader>);

/// An attribute that has no place of its own in the block, while it is not 0. Those in use come first.
struct SharedValue {
  Number value;
  std::uint64_t attribute;
};

/// A handle for reading one unit's block, or null. Blocks move only between steps and at the very end of one.
class ConstUnit {
 public:
  ConstUnit() = default;
  ConstUnit(const std::byte* block, const UnitTypeDef* type) : block_(block), type_(type) {}

  explicit operator bool() const { return block_ != nullptr; }
  const UnitHeader* operator->() const { return reinterpret_cast<const UnitHeader*>(block_); }
  [[nodiscard]] UnitId id() const { return (*this)->id; }
  [[nodiscard]] const UnitTypeDef& type() const { return *type_; }
  [[nodiscard]] const std::byte* block() const { return block_; }

  /// The current value of an attribute or resource.
  [[nodiscard]] RIPOSTE_INLINE Number value(AttributeId attribute) const {
    assert(block_ != nullptr && attribute);
    return is_in_order(attribute) ? places()[index_of(attribute)] : value_out_of_order(attribute);
  }
  [[nodiscard]] std::span<const SharedValue> shared_values() const {
    const Layout& layout = type_->layout;
    return {reinterpret_cast<const SharedValue*>(block_ + layout.values_end) - layout.shared_values,
            layout.shared_values};
  }
  /// Whether it may take orders, act and be healed.
  [[nodiscard]] bool able() const { return (*this)->alive != 0 && value(attributes::health).raw > 0; }
  [[nodiscard]] bool down(ButtonId button) const { return ((*this)->buttons >> index_of(button) & 1U) != 0; }

  [[nodiscard]] std::span<const std::byte> bytes(std::size_t slot) const {
    const Layout::Extent extent = type_->layout.parts[slot];
    return {block_ + extent.offset, extent.size};
  }
  template <class T>
  [[nodiscard]] std::span<const std::byte> bytes() const {
    return bytes(UnitParts::slot<T>);
  }
  /// See `Registry::unit_part`. Empty when its type has none.
  template <class T>
  [[nodiscard]] std::span<const T> part() const {
    return {reinterpret_cast<const T*>(bytes<T>().data()), bytes<T>().size() / sizeof(T)};
  }

 protected:
  [[nodiscard]] RIPOSTE_INLINE bool is_in_order(AttributeId attribute) const {
    return attribute.value <= attributes::mana.value || type_->layout.places.empty();
  }
  [[nodiscard]] const Number* places() const { return reinterpret_cast<const Number*>(block_ + sizeof(UnitHeader)); }

 private:
  [[nodiscard]] Number value_out_of_order(AttributeId attribute) const;

  const std::byte* block_ = nullptr;
  const UnitTypeDef* type_ = nullptr;
};

/// A handle for changing a unit. During a step it comes from `Sim::write`, and serves until the pass ends.
class Unit : public ConstUnit {
 public:
  Unit() = default;
  Unit(std::byte* block, const UnitTypeDef* type) : ConstUnit(block, type) {}

  /// Makes writable what a query found in this unit's block, which may be null.
  template <class T>
  [[nodiscard]] T* writable(const T* found) const {
    assert(found == nullptr || static_cast<std::size_t>(reinterpret_cast<const std::byte*>(found) -
                                                        ConstUnit::block()) <= type().layout.size);
    return const_cast<T*>(found);
  }
  template <class T>
  [[nodiscard]] std::span<T> writable(std::span<const T> found) const {
    return {writable(found.data()), found.size()};
  }

  UnitHeader* operator->() const { return writable(ConstUnit::operator->()); }
  [[nodiscard]] std::byte* block() const { return writable(ConstUnit::block()); }
  /// Only the buff system writes values. False, with no change, when it needs a shared place and none is free.
  RIPOSTE_INLINE bool set_value(AttributeId attribute, Number value) const {
    if (!is_in_order(attribute)) return set_value_out_of_order(attribute, value);
    writable(places())[index_of(attribute)] = value;
    return true;
  }
  [[nodiscard]] std::span<std::byte> bytes(std::size_t slot) const { return writable(ConstUnit::bytes(slot)); }
  template <class T>
  [[nodiscard]] std::span<std::byte> bytes() const {
    return writable(ConstUnit::bytes<T>());
  }
  template <class T>
  [[nodiscard]] std::span<T> part() const {
    return writable(ConstUnit::part<T>());
  }

  /// Asks for the stage's very next turn. One that has passed on this tick comes on the next.
  void wake(Stage stage) const { (*this)->schedule.ask(stage); }
  /// Asks for a turn on tick `at` at the latest.
  void wake(Stage stage, Tick at) const { (*this)->schedule.ask(stage, at); }

 private:
  [[nodiscard]] bool set_value_out_of_order(AttributeId attribute, Number value) const;
};

/// Either handle, for functions whose answer is writable if the handle is.
template <class T>
concept UnitHandle = std::derived_from<T, ConstUnit>;

/// The unit's one `T`, or null when its type has none.
template <class T>
[[nodiscard]] RIPOSTE_INLINE auto* find_part(UnitHandle auto unit) {
  return unit.template bytes<T>().empty() ? nullptr : unit.template part<T>().data();
}

/// Visits some rows that `attribute_fields` made, as the values of this unit.
void visit_attributes(FieldVisitor& f, std::span<const Field> rows, ConstUnit unit);
/// The row, called "values", of all that a unit of the type has. `table` has a row for each attribute.
[[nodiscard]] Field values_row(const Layout& layout, const FieldTable& table);

/// Gives each unit type its layout. It is the last finishing step, since the parts' sizes depend on the others.
void lay_out_units(RuleSet& rules);

}  // namespace riposte::detail
