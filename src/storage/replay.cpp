#include <algorithm>
#include <new>

#include "riposte/stored.hpp"
#include "sim/access.hpp"
#include "storage/tape.hpp"

namespace riposte {
namespace {

/// Goes by way of a spare world of the same shape, so that a refusal changes nothing.
Fault adopt_picture(World& world, World& spare, const detail::Tape& tape, const detail::Tape::Cursor& cursor) {
  const std::string problem = load_picture(detail::Access::sim(spare), cursor.picture, tape.glossary);
  if (!problem.empty()) return {"its state is not valid: " + problem};
  if (spare.tick() != cursor.tick) return {"its state is not valid: it is of another tick than its place says"};
  Snapshot snapshot;
  spare.save(snapshot);
  return world.restore(snapshot) ? Fault{} : Fault{"its state does not fit the world"};
}

void advance_to(detail::Tape& tape, detail::Tape::Cursor& cursor, Tick tick) {
  detail::Tape::Extras extras;
  tape.pass_changes(cursor, nullptr, extras);
  while (cursor.tick < tick) {
    tape.pass_step(cursor, nullptr, extras);
    tape.pass_changes(cursor, nullptr, extras);
  }
}

/// Rewrites one tape's pictures in another's words, an image at a time as they change.
class Translation {
 public:
  Translation(const detail::Glossary& from, detail::Glossary& into) : from_(from), into_(into) {}

  const detail::Picture& operator()(const detail::Picture& picture) {
    detail::Picture next;
    for (const auto& [subject, image] : picture) {
      const auto known = source_.find(subject);
      next[subject] = known != source_.end() && known->second == image ? result_[subject] : translate(*image);
    }
    source_ = picture;
    return result_ = std::move(next);
  }

 private:
  detail::SharedImage translate(detail::Image image) {
    for (detail::ImageCell& cell : image) {
      const bool reference = from_[cell.field].role == detail::Glossary::Role::reference;
      if (reference) cell.value = word(static_cast<std::uint32_t>(cell.value));
      cell.field = word(cell.field);
    }
    detail::sort_image(image);
    return std::make_shared<const detail::Image>(std::move(image));
  }
  std::uint32_t word(std::uint32_t id) {
    if (id >= words_.size()) words_.resize(id + 1);
    if (words_[id] == 0) words_[id] = into_.add(from_, id);
    return words_[id];
  }

  const detail::Glossary& from_;
  detail::Glossary& into_;
  std::vector<std::uint32_t> words_;
  detail::Picture source_;
  detail::Picture result_;
};

std::optional<Divergence> compare_tapes(detail::Tape& left, detail::Tape& right) {
  const Tick from = std::max(left.first, right.first);
  const Tick to = std::min(left.last, right.last);
  if (from <= to) {
    Translation translation(right.glossary, left.glossary);
    detail::Tape::Cursor ours = left.at(from);
    detail::Tape::Cursor theirs = right.at(from);
    for (Tick tick = from; tick <= to; ++tick.value) {
      advance_to(left, ours, tick);
      advance_to(right, theirs, tick);
      const Tick step = std::max(from, tick + Ticks{-1});
      if (auto found = left.compare(step, ours.picture, translation(theirs.picture))) return found;
    }
    if (left.last == right.last) return {};
  }
  return Divergence{to, {}, {}, "recorded", left.last > to ? "yes" : "no", right.last > to ? "yes" : "no"};
}

}  // namespace

Fault load_world(World& world, std::string_view bytes) {
  detail::Tape tape;
  if (Fault fault = tape.open(bytes)) return fault;
  if (Fault fault = tape.suits(world.rules())) return fault;
  if (tape.last != tape.first) return {"it is a replay, not a saved world"};
  detail::Tape::Cursor cursor = tape.at(tape.first);
  advance_to(tape, cursor, tape.first);
  World spare(world.rules(), detail::Access::sim(world).options);
  return adopt_picture(world, spare, tape, cursor);
}

struct Replay::Parts {
  Parts(const Rules& rules, const WorldOptions& options) : world(rules, options), spare(rules, options) {}

  /// Takes the state that the step at `to` starts from, with the events that are pending then.
  Fault prepare(detail::Tape::Cursor to, bool reload) {
    detail::Sim& sim = detail::Access::sim(world);
    detail::Tape::Extras extras;
    if (tape.pass_changes(to, &sim.rules, extras) || reload) {
      if (Fault fault = adopt_picture(world, spare, tape, to)) return fault;
      sim.log_is_stale = false;
      for (const Event& event : extras.events) sim.emit(event);
    }
    cursor = std::move(to);
    return {};
  }

  World world;
  World spare;
  detail::Tape tape;
  detail::Tape::Cursor cursor;
  std::vector<Input> inputs;
  std::optional<Divergence> divergence;
};

Replay::Replay(const Rules& rules, const Terrain* terrain)
    : parts_(std::make_unique<Parts>(rules, WorldOptions{.max_units = 1, .max_events = 0, .terrain = terrain})) {}
Replay::Replay(Replay&&) noexcept = default;
Replay& Replay::operator=(Replay&&) noexcept = default;
Replay::~Replay() = default;

Fault Replay::open(std::string_view bytes) {
  detail::Tape tape;
  if (Fault fault = tape.open(bytes)) return fault;
  if (Fault fault = tape.suits(world().rules())) return fault;
  tape.options.terrain = detail::Access::sim(world()).options.terrain;
  try {
    Parts opened(world().rules(), tape.options);
    opened.tape = std::move(tape);
    if (Fault fault = opened.prepare(opened.tape.at(opened.tape.first), true)) return fault;
    *parts_ = std::move(opened);
  } catch (const std::bad_alloc&) {
    return {"there is not enough memory for its world"};
  }
  return {};
}

Tick Replay::first() const { return parts_->tape.first; }
Tick Replay::last() const { return parts_->tape.last; }
const World& Replay::world() const { return parts_->world; }
std::span<const Input> Replay::inputs() const { return parts_->inputs; }
const std::optional<Divergence>& Replay::divergence() const { return parts_->divergence; }

Fault Replay::seek(Tick tick) {
  if (parts_->cursor.offset == 0) return {"no replay is open"};
  if (tick < first() || tick > last()) {
    return {"tick " + std::to_string(tick.value) + " is outside it: it starts at " + std::to_string(first().value) +
            " and ends at " + std::to_string(last().value)};
  }
  if (Fault fault = parts_->prepare(parts_->tape.at(tick), true)) return fault;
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
  detail::Tape::Extras extras;
  it.tape.pass_step(it.cursor, &sim.rules, extras);
  it.inputs = std::move(extras.inputs);
  it.world.step(it.inputs);
  it.divergence = it.tape.compare(tick, it.cursor.picture, picture_of(sim, it.tape.glossary));
  return {};
}

Comparison compare_recordings(std::string_view left, std::string_view right) {
  detail::Tape ours;
  detail::Tape theirs;
  Comparison result{ours.open(left), theirs.open(right)};
  if (result.left || result.right) return result;
  result.same_rules = ours.rules_hash == theirs.rules_hash;
  result.divergence = compare_tapes(ours, theirs);
  return result;
}

}  // namespace riposte
