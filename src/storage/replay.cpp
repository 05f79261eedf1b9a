#include <algorithm>
#include <new>

#include "riposte/stored.hpp"
#include "sim/access.hpp"
#include "storage/replay_file.hpp"

namespace riposte {
namespace {

/// Goes by way of a spare world of the same shape, so that a refusal changes nothing.
Fault adopt_state(World& world, World& spare, const detail::ReplayFile& file,
                  const detail::ReplayFile::Cursor& cursor) {
  detail::Sim& sim = detail::Access::sim(spare);
  const detail::Renumbering renumbering =
      file.simulation == 1 ? renumbering_from_format_1(sim.rules) : detail::Renumbering{};
  const std::string problem = load_state(sim, cursor.state, file.names, &renumbering);
  if (!problem.empty()) return {"its state is not valid: " + problem};
  if (spare.tick() != cursor.tick) return {"its state is not valid: it is of another tick than its place says"};
  Snapshot snapshot;
  spare.save(snapshot);
  return world.restore(snapshot) ? Fault{} : Fault{"its state does not fit the world"};
}

void advance_to(detail::ReplayFile& file, detail::ReplayFile::Cursor& cursor, Tick tick) {
  detail::ReplayFile::Extras extras;
  file.pass_changes(cursor, nullptr, extras);
  while (cursor.tick < tick) {
    file.pass_step(cursor, nullptr, extras);
    file.pass_changes(cursor, nullptr, extras);
  }
}

/// Rewrites one file's states in another's names, a subject at a time as they change.
class Translation {
 public:
  Translation(const detail::NameTable& from, detail::NameTable& into) : from_(from), into_(into) {}

  const detail::StoredState& operator()(const detail::StoredState& state) {
    detail::StoredState next;
    for (const auto& [subject, fields] : state) {
      const auto known = source_.find(subject);
      next[subject] = known != source_.end() && known->second == fields ? result_[subject] : translate(*fields);
    }
    source_ = state;
    return result_ = std::move(next);
  }

 private:
  detail::SharedFields translate(detail::StoredFields fields) {
    for (detail::StoredField& cell : fields) {
      const bool reference = from_[cell.field].role == detail::NameTable::Role::reference;
      if (reference) cell.value = word(static_cast<std::uint32_t>(cell.value));
      cell.field = word(cell.field);
    }
    detail::sort_fields(fields);
    return std::make_shared<const detail::StoredFields>(std::move(fields));
  }
  std::uint32_t word(std::uint32_t id) {
    if (id >= numbers_.size()) numbers_.resize(id + 1);
    if (numbers_[id] == 0) numbers_[id] = into_.add(from_, id);
    return numbers_[id];
  }

  const detail::NameTable& from_;
  detail::NameTable& into_;
  std::vector<std::uint32_t> numbers_;
  detail::StoredState source_;
  detail::StoredState result_;
};

std::optional<Divergence> compare_files(detail::ReplayFile& left, detail::ReplayFile& right) {
  const Tick from = std::max(left.first, right.first);
  const Tick to = std::min(left.last, right.last);
  if (from <= to) {
    Translation translation(right.names, left.names);
    detail::ReplayFile::Cursor ours = left.at(from);
    detail::ReplayFile::Cursor theirs = right.at(from);
    for (Tick tick = from; tick <= to; ++tick.value) {
      advance_to(left, ours, tick);
      advance_to(right, theirs, tick);
      const Tick step = std::max(from, tick + Ticks{-1});
      if (auto found = left.compare(step, ours.state, translation(theirs.state))) return found;
    }
    if (left.last == right.last) return {};
  }
  return Divergence{to, {}, {}, "recorded", left.last > to ? "yes" : "no", right.last > to ? "yes" : "no"};
}

}  // namespace

Fault load_world(World& world, std::string_view bytes) {
  detail::ReplayFile file;
  if (Fault fault = file.open(bytes)) return fault;
  if (Fault fault = file.suits(world.rules())) return fault;
  if (file.last != file.first) return {"it is a replay, not a saved world"};
  detail::ReplayFile::Cursor cursor = file.at(file.first);
  advance_to(file, cursor, file.first);
  World spare(world.rules(), detail::Access::sim(world).options);
  return adopt_state(world, spare, file, cursor);
}

struct Replay::Parts {
  Parts(const Rules& rules, const WorldOptions& options) : world(rules, options), spare(rules, options) {}

