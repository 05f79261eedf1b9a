#pragma once

// Boxes meet after Act, for everyone before anything is applied. Their hits land in Resolve, and then each unit reacts
// once to all its contacts together, so the order of slots decides nothing.

#include <array>
#include <cstdint>

#include "systems/actions/cancel.hpp"
#include "systems/damage/hit.hpp"

namespace riposte::detail {

struct BoxHits {
  HitDef won;      ///< the damage, and then the box's effects
  HitDef guarded;  ///< the damage, and then `<OnGuarded>`
};

/// An attack box that met a hurt box on this tick.
struct Contact {
  /// Indices of `changes`.
  static constexpr std::size_t attacking = 0, defending = 1;

  Context context;  ///< the attacker's, with the victim as `target` and the share of damage that passes as `amount`
  const AttackBoxDef* attack;
  const HurtBoxDef* hurt;
  ActionId victim_action;
  bool won;                          ///< by the attack box
  bool first;                        ///< no earlier tick had this hit of the swing, so it stops the attacker
  mutable bool landed;               ///< false once an immunity or the like has turned the hit away
  Vec3 direction;                    ///< of the push
  std::array<Candidate, 2> changes;  ///< chosen from the frames as they met
  EventKey event;

  [[nodiscard]] const ChangeDef& change(std::size_t side) const {
    const ContestBox& winner = won ? static_cast<const ContestBox&>(*attack) : *hurt;
    return (side == attacking) == won ? winner.self : winner.other;
  }
};

/// One unit's part in a contact, ordered as it takes them.
struct ContactSide {
  UnitId unit;
  std::uint32_t side;
  std::uint32_t rank;  ///< of the attacker's action
  UnitId other;
  std::uint32_t contact;
  friend auto operator<=>(const ContactSide&, const ContactSide&) = default;
};

/// Empty between steps.
struct ContactBoard {
  struct Player {
    UnitId unit;
    Vec3 shove;
  };
  ContactBoard(const RuleSet& rules, const WorldOptions& options);
  Buffer<Player> players;  ///< that have had a turn with an action on this tick
  Buffer<Contact> contacts;
  Buffer<ContactSide> sides;
  bool asking = false;  ///< an expression is looking at cancels
};

/// Enters the unit's boxes for this tick's meeting.
void offer_boxes(Sim& sim, Unit unit);
void react_to_contacts(Sim& sim);

void install_contacts(Registry& registry);

}  // namespace riposte::detail
