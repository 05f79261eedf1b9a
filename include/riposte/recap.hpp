#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "riposte/event.hpp"
#include "riposte/rules.hpp"

namespace riposte {

/// What led to a unit's death. Each list has the greatest first. An attacker is none where there was no source, or a
/// client was not told who it was.
struct DeathRecap {
  /// The health that one attacker took with one skill, item or weapon, in one damage type.
  struct Damage {
    UnitId attacker{};
    Ref origin{};  ///< for damage that no skill or weapon led to, the buff or whatever else dealt it
    DamageTypeId type{};
    std::int32_t hits = 0;
    Number amount{};
  };
  /// For how long one attacker held it in one state, with a debuff or a displacement. Dormant time does not count.
  struct Control {
    UnitId attacker{};
    StateId state{};
    BuffId buff{};  ///< none for a displacement
    Ticks length{};
  };

  Tick died_at{};
  UnitId killer{};
  Number total{};  ///< of `damage`
  std::vector<Damage> damage{};
  std::vector<Control> control{};
};

/// Remembers recent harm, for death recaps. It works from events alone, so it adds nothing to a world's state, and
/// serves a server, a client and a replay alike. It allocates.
class CombatHistory {
 public:
  /// A recap covers `window` before the death; 0 means 15 seconds.
  explicit CombatHistory(const Rules& rules, Ticks window = {});
  CombatHistory(CombatHistory&&) noexcept;
  CombatHistory& operator=(CombatHistory&&) noexcept;
  ~CombatHistory();

  /// Give it each event once, in order. On a client or a peer, give it those of the notices that are confirmed. An
  /// event of an earlier tick than the last, as after a seek, starts the history afresh.
  void add(const Event& event);
  void add(std::span<const Event> events);

  /// The unit's last death, which is kept until it dies again or despawns. Null when it has not died. The pointer lasts
  /// until the next `add`.
  [[nodiscard]] const DeathRecap* recap(UnitId unit) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace riposte
