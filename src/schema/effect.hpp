#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "schema/expressions/expression.hpp"

namespace riposte::detail {

enum class Given : std::uint8_t;
struct EffectType;
struct AreaDef;
struct PlaceDef;
struct Time;

/// What a kind of effect can do, for warnings and tools. Each is a bit.
enum class Traits : std::uint16_t {
  none = 0,
  harms = 1,  ///< it deals damage
  heals = 2,
  hits = 4,       ///< it is judged as one hit
  controls = 8,   ///< it applies its subject, a buff, which may be a control
  launches = 16,  ///< it leads to the effects of its subject: a projectile, a zone or a list
  signals = 32,   ///< it raises its subject
  purges = 64,
  walks = 128,
  attacks = 256,
  casts = 512,
  revives = 1024,
  starts_cooldowns = 2048,
  retimes = 4096,        ///< it can give any buff a deadline
  unknown = 8192,        ///< it may do anything: it is the host's, or uses a skill or weapon that is chosen in play
  stands_alone = 32768,  ///< it can hold other effects, but has a use without them
};
constexpr Traits operator|(Traits a, Traits b) {
  return static_cast<Traits>(static_cast<unsigned>(a) | static_cast<unsigned>(b));
}

/// The definition that one use of an effect is about, if any.
struct EffectSubject {
  Ref what;
  const Time* duration = nullptr;  ///< when the effect gives its own
  /// For indicators: where it puts its projectile, zone or area, and the area if it has its own.
  const PlaceDef* place = nullptr;
  const AreaDef* area = nullptr;
};

/// One use of an effect element, or of an order, in a rules file.
struct Effect {
  const EffectType* type = nullptr;  ///< its entry in the dispatch table
  std::shared_ptr<const void> def;   ///< the struct that the type's `describe` filled
  Expr target;                       ///< not given means the context's target
  Where where;
  Traits traits{};  ///< its type's
  EffectSubject subject{};

  [[nodiscard]] bool is(Traits trait) const {
    return (static_cast<unsigned>(traits) & static_cast<unsigned>(trait)) != 0;
  }

  /// Whether its `target` attribute is just that word, such as `self`.
  [[nodiscard]] bool aims_at(Given word) const;

  template <class Def>
  [[nodiscard]] const Def& as() const {
    return *static_cast<const Def*>(def.get());
  }
};

using EffectList = std::vector<Effect>;

}  // namespace riposte::detail
