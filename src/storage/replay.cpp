#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <utility>

#include "riposte/stored.hpp"
#include "sim/access.hpp"
#include "storage/change_tracker.hpp"
#include "storage/migration.hpp"
#include "storage/replay_file.hpp"

namespace riposte {
namespace {

constexpr std::size_t most_notes = 1000;

Rules no_rules() {
  static const Rules rules = parse_rules("<Riposte/>").rules.value();
  return rules;
}

/// Rewrites one file's states in another's names, a subject at a time as they change.
class Translation {
 public:
  Translation(const detail::NameTable& from, detail::NameTable& into) : from_(from), into_(into) {}

  const detail::StoredState& operator()(detail::StoredState state) {
    detail::StoredState next;
    for (const auto& [subject, fields] : state) {
      const auto known = source_.find(subject);
      next[subject] = known != source_.end() && known->second == fields ? result_[subject] : translate(*fields);
    }
    source_ = std::move(state);
    return result_ = std::move(next);
  }

 private:
  detail::SharedFields translate(detail::StoredFields fields) {
    for (detail::StoredField& each : fields) {
      if (from_[each.field].role == detail::NameTable::Role::reference)
        each.value = number(static_cast<std::uint32_t>(each.value));
      each.field = number(each.field);
    }
    detail::sort_fields(fields);
    return std::make_shared<const detail::StoredFields>(std::move(fields));
  }
  std::uint32_t number(std::uint32_t id) {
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

/// Goes to a tick, and past the changes that precede its step.
Fault go_to(detail::ReplayFile& file, Tick tick) {
  bool changed = false;
  if (Fault fault = file.seek(tick)) return fault;
  return file.read_changes(changed);
}

}  // namespace

struct Replay::Parts {
  /// What a step does.
  enum class Mode : std::uint8_t {
    check,    ///< simulates, and reports a difference
    earlier,  ///< simulates a file of an earlier simulation version, and shows what was recorded all the same
    show,     ///< does not simulate
    patch,    ///< simulates with other rules, and goes its own way after a difference
  };

  Parts(ReplayOptions given, const Rules& rules, const WorldOptions& capacities)
      : options(std::move(given)), world(rules, capacities), spare(rules, capacities) {}

  void choose_mode() {
    const detail::ReplayHead& head = file.head;
    const bool lacks_terrain = head.had_terrain && options.terrain == nullptr;
    const bool lacks_extensions = !head.extensions.empty() && !options.rules && options.extensions == nullptr;
    if (file.recovered)
      notes.emplace_back("it was recovered from a damaged file, and has all that came before the damage");
    if (head.simulation != simulation_version) {
      mode = Mode::earlier;
      notes.push_back(fmt::format("it was recorded under simulation version {}, and this build has version {}",
                                  head.simulation, simulation_version));
    }
    if (lacks_terrain || lacks_extensions) {
      mode = Mode::show;
      notes.push_back(fmt::format("it was recorded with a host's {}, so it is shown as recorded and not simulated",
                                  !lacks_extensions ? "terrain"
                                  : lacks_terrain   ? "terrain and extensions"
                                                    : "extensions"));
    }
    origin = {.renumbering = head.renumbering(world.rules()), .ignores_strays = lacks_extensions};
    if (const Fault other = head.mismatch(world.rules())) {
      mode = Mode::patch;
      notes.push_back(other.reason);
      origin.rules = head.load_rules(nullptr).rules;
    }
  }

  /// Puts the recorded state into the world. It goes by way of the spare, so that a refusal changes nothing.
  Fault adopt() {
    detail::Sim& sim = detail::Access::sim(spare);
    detail::StoredState state = file.state();
    MigrationReport report;
    const std::string problem = mode == Mode::patch
                                    ? migrate_state(spare, state, file.names, origin, report)
                                    : load_state(sim, state, file.names, origin, std::exchange(in_spare, {}));
    if (!problem.empty()) return {"its state is not valid: " + problem};
    if (spare.tick() != file.tick()) return {"its state is not valid: it is of another tick than its place says"};
    if (mode != Mode::patch) in_spare = std::move(state);
    for (const MigrationLoss& loss : report.losses) {
      const std::string note = fmt::format("tick {}, {}", file.tick().value, to_string(loss));
      if (notes.size() < most_notes && std::find(notes.begin(), notes.end(), note) == notes.end())
        notes.push_back(note);
    }
    spare.save(snapshot);
    tracked = false;
    return world.restore(snapshot) ? Fault{} : Fault{"its state does not fit the world"};
  }

