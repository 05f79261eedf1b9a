#include <algorithm>
#include <optional>
#include <utility>

#include "riposte/stored.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "storage/change_tracker.hpp"
#include "storage/codec.hpp"
#include "storage/files.hpp"
#include "storage/replay_writer.hpp"

namespace riposte {
namespace detail {

/// A world's state and events, copied without allocating.
struct WorldCopy {
  explicit WorldCopy(const Sim& sim) : bytes(sim.arena.most_saved_size()), events(sim.options.max_events) {}

  void take(const Sim& sim, std::span<const Event> with) noexcept {
    const std::span<const std::byte> saved = sim.arena.save();
    std::copy(saved.begin(), saved.end(), bytes.data());
    events.clear();
    for (const Event& event : with) events.push(event);
    dropped = sim.log.dropped();
    held = true;
  }

  Buffer<std::byte> bytes;
  Buffer<Event> events;
  std::uint32_t dropped = 0;
  bool held = false;
};

static std::span<const Event> pending_events(const Sim& sim) {
  return sim.log_is_stale ? std::span<const Event>{} : sim.log.events();
}

/// A recorder sees a world only after each step. When the host also changes the world between steps, this keeps the
/// states in between, so that the change is not taken for the step's doing.
struct ChangeWatcher final : WorldWatcher {
  explicit ChangeWatcher(const Sim& sim) : shape(sim.arena.shape()), step_start(sim), step_end(sim) {}

  void before_step(const Sim& sim) noexcept override {
    step_start.held = step_end.held = false;
    stepped = true;
    if (sim.arena.shape() == shape && sim.revision != recorded_revision) step_start.take(sim, pending_events(sim));
  }
  void before_change(const Sim& sim) noexcept override {
    if (std::exchange(stepped, false) && sim.arena.shape() == shape) step_end.take(sim, sim.log.events());
  }

  std::uint64_t shape;
  std::uint64_t recorded_revision = 0;
  bool stepped = false;  ///< the last thing that happened is a step that has not been recorded
  WorldCopy step_start;
  WorldCopy step_end;
};

}  // namespace detail

struct Recorder::Parts {
  Parts(const World& start, std::string_view rules_path)
      : rules(start.rules()),
        tick(start.tick()),
        writer(detail::ReplayHead::of(start, rules_path), names, rules.tick_rate()) {
    write_change(detail::Access::sim(start), detail::pending_events(detail::Access::sim(start)));
  }

  [[nodiscard]] Fault expect(const World& world, Tick expected) const {
    if (stopped) return stopped;
    if (world.rules().hash() != rules.hash()) return {"the world has other rules than the recording"};
    if (world.tick() == expected) return {};
    return {"the world is at tick " + std::to_string(world.tick().value) + ", and the recording needs it at tick " +
            std::to_string(expected.value)};
  }

  void write(detail::RecordKind kind, const detail::Sim& sim) {
    const bool followed = watches(sim);
    if (!followed) tracker.lose_track();
    tracker.scan(sim, names, changes);
    if (!followed) tracker.lose_track();
    writer.add(kind, list.bytes, changes);
    list.bytes.clear();
  }

  void write_change(const detail::Sim& sim, std::span<const Event> pending) {
    list.natural(pending.size());
    for (const Event& event : pending) write_event(list, event, {&sim.rules, &names});
    write(detail::RecordKind::change, sim);
  }

  void write_step(const detail::Sim& sim, std::span<const Input> inputs, std::span<const Event> events,
                  std::uint32_t dropped) {
    list.natural(inputs.size());
    for (const Input& input : inputs) write_input(list, input, {&sim.rules, &names});
    writer.note_events(sim.rules, events, dropped);
    write(detail::RecordKind::step, sim);
    tick = sim.now();
    if (!writer.wants_repeat()) return;
    tracker = {};
    write(detail::RecordKind::repeat, sim);
  }

  [[nodiscard]] bool watches(const detail::Sim& sim) const {
    return std::any_of(sim.watchers.begin(), sim.watchers.end(),
                       [&](const auto& it) { return watcher && it.lock() == watcher; });
  }

  /// Notes that the world is recorded as it stands. It need not be the one that was recorded last.
  void watch(const World& world) {
    detail::Sim& sim = detail::Access::sim(world);
    if (!watches(sim) || watcher->shape != sim.arena.shape()) {
      watcher = std::make_shared<detail::ChangeWatcher>(sim);
      spare.reset();
      tracker.lose_track();
      std::erase_if(sim.watchers, [](const auto& it) { return it.expired(); });
      sim.watchers.push_back(watcher);
    }
    watcher->recorded_revision = sim.revision;
    watcher->stepped = watcher->step_start.held = watcher->step_end.held = false;
  }

