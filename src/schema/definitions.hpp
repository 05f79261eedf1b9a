#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "schema/effect.hpp"
#include "schema/field_table.hpp"
#include "schema/rule_set.hpp"
#include "schema/time.hpp"

namespace riposte::detail {

class ConstUnit;
class Form;

/// The attributes and resources that every game has. The buff system declares them first, in this order.
namespace attributes {
inline constexpr AttributeId max_health{1}, max_mana{2}, move_speed{3}, attack_speed{4}, tenacity{5}, health{6},
    mana{7};
}

namespace buttons {
inline constexpr ButtonId fire{1}, reload{2}, aim{3};
inline constexpr std::size_t capacity = 32;
}  // namespace buttons

/// What triggers, waiting trees and transitions can listen for; `<Signals>` declares more. Each is raised on the unit
/// that it is about, with the other party as `other` and the definition concerned as `what`.
namespace signals {
inline constexpr SignalId damage_dealt{1}, damage_taken{2}, hit{3}, hit_taken{4}, cast{5}, kill{6}, assist{7}, death{8},
    state_activated{9}, state_deactivated{10}, moved{11}, healed{12}, shot{13}, order{14}, spawned{15}, revived{16},
    attacking{17}, targeted{18};
}

/// Where each part lies in the block of a unit of one type.
struct Layout {
  struct Extent {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
  };
  /// A part with so much room that a shadow copies only what is in use.
  struct RoomyPart {
    Extent extent;
    std::size_t (*bytes_in_use)(const RuleSet&, ConstUnit);
  };
  std::array<Extent, UnitParts::size> parts{};
  std::vector<RoomyPart> roomy_parts;  ///< in order
  std::uint32_t size = 0;

  /// In a game with many attributes, most are 0 on a unit unless a buff changes them, and those share a few places.
  /// This gives each attribute's own place, or `no_place`. It is empty when each has the place of its index, as the
  /// built-in ones always do.
  std::vector<std::uint16_t> places;
  static constexpr std::uint16_t no_place = 0xffff;
  std::uint32_t shared_values = 0;  ///< how many places are shared; they follow the others
  std::uint32_t values_end = 0;
  std::uint32_t high_flags = 0;  ///< where the flags after the first 64 lie, or 0

  FieldTable fields;                                   ///< of the whole block
  std::shared_ptr<const FieldTable> attribute_fields;  ///< which `fields` points to; all types share it
  std::shared_ptr<const struct ChecksumPlan> checksum_plan;
};

struct UnitTypeDef : Definition {
  static constexpr std::int32_t most_entries = 250;
  StateId base;
  FlagSet flags;  ///< always shown, like an active entry's, but they block nothing
  std::int32_t max_states = 32;
  std::int32_t max_buffs = 32;
  EffectList on_spawn;
  EffectList on_death;
  // What `host` leaves to the host. Riposte reports the changes that the rules make to those, and does not make them.
  bool host_health = false;
  bool host_position = false;
  std::vector<AttributeId> host_bases;
  Layout layout;
  void describe(Form& f);
};

/// `<Effects id>`: a list that `<Run>` and the host can use.
struct EffectsDef : Definition {
  EffectList effects;
  void describe(Form& f);
};

/// The unit types, effect lists, flags, buttons and signals.
void install_definitions(Registry& registry);

}  // namespace riposte::detail