  /// Takes the state that the next step starts from, with the events that are pending then.
  Fault prepare(bool reload) {
    bool changed = false;
    if (Fault fault = file.read_changes(changed)) return fault;
    if (!changed && !reload) return {};
    if (Fault fault = adopt()) return fault;
    apart = false;
    detail::Sim& sim = detail::Access::sim(world);
    sim.log_is_stale = false;
    for (const Event& event : changed ? std::span(file.record.events) : std::span<Event>{}) sim.emit(event);
    for (const Event& event : detail::Access::sim(spare).log.events()) sim.emit(event);  // what a migration set off
    return {};
  }

  /// Runs the step that was just read. Comparing what it changed is quick, and nearly always enough.
  std::optional<Divergence> simulate() {
    const detail::Sim& sim = detail::Access::sim(world);
    const Tick tick = world.tick();
    // A migration can change what no step touches, so the first comparison after one is of the whole state.
    const bool migrated = mode == Mode::patch && !tracked;
    if (!std::exchange(tracked, true)) tracker.scan(sim, file.names, changes);
    world.step(inputs);
    if (apart) return {};
    tracker.scan(sim, file.names, changes);
    const auto units_of = [](const detail::Changes& all) {
      const auto end = std::partition_point(all.subjects.begin(), all.subjects.end(),
                                            [](const auto& it) { return it.key < detail::first_item_key; });
      return std::span(all.subjects.data(), static_cast<std::size_t>(end - all.subjects.begin()));
    };
    const auto ours = units_of(changes);
    const auto theirs = units_of(file.record.changes);
    const auto same = [&](const detail::StoredField& recorded, const detail::StoredField& now) {
      return recorded == now ||
             (recorded.field == now.field && origin.renumbering(Number::from_raw(recorded.value)).raw == now.value);
    };
    const auto first = file.record.changes.fields.begin();
    if (!migrated && std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end()) &&
        std::equal(first, first + (ours.empty() ? 0 : ours.back().end), changes.fields.begin(), same) &&
        tracker.has_items(file.tracks())) {
      return {};
    }
    return file.compare(tick, file.state(), state_of(sim, file.names), origin.renumbering, mode == Mode::patch);
  }

  Fault step() {
    if (Fault fault = prepare(divergence && mode == Mode::check)) return fault;
    if (Fault fault = file.read_step()) return fault;
    inputs = file.record.inputs;
    divergence = mode == Mode::show ? std::nullopt : simulate();
    if (mode == Mode::patch) apart = apart || divergence;
    if (mode == Mode::patch || mode == Mode::check) return {};

    const bool has_events = file.head.format > 1;
    if (!has_events) file.record.events.assign(world.events().begin(), world.events().end());
    if (divergence && !std::exchange(noted, true)) {
      notes.push_back(fmt::format(
          "this version first computes something else on tick {}: {} of {}; what was recorded is shown",
          divergence->tick.value, divergence->field, divergence->unit ? "unit " + divergence->unit_name : "the world"));
    }
    const bool differs = std::exchange(divergence, {}).has_value();
    if (differs && has_events) mode = Mode::show;
    if (Fault fault = differs || mode == Mode::show ? adopt() : Fault{}) return fault;
    detail::Sim& sim = detail::Access::sim(world);
    sim.log.assign(file.record.events, file.record.dropped);
    sim.log_is_stale = true;
    return {};
  }

