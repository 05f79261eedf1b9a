#pragma once

// Starting and ending buffs. Each function changes its unit at once, so that must be one that may be changed now.
// Any effect may have run by the time it returns.

#include <cstdint>
#include <optional>
#include <span>

#include "sim/sim.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/buffs/immunity.hpp"

namespace riposte::detail {

struct BuffRequest {
  BuffId buff;
  std::optional<Ticks> duration{};  ///< overrides the buff's own
  std::uint16_t stacks = 1;
  Tie tie = Tie::none;
  Passage passage{};
  bool innate = false;
  std::uint32_t replaces = 0;  ///< the serial of an instance that ends in the same edit, or 0
  bool of_item = false;        ///< it is the passive of a copy of an item
  /// Cells that start as an earlier instance left them, and their numbers. If there are any, the variables come first.
  std::span<const std::uint16_t> kept_cells{};
  const Number* kept = nullptr;
};

/// Applies a buff to `call.unit`, with the context's `source`, `team` and `level`. A refusal gives an event.
Verdict apply_buff(Sim& sim, const Call& call, const BuffRequest& request);
/// The same for a unit's own doing, which can earn it an assist; an aura or a passive cannot.
Verdict inflict_buff(Sim& sim, const Call& call, const BuffRequest& request);

/// Ends every instance of the buff, or with a `source` only those that it applied.
void remove_buff(Sim& sim, Unit unit, BuffId buff, Reason reason = Reason::removed, UnitId source = {});

/// Whether a purge of that strength can take the instance.
[[nodiscard]] bool can_purge(const RuleSet& rules, const BuffSlot& slot, Dispel strength);

/// Ends the held instances on `call.unit` that were applied with the same `source` and `serial` in their context.
void release_buff(Sim& sim, const Call& call, BuffId buff);
/// Such an instance, or null.
[[nodiscard]] const BuffSlot* find_hold(const RuleSet& rules, ConstUnit unit, BuffId buff, const Context& context);
/// The `BuffSlot::key` of an instance that is held with this `by` and `serial` in its context.
[[nodiscard]] std::uint32_t hold_key(std::string_view holder, std::uint32_t serial);

/// For an area to call once a tick, in Resolve or Close, for each `call.unit` inside it. The buff stays without a gap
/// while any area renews it, and ends `linger` (one tick at least) after the last. Renewals and refusals are silent.
void keep_buff(Sim& sim, const Call& call, BuffId buff, Ticks linger);

/// Does for any unit, at once, what `keep_buff` would, if that is only to move a deadline. Otherwise it is false.
[[nodiscard]] bool prolong_if_unchanged(Sim& sim, UnitId holder, const Context& area, BuffId buff, Ticks linger);

/// Reads an instance's modifiers afresh, after its source or level has changed.
void reread_instance(Sim& sim, Unit unit, BuffSlot& slot);

/// Start and end a buff that lasts as long as something else does, such as a channel, on any unit, through `deliver`.
/// The context's `source`, `by` and `serial` tell one hold from another, so give both calls the same ones.
void send_hold(Sim& sim, UnitId holder, const Call& call, BuffId buff);
void send_release(Sim& sim, UnitId holder, const Call& call, BuffId buff);

}  // namespace riposte::detail
