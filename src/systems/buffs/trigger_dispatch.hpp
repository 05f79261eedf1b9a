#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <tuple>

#include "sim/sim.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {

struct EndedBuff;

namespace marks {
/// On what a trigger does about damage or a hit that its holder took. Whatever of that harms another is a reflection.
inline constexpr std::uint16_t reacting = 128;
/// The bits from here up hold the `Trigger::number` of the trigger behind an effect.
inline constexpr int trigger_shift = 11;
}  // namespace marks

inline constexpr std::uint32_t end_hooks =
    Trigger::bit(Trigger::When::expired) | Trigger::bit(Trigger::When::purged) | Trigger::bit(Trigger::When::ended);

/// Something that triggers may answer.
struct Occasion {
  Trigger::When when;
  Context context;  ///< its `other`, `what`, `by`, `source`, `amount`, `point`, and all of its origin
  SignalId signal{};

  std::int32_t pierce = 0;  ///< of a hit or of damage
  std::uint32_t only = 0;   ///< the serial of the one instance that may answer, or 0
  std::int32_t stacks_before = 0;
  EndedBuff* ended = nullptr;  ///< for `When::ended`: the instance, which alone answers, and is off the list by now
  bool asked = false;          ///< it is only a query, and so no event tells of the triggers that are skipped
};

/// Walks the triggers of a unit that answer an occasion, by `order`, then oldest buff first, then as written. Effects
/// may run between steps; instances that start meanwhile are left out.
///
///     for (Triggers each(sim, unit, occasion); each.next();) each.fire();
class Triggers {
 public:
  /// The unit may be one that is only read. Then `roller`, which may be changed, makes its draws.
  Triggers(Sim& sim, ConstUnit unit, const Occasion& occasion, Unit roller);
  Triggers(Sim& sim, Unit unit, const Occasion& occasion) : Triggers(sim, unit, occasion, unit) {}

  /// For an occasion that is only `asked`, and whose triggers have no chance. None of them can be fired.
  Triggers(const Sim& sim, ConstUnit unit, const Occasion& occasion)
      : Triggers(const_cast<Sim&>(sim), unit, occasion, {}) {
    assert(occasion.asked);
  }

  /// Moves to the next trigger that passes its filter, condition, cooldown, charges and chance.
  [[nodiscard]] bool next();
  [[nodiscard]] const Trigger& trigger() const { return *trigger_; }
  /// What its expressions are read with. It lasts until effects run.
  [[nodiscard]] const Call& call() const { return call_; }
  /// The key of the event to which its buff is owed.
  [[nodiscard]] EventKey cause() const { return cause_; }
  /// Only for a unit that is its own roller.
  void fire() const;
  /// Fires it on a unit that can only be read now, through `deliver`.
  void send() const;

 private:
  using Place = std::tuple<std::int32_t, std::uint32_t, std::size_t>;
  [[nodiscard]] bool passes(const BuffSlot& slot);
  /// Draws for its chance, and counts the miss if that is pseudo-random.
  [[nodiscard]] bool comes_up(const BuffSlot& slot) const;

  /// Sets up `call`, and tests what needs it.
  [[nodiscard]] std::optional<TriggerFilter> prepare_call(const BuffSlot& slot);

  Sim& sim_;
  ConstUnit unit_;
  Unit roller_;
  const Occasion& occasion_;
  std::uint32_t newest_ = 0;
  Place place_{INT32_MIN, 0, 0};
  const Trigger* trigger_ = nullptr;
  Call call_;
  EventKey cause_;
  std::uint8_t refills_ = 0;
};

inline void fire_all(Sim& sim, Unit unit, const Occasion& occasion) {
  for (Triggers each(sim, unit, occasion); each.next();) each.fire();
}
void run_end_hooks(Sim& sim, Unit unit, EndedBuff& ended);
/// The `SignalListener` of buffs.
void hear_signal(Sim& sim, SignalId signal, const Call& call);

/// Runs effects with the variables of the instance that the context's `serial` names. They go on if it ends meanwhile.
void run_for_instance(Sim& sim, Unit unit, const EffectList& effects, const Context& context,
                      std::optional<std::uint16_t> signal_marks = {}, EndedBuff* ended = nullptr);

/// Whether a chance comes up, on the unit's own counter. Certainties draw nothing.
[[nodiscard]] bool roll(Unit unit, std::uint64_t purpose, Number chance);

/// The amount as the trigger that the walk has reached leaves it.
[[nodiscard]] Number amount_after(const Sim& sim, const Triggers& each, Number amount);

}  // namespace riposte::detail
