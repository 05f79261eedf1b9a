#include "riposte/stored.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"
#include "storage/replay_file.hpp"

namespace riposte {

struct Recorder::Parts {
  Parts(const World& start, std::string_view rules_path) : rules(start.rules()), tick(start.tick()) {
    const detail::Sim& sim = detail::Access::sim(start);
    head.text(rules_path);
    const auto& actors = sim.rules.shared<detail::Scenario>().actors;
    head.natural(actors.size());
    for (const auto& actor : actors) head.text(actor.name);
    detail::write_capacities(head, sim.options);
    head.tick(tick);
    write_change(start);
  }

  [[nodiscard]] Fault expect(const World& world, Tick expected) const {
    if (world.rules().hash() != rules.hash()) return {"the world has other rules than the recording"};
    if (world.tick() == expected) return {};
    return {"the world is at tick " + std::to_string(world.tick().value) + ", and the recording needs it at tick " +
            std::to_string(expected.value)};
  }

  void write_change(const World& world) {
    const detail::Sim& sim = detail::Access::sim(world);
    const std::span<const Event> pending = sim.log_is_stale ? std::span<const Event>{} : sim.log.events();
    records.fixed(static_cast<std::uint8_t>(detail::RecordKind::change), 1);
    records.natural(pending.size());
    for (const Event& event : pending) detail::write_event(records, event, naming());
    write_state(world);
  }

  void write_step(const World& world, std::span<const Input> inputs) {
    records.fixed(static_cast<std::uint8_t>(detail::RecordKind::step), 1);
    records.natural(inputs.size());
    for (const Input& input : inputs) detail::write_input(records, input, naming());
    write_state(world);
  }

  void write_state(const World& world) {
    detail::StoredState now = detail::state_of(detail::Access::sim(world), names);
    detail::write_delta(records, state, now, unsent);
    state = std::move(now);
    tick = world.tick();
  }

  detail::Naming naming() { return {&detail::Access::set(rules), &names, &unsent}; }

  Rules rules;
  Tick tick;
  detail::NameTable names;
  detail::UnsentNames unsent{names, {}};
  detail::StoredState state;
  detail::ByteWriter head;
  detail::ByteWriter records;
};

Recorder::Recorder(const World& start, std::string_view rules_path)
    : parts_(std::make_unique<Parts>(start, rules_path)) {}
Recorder::Recorder(Recorder&&) noexcept = default;
Recorder& Recorder::operator=(Recorder&&) noexcept = default;
Recorder::~Recorder() = default;

Fault Recorder::add(const World& world, std::span<const Input> inputs) {
  Fault fault = parts_->expect(world, parts_->tick + detail::one_tick);
  if (!fault) parts_->write_step(world, inputs);
  return fault;
}

Fault Recorder::amend(const World& world) {
  Fault fault = parts_->expect(world, parts_->tick);
  if (!fault) parts_->write_change(world);
  return fault;
}

std::string Recorder::bytes() const {
  detail::ByteWriter body = parts_->head;
  parts_->names.write(body, parts_->unsent.ids);
  body.bytes += parts_->records.bytes;
  return detail::seal_file(parts_->rules.hash(), body.bytes);
}

std::string store_world(const World& world) { return Recorder(world).bytes(); }

}  // namespace riposte
