#pragma once

#include <cstdint>

#include "sim/sim.hpp"
#include "systems/buffs/buff_list.hpp"

namespace riposte::detail {

/// Picks buffs by kind and label.
struct BuffFilter {
  enum class Side : std::uint8_t { debuff, buff, any };
  FlagSet flags;
  Side side = Side::debuff;

  void describe(Form& f);
  [[nodiscard]] bool picks(const BuffDef& def) const {
    return side != (def.debuff ? Side::buff : Side::debuff) && (flags.empty() || flags.any(def.labels));
  }
};

struct PurgeDef {
  enum class Order : std::uint8_t { newest, oldest, longest, shortest };
  BuffFilter filter;
  Dispel strength = Dispel::basic;
  Expr count;
  Order order = Order::newest;
  void describe(Form& f);
};
void purge(Sim& sim, const Call& call, const PurgeDef& def);

struct ChangeDurationDef {
  BuffFilter filter;
  BuffId buff;
  Expr multiply{Number::of(1)};
  Time add;
  Time subtract;
  Time at_least;
  void describe(Form& f);
};
void change_duration(Sim& sim, const Call& call, const ChangeDurationDef& def);

struct RemoveBuffDef {
  enum class From : std::uint8_t { any, source, instance };
  BuffId buff;
  Expr stacks;
  From from = From::any;
  void describe(Form& f);
};
void remove_instances(Sim& sim, const Call& call, const RemoveBuffDef& def);

}  // namespace riposte::detail
