#include "net/confirmed_state.hpp"

#include <algorithm>

#include "net/seat_filter.hpp"
#include "sim/access.hpp"

namespace riposte::detail {
namespace {

/// Twice what a server remembers.
constexpr std::size_t most_kept_states = 256;
constexpr std::size_t most_uncollected_events = 65536;

}  // namespace

Fault ConfirmedState::load(const UpdateHeader& next, const StoredState& state) {
  Sim& sim = Access::sim(world);
  sim.arena.header().tick = next.tick;
  const StoredState nothing;
  const std::string problem = load_view(sim, states_.empty() ? nothing : states_.rbegin()->second, state, names_);
  if (problem.empty()) {
    world.save(snapshot);
    return {};
  }
  static_cast<void>(world.restore(snapshot));
  return {"the packet's state is not valid: " + problem};
}

Fault ConfirmedState::take(const UpdateHeader& next, ByteReader& in) {
  if (next.base != 0 && !states_.contains(next.base)) return {"the packet builds on a state that is not here"};
  if (events.size() > most_uncollected_events) return {"too many packets have come since the last step"};
  StoredState state = next.base != 0 ? states_[next.base] : StoredState{};
  const std::vector<std::uint32_t> added = names_.read(in);
  read_delta(in, state, names_);
  const std::vector<Event> carried = read_event_batches(in, next);
  Fault fault = finish_packet(in);
  if (!fault) fault = load(next, state);
  if (fault) {
    names_.forget(added);
    return fault;
  }

  if (stamp() != 0 && next.events_begin > events_end) missed.value += (next.events_begin - events_end).value;
  std::copy_if(carried.begin(), carried.end(), std::back_inserter(events),
               [&](const Event& it) { return it.tick >= events_end; });
  events_end = std::max(events_end, next.events_end);
  header = next;
  states_.erase(states_.begin(), states_.lower_bound(next.base));
  if (states_.size() == most_kept_states) states_.erase(std::next(states_.begin()));
  states_[stamp_of(next.tick)] = std::move(state);
  return {};
}

}  // namespace riposte::detail
