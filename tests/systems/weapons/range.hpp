#pragma once

#include <string>

#include "riposte/weapons.hpp"
#include "support/play.hpp"

namespace riposte::test {

/// One unit, `a`, that carries the given weapons.
class Range : public Play {
 public:
  explicit Range(const std::string& definitions, int tick_rate = 60, const std::string& weapons = "gun")
      : Play(R"(<Riposte format="1" tickRate=")" + std::to_string(tick_rate) + R"(">)" + definitions +
             R"(<State id="Idle"/><UnitType id="hero" base="Idle" weapons=")" + weapons +
             R"("/><Scenario ticks="100000"><Unit id="a" type="hero"/></Scenario></Riposte>)") {}

  /// Steps once, with a button's order.
  void give(InputType type, std::string_view button) { step({Input{type, id("a"), find<ButtonId>(button)}}); }
  [[nodiscard]] WeaponView gun() const { return weapon_in_hand(unit("a")); }
};

}  // namespace riposte::test
