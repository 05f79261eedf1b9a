#include "systems/actions/command.hpp"

#include <algorithm>

#include "core/number.hpp"

namespace riposte::detail {
namespace {

/// None when the controls have no such direction.
ButtonId button_for(const RuleSet& rules, ConstUnit unit, CommandKey key) {
  if (key < forward_key) return ButtonId{key};
  const Controls& controls = rules.shared<Controls>();
  const bool faces_right = abs(wrap_degrees(unit->facing)) <= Number::of(90);
  return (key == forward_key) == faces_right ? controls.right : controls.left;
}

/// Walks a command's steps backwards through the buffer. Changes on one tick count as simultaneous, so the order in
/// which a host lists them does not matter.
class CommandMatcher {
 public:
  CommandMatcher(const Sim& sim, ConstUnit unit, const CommandDef& command)
      : rules_(sim.rules),
        unit_(unit),
        command_(command),
        buffer_(unit.part<CommandBuffer>()[0]),
        tick_(sim.now()),
        local_(local_time(unit, tick_)) {}

  std::optional<CommandMatch> match(Ticks buffer) {
    const Tick now = local_;
    if (!take_step(command_.steps.back(), true)) return {};
    const ButtonChange* const last = latest_;
    if (last != nullptr && (last->spent != 0 || now - last->at >= buffer)) return {};
    const Tick end = last != nullptr ? last->at : now;
    for (auto step = command_.steps.rbegin() + 1; step != command_.steps.rend(); ++step) {
      if (!take_step(*step, false) || end - local_ >= command_.window) return {};
    }
    CommandMatch found{keys_, 0, latest_ != nullptr ? latest_->tick : Tick{-1}};
    if (last != nullptr) found.last = last->tick;
    for (std::uint32_t i = 0; i < buffer_.count; ++i) {
      const ButtonChange& change = buffer_.changes[i];
      if (change.down != 0 && !used(i) && change.tick >= tick_ && change.tick <= found.last) ++found.strays;
    }
    return found;
  }

 private:
  [[nodiscard]] bool used(std::uint32_t index) const { return (used_ >> index & 1U) != 0; }

  [[nodiscard]] bool still_charging(const CommandTerm& term) const {
    const ButtonId button = button_for(rules_, unit_, term.key);
    return unit_.down(button) && local_ - buffer_.down_since[index_of(button)] >= term.held_for;
  }

  [[nodiscard]] bool fits(const CommandTerm& term, const ButtonChange& change) const {
    if ((term.key < forward_key ? change.button : change.direction) != term.key) return false;
    if (term.release) return change.down == 0 && change.tick <= tick_ && change.held_for >= term.held_for;
    if (term.held_for.value == 0) return change.down != 0 && change.tick <= tick_;
    // A hold may be let go after the next step has begun, if it was long enough by then.
    const std::int64_t late = std::max((change.at - local_).value, 0);
    return change.down == 0 && change.held_for.value - late >= term.held_for.value;
  }

  /// Moves the time back to the step's first change.
  bool take_step(const std::vector<CommandTerm>& chord, bool last) {
    const ButtonChange* earliest = nullptr;
    latest_ = nullptr;
    for (const CommandTerm& term : chord) {
      ++keys_;
      if (!term.release && term.held_for.value != 0) {
        if (still_charging(term)) continue;
        if (last) return false;
      }
      std::uint32_t after = buffer_.count;
      while (after > 0 && (used(after - 1) || !fits(term, buffer_.changes[after - 1]))) --after;
      if (after == 0) return false;
      used_ |= std::uint64_t{1} << (after - 1);
      const ButtonChange* change = &buffer_.changes[after - 1];
      if (earliest == nullptr || change < earliest) earliest = change;
      if (latest_ == nullptr || change > latest_) latest_ = change;
    }
    if (earliest == nullptr) return true;
    tick_ = std::min(tick_, earliest->tick);
    local_ = std::min(local_, earliest->at);
    return latest_->tick - earliest->tick < command_.chord;
  }

  const RuleSet& rules_;
  ConstUnit unit_;
  const CommandDef& command_;
  const CommandBuffer& buffer_;
  Tick tick_;
  Tick local_;
  const ButtonChange* latest_ = nullptr;
  std::uint64_t used_ = 0;
  std::int32_t keys_ = 0;
};
static_assert(command_buffer_size <= 64);

}  // namespace

bool keys_held(const RuleSet& rules, ConstUnit unit, const CommandDef& command) {
  const auto down = [&](CommandKey key) { return unit.down(button_for(rules, unit, key)); };
  return std::all_of(command.held.begin(), command.held.end(), down) &&
         std::none_of(command.released.begin(), command.released.end(), down);
}

std::optional<CommandMatch> match_command(const Sim& sim, ConstUnit unit, const CommandDef& command, Ticks buffer) {
  if (!keys_held(sim.rules, unit, command)) return {};
  if (command.steps.empty()) return CommandMatch{};
  return CommandMatcher(sim, unit, command).match(buffer);
}

void spend_command(Unit unit, const CommandMatch& match) {
  for (CommandBuffer& buffer : unit.part<CommandBuffer>()) {
    for (std::uint32_t i = 0; i < buffer.count && buffer.changes[i].tick <= match.last; ++i)
      buffer.changes[i].spent = 1;
  }
}

bool input_pending(const Sim& sim, ConstUnit unit) {
  const std::span<const CommandBuffer> part = unit.part<CommandBuffer>();
  if (part.empty()) return false;
  if (unit->buttons != 0) return true;
  const CommandBuffer& buffer = part[0];
  return buffer.count != 0 && local_time(unit, sim.now()) - buffer.changes[buffer.count - 1].at <
                                  sim.rules.shared<Controls>().longest_buffer;
}

void record_button(Sim& sim, Unit unit, ButtonId button, bool down) {
  const std::span<CommandBuffer> part = unit.part<CommandBuffer>();
  if (part.empty() || unit->alive == 0) return;
  CommandBuffer& buffer = part[0];
  if (buffer.count == buffer.changes.size()) {
    std::copy(buffer.changes.begin() + 1, buffer.changes.end(), buffer.changes.begin());
    --buffer.count;
  }
  // What comes after this tick's turn is new on the next.
  const Tick tick = action_start(sim, unit);
  ButtonChange change{tick, local_time(unit, tick), {}, static_cast<CommandKey>(button.value), 0, down, 0};
  for (const CommandKey direction : {forward_key, back_key}) {
    if (button_for(sim.rules, unit, direction) == button) change.direction = direction;
  }
  Tick& since = buffer.down_since[index_of(button)];
  if (!down) change.held_for = change.at - since;
  since = down ? change.at : Tick{};
  buffer.changes[buffer.count++] = change;
  unit.wake(Stage::action);
}

}  // namespace riposte::detail