  const detail::Sim& restored(const World& like, const detail::WorldCopy& copy) {
    if (!spare) spare.emplace(like.rules(), detail::Access::sim(like).options);
    detail::Access::sim(*spare).arena.restore(copy.bytes.data());
    return detail::Access::sim(*spare);
  }

  void add(const World& world, std::span<const Input> inputs) {
    const detail::Sim& sim = detail::Access::sim(world);
    const bool watched = watches(sim) && watcher->shape == sim.arena.shape();
    if (watched && watcher->step_start.held)
      write_change(restored(world, watcher->step_start), watcher->step_start.events.span());
    if (!watched || !watcher->step_end.held) return write_step(sim, inputs, world.events(), world.dropped_events());
    const detail::WorldCopy& end = watcher->step_end;
    write_step(restored(world, end), inputs, end.events.span(), end.dropped);
    write_change(sim, detail::pending_events(sim));
  }

  /// Writes the finished chunks to the file, if there is one. A failure stops the recording.
  Fault drain() {
    if (!file) return {};
    const Fault fault = file->write(writer.chunks.out.bytes);
    writer.chunks.out.bytes.clear();
    return fault ? stop(fault) : Fault{};
  }

  Fault stop(Fault fault) {
    if (const std::string draft = file->draft_path(); !draft.empty())
      fault.reason += std::string(detail::recoverable_from) + draft;
    return stopped = std::move(fault);
  }

  Rules rules;
  Tick tick;
  detail::NameTable names;
  detail::ReplayWriter writer;
  detail::ChangeTracker tracker;
  detail::Changes changes;
  detail::ByteWriter list;
  std::shared_ptr<detail::ChangeWatcher> watcher;
  std::optional<World> spare;
  std::optional<detail::DraftFile> file;
  Fault stopped;
};

Recorder::Recorder(const World& start, std::string_view rules_path)
    : parts_(std::make_unique<Parts>(start, rules_path)) {
  parts_->watch(start);
}
Recorder::Recorder(Recorder&&) noexcept = default;
Recorder& Recorder::operator=(Recorder&& other) noexcept {
  const Recorder replaced(std::move(*this));
  parts_ = std::move(other.parts_);
  return *this;
}
Recorder::~Recorder() {
  try {
    if (parts_ && parts_->file) static_cast<void>(finish());
  } catch (...) {  // NOLINT(bugprone-empty-catch): the draft stays, and can be recovered
  }
}

Fault Recorder::stream_to(const std::string& path) {
  Parts& it = *parts_;
  if (it.file) return {"it is already being written to a file"};
  it.writer.flush();
  Fault fault = it.file.emplace().open(path);
  if (!fault) fault = it.file->write(it.writer.chunks.out.bytes);
  if (fault) {
    it.file->discard();
    it.file.reset();
    return fault;
  }
  std::string().swap(it.writer.chunks.out.bytes);
  return {};
}

Fault Recorder::add(const World& world, std::span<const Input> inputs) {
  if (Fault fault = parts_->expect(world, parts_->tick + detail::one_tick)) return fault;
  parts_->add(world, inputs);
  parts_->watch(world);
  return parts_->drain();
}

Fault Recorder::amend(const World& world) {
  if (Fault fault = parts_->expect(world, parts_->tick)) return fault;
  parts_->write_change(detail::Access::sim(world), detail::pending_events(detail::Access::sim(world)));
  parts_->watch(world);
  return parts_->drain();
}

Fault Recorder::finish() {
  Parts& it = *parts_;
  if (!it.file) return {"it is not being written to a file"};
  if (it.stopped) return it.stopped;
  it.writer.flush();
  it.writer.chunks.out.bytes += it.writer.chunks.ending();
  if (Fault fault = it.drain()) return fault;
  if (const Fault fault = it.file->commit()) return it.stop(fault);
  it.stopped = {"the recording is finished"};
  return {};
}

std::string Recorder::bytes() const {
  if (parts_->file) return {};
  parts_->writer.flush();
  return parts_->writer.chunks.out.bytes + parts_->writer.chunks.ending();
}

std::string store_world(const World& world) {
  Recorder::Parts parts(world, {});
  parts.writer.flush();
  return parts.writer.chunks.out.bytes + parts.writer.chunks.ending();
}

Fault recover_replay(std::string_view bytes, std::string& recovered) {
  detail::FileHeader header;
  if (Fault fault = header.read_header(bytes)) return fault;
  if (header.format == 1) return {"a file of format 1 has one checksum for all of it, so no part can be recovered"};
  const detail::ChunkList list(bytes);
  if (list.fault && list.good_size == 0) return {list.fault.reason + ", and not even its first state is whole"};
  recovered = list.fault ? std::string(bytes.substr(0, list.good_size)) + list.good_ending : std::string(bytes);
  return {};
}

}  // namespace riposte
