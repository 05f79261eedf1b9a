#include <map>

#include "fuzz/target.hpp"
#include "soak/driving.hpp"
#include "soak/forgery.hpp"
#include "storage/replay_file.hpp"

namespace riposte::test {
namespace {

/// Inputs hold only a file's body; the harness gives it a header and a checksum that match.
std::string body_of_file(const std::string& file) {
  const std::size_t wrapping = detail::seal_file(0, {}).size();
  return file.substr(wrapping - sizeof(std::uint64_t), file.size() - wrapping);
}

std::string recording_of(std::string_view choice, int ticks, bool only_end) {
  World world = small_world(take_rules(choice), 8, 256);
  Recorder recorder(world);
  Dice dice(1);
  for (int tick = 0; tick < ticks; ++tick) {
    if (!only_end && tick == 3 && world.spawn(random_spawn(dice, world.rules())).unit)
      require_no(recorder.amend(world).reason);
    const std::vector<Input> inputs = random_inputs(dice, world, 1);
    world.step(inputs);
    if (!only_end) require_no(recorder.add(world, inputs).reason);
  }
  return body_of_file(only_end ? store_world(world) : recorder.bytes());
}

/// After the choice of rules, an even byte is followed by a `Forger`'s recipe, and an odd one by a file's body.
void run_snapshot(std::string_view bytes) {
  const Rules& rules = take_rules(bytes);
  if (bytes.empty()) return;
  if (bytes[0] % 2 == 0) {
    static std::map<const Rules*, Forger> forgers;
    forgers.try_emplace(&rules, rules).first->second.try_forgery(bytes.substr(1));
    return;
  }
  World world = small_world(rules, 8, 256);
  const std::uint64_t before = world.checksum();
  if (!load_world(world, detail::seal_file(rules.hash(), bytes.substr(1)))) return play_on(world, 8);
  require_no(world.checksum() == before ? "" : "a refused load changed the world");
}

std::vector<std::string> snapshot_seeds() {
  std::vector<std::string> seeds;
  for (const std::string& choice : rules_choices(7)) seeds.push_back(choice + '\0' + "\3abcdef");
  for (const std::string& choice : rules_choices(35)) seeds.push_back(choice + '\1' + recording_of(choice, 10, true));
  return seeds;
}

void run_replay(std::string_view bytes) {
  const Rules& rules = take_rules(bytes);
  const std::string file = detail::seal_file(rules.hash(), bytes);
  Replay replay(rules);
  if (replay.open(file)) return;
  for (int tick = 0; tick < 8 && !replay.step(); ++tick) {
  }
  static_cast<void>(replay.seek(replay.last()));
  require_no(replay.seek(replay.first()).reason);
  static_cast<void>(compare_recordings(file, store_world(replay.world())));
}

std::vector<std::string> replay_seeds() {
  std::vector<std::string> seeds;
  for (const std::string& choice : rules_choices(21)) seeds.push_back(choice + recording_of(choice, 5, false));
  return seeds;
}

}  // namespace

const FuzzTarget snapshot_target{"snapshot", &run_snapshot, &snapshot_seeds};
const FuzzTarget replay_target{"replay", &run_replay, &replay_seeds};

}  // namespace riposte::test