  ReplayOptions options;
  bool same_rules_only = false;
  World world;
  World spare;
  detail::StoredState in_spare;
  Snapshot snapshot;
  detail::ReplayFile file;
  detail::StateOrigin origin;
  Mode mode = Mode::check;
  detail::ChangeTracker tracker;
  detail::Changes changes;
  bool opened = false;
  bool tracked = false;  ///< the tracker has seen the world as it is
  bool apart = false;    ///< under a patch, the world has left what was recorded
  bool noted = false;
  bool lost = false;  ///< a fault left the file at another place than the world
  std::vector<Input> inputs;
  std::optional<Divergence> divergence;
  std::vector<std::string> notes;
};

Replay::Replay(const ReplayOptions& options)
    : parts_(std::make_unique<Parts>(options, options.rules ? *options.rules : no_rules(),
                                     WorldOptions{.max_units = 1, .max_events = 0})) {}
Replay::Replay(const Rules& rules, const Terrain* terrain) : Replay(ReplayOptions{rules, terrain}) {
  parts_->same_rules_only = true;
}
Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

Fault Replay::open(std::string_view bytes) try {
  detail::ReplayFile file;
  if (Fault fault = file.open(bytes)) return fault;
  if (Fault fault = file.head.check_simulation()) return fault;
  const ReplayOptions& options = parts_->options;
  const LoadResult loaded = options.rules ? LoadResult{options.rules, {}} : file.head.load_rules(options.extensions);
  if (!loaded.rules) return detail::unloadable_rules(loaded);
  const bool lacks_terrain = file.head.had_terrain && options.terrain == nullptr;
  if (parts_->same_rules_only || lacks_terrain || !options.rules) {
    if (Fault fault = file.head.mismatch(*loaded.rules)) {
      if (!parts_->same_rules_only && lacks_terrain)
        fault.reason += "; trying them needs the terrain that it was recorded with";
      return fault;
    }
  }

  WorldOptions capacities = file.head.options;
  if (file.head.had_terrain || file.head.format == 1) capacities.terrain = options.terrain;
  Parts opened(options, *loaded.rules, capacities);
  opened.same_rules_only = parts_->same_rules_only;
  opened.opened = true;
  opened.file = std::move(file);
  opened.file.rules = &detail::Access::set(*loaded.rules);
  opened.choose_mode();
  opened.file.gives_events = opened.mode == Parts::Mode::earlier || opened.mode == Parts::Mode::show;
  if (Fault fault = opened.file.seek(opened.file.head.first)) return fault;
  if (Fault fault = opened.prepare(true)) return fault;
  *parts_ = std::move(opened);
  return {};
} catch (const std::bad_alloc&) {
  return {"there is not enough memory for its world"};
}

Tick Replay::first() const { return parts_->file.head.first; }
Tick Replay::last() const { return parts_->file.last; }
const World& Replay::world() const { return parts_->world; }
std::span<const Input> Replay::inputs() const { return parts_->inputs; }
const std::optional<Divergence>& Replay::divergence() const { return parts_->divergence; }
std::span<const std::string> Replay::notes() const { return parts_->notes; }
bool Replay::checks() const { return parts_->mode == Parts::Mode::check || parts_->mode == Parts::Mode::patch; }

Fault Replay::seek(Tick tick) {
  if (!parts_->opened) return {"no replay is open"};
  if (tick < first() || tick > last()) {
    return {
        fmt::format("tick {} is outside it: it starts at {} and ends at {}", tick.value, first().value, last().value)};
  }
  Fault fault = parts_->file.seek(tick);
  if (!fault) fault = parts_->prepare(true);
  parts_->lost = static_cast<bool>(fault);
  if (fault) return fault;
  parts_->inputs.clear();
  parts_->divergence.reset();
  return {};
}

Fault Replay::step() {
  if (world().tick() >= last()) return {"it has ended"};
  if (Fault fault = parts_->lost ? seek(world().tick()) : Fault{}) return fault;
  Fault fault = parts_->step();
  parts_->lost = static_cast<bool>(fault);
  return fault;
}

Comparison compare_recordings(std::string_view left, std::string_view right) {
  return detail::compare_files(left, right, [](Ticks, Ticks) {});
}

Comparison detail::compare_files(std::string_view left, std::string_view right,
                                 const std::function<void(Ticks, Ticks)>& progress) {
  detail::ReplayFile ours;
  detail::ReplayFile theirs;
  Comparison result{ours.open(left), theirs.open(right)};
  if (result.left || result.right) return result;
  result.same_rules = ours.head.rules_hash == theirs.head.rules_hash;
  if (const auto rules = result.same_rules ? std::nullopt : theirs.head.load_rules(nullptr).rules) {
    if (const auto earlier = ours.head.load_rules(nullptr).rules)
      result.rule_changes = rule_changes(detail::Access::set(*earlier), detail::Access::set(*rules));
  }

  const Tick from = std::max(ours.head.first, theirs.head.first);
  const Tick to = std::min(ours.last, theirs.last);
  Translation translation(theirs.names, ours.names);
  for (Tick tick = from; tick <= to && !result.divergence; ++tick.value) {
    progress(tick - from, to - from);
    result.left = go_to(ours, tick);
    result.right = go_to(theirs, tick);
    if (result.left || result.right) return result;
    result.divergence = ours.compare(std::max(from, tick + Ticks{-1}), ours.state(), translation(theirs.state()));
  }
  if (!result.divergence && (from > to || ours.last != theirs.last))
    result.divergence = {to, {}, {}, "recorded", ours.last > to ? "yes" : "no", theirs.last > to ? "yes" : "no"};
  return result;
}

}  // namespace riposte