  /// Takes the state that the step at `to` starts from, with the events that are pending then.
  Fault prepare(detail::ReplayFile::Cursor to, bool reload) {
    detail::Sim& sim = detail::Access::sim(world);
    detail::ReplayFile::Extras extras;
    if (file.pass_changes(to, &sim.rules, extras) || reload) {
      if (Fault fault = adopt_state(world, spare, file, to)) return fault;
      sim.log_is_stale = false;
      for (const Event& event : extras.events) sim.emit(event);
    }
    cursor = std::move(to);
    return {};
  }

  World world;
  World spare;
  detail::ReplayFile file;
  detail::ReplayFile::Cursor cursor;
  std::vector<Input> inputs;
  std::optional<Divergence> divergence;
};

Replay::Replay(const Rules& rules, const Terrain* terrain)
    : parts_(std::make_unique<Parts>(rules, WorldOptions{.max_units = 1, .max_events = 0, .terrain = terrain})) {}
Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

Fault Replay::open(std::string_view bytes) {
  detail::ReplayFile file;
  if (Fault fault = file.open(bytes)) return fault;
  if (Fault fault = file.suits(world().rules())) return fault;
  file.options.terrain = detail::Access::sim(world()).options.terrain;
  try {
    Parts opened(world().rules(), file.options);
    opened.file = std::move(file);
    if (Fault fault = opened.prepare(opened.file.at(opened.file.first), true)) return fault;
    *parts_ = std::move(opened);
  } catch (const std::bad_alloc&) {
    return {"there is not enough memory for its world"};
  }
  return {};
}

Tick Replay::first() const { return parts_->file.first; }
Tick Replay::last() const { return parts_->file.last; }
const World& Replay::world() const { return parts_->world; }
std::span<const Input> Replay::inputs() const { return parts_->inputs; }
const std::optional<Divergence>& Replay::divergence() const { return parts_->divergence; }

Fault Replay::seek(Tick tick) {
  if (parts_->cursor.offset == 0) return {"no replay is open"};
  if (tick < first() || tick > last()) {
    return {"tick " + std::to_string(tick.value) + " is outside it: it starts at " + std::to_string(first().value) +
            " and ends at " + std::to_string(last().value)};
  }
  if (Fault fault = parts_->prepare(parts_->file.at(tick), true)) return fault;
  parts_->inputs.clear();
  parts_->divergence.reset();
  return {};
}

Fault Replay::step() {
  Parts& it = *parts_;
  const Tick tick = it.cursor.tick;
  if (tick >= last()) return {"it has ended"};
  if (Fault fault = it.prepare(it.cursor, it.divergence.has_value())) return fault;
  const detail::Sim& sim = detail::Access::sim(it.world);
  detail::ReplayFile::Extras extras;
  it.file.pass_step(it.cursor, &sim.rules, extras);
  it.inputs = std::move(extras.inputs);
  it.world.step(it.inputs);
  it.divergence = it.file.compare(tick, it.cursor.state, state_of(sim, it.file.names));
  if (!it.divergence || it.file.simulation == simulation_version) return {};

  // Another version may well compute something else. Show what was recorded, with the events of this one.
  it.divergence.reset();
  const std::vector<Event> events(it.world.events().begin(), it.world.events().end());
  if (Fault fault = adopt_state(it.world, it.spare, it.file, it.cursor)) return fault;
  detail::Access::sim(it.world).log.assign(events);
  return {};
}

Comparison compare_recordings(std::string_view left, std::string_view right) {
  detail::ReplayFile ours;
  detail::ReplayFile theirs;
  Comparison result{ours.open(left), theirs.open(right)};
  if (result.left || result.right) return result;
  result.same_rules = ours.rules_hash == theirs.rules_hash;
  result.divergence = compare_files(ours, theirs);
  return result;
}

}  // namespace riposte
