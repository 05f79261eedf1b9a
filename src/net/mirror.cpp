#include "net/mirror.hpp"

#include <algorithm>

#include "net/censor.hpp"
#include "sim/access.hpp"

namespace riposte::detail {
namespace {

/// Twice what a server remembers.
constexpr std::size_t most_kept_pictures = 256;
constexpr std::size_t most_uncollected_events = 65536;

}  // namespace

Fault Mirror::load(const UpdateHeader& next, const Picture& picture) {
  Sim& sim = Access::sim(world);
  sim.arena.header().tick = next.tick;
  const Picture nothing;
  const std::string problem =
      load_view(sim, pictures_.empty() ? nothing : pictures_.rbegin()->second, picture, glossary_);
  if (problem.empty()) {
    world.save(snapshot);
    return {};
  }
  static_cast<void>(world.restore(snapshot));
  return {"the packet's state is not valid: " + problem};
}

Fault Mirror::take(const UpdateHeader& next, ByteReader& in) {
  if (next.base != 0 && !pictures_.contains(next.base)) return {"the packet builds on a state that is not here"};
  if (events.size() > most_uncollected_events) return {"too many packets have come since the last step"};
  Picture picture = next.base != 0 ? pictures_[next.base] : Picture{};
  const std::vector<std::uint32_t> words = glossary_.read(in);
  read_delta(in, picture, glossary_);
  const std::vector<Event> carried = read_event_batches(in, next);
  Fault fault = finish_packet(in);
  if (!fault) fault = load(next, picture);
  if (fault) {
    glossary_.forget(words);
    return fault;
  }

  if (stamp() != 0 && next.events_begin > events_end) missed.value += (next.events_begin - events_end).value;
  std::copy_if(carried.begin(), carried.end(), std::back_inserter(events),
               [&](const Event& it) { return it.tick >= events_end; });
  events_end = std::max(events_end, next.events_end);
  header = next;
  pictures_.erase(pictures_.begin(), pictures_.lower_bound(next.base));
  if (pictures_.size() == most_kept_pictures) pictures_.erase(std::next(pictures_.begin()));
  pictures_[stamp_of(next.tick)] = std::move(picture);
  return {};
}

}  // namespace riposte::detail
