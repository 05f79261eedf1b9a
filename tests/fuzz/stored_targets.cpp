#include <map>
#include <numeric>
#include <utility>

#include "fuzz/target.hpp"
#include "riposte/reload.hpp"
#include "sim/access.hpp"
#include "soak/driving.hpp"
#include "soak/forgery.hpp"
#include "storage/codec.hpp"
#include "storage/replay_file.hpp"
#include "support/replay_parts.hpp"

namespace riposte::test {
namespace {

/// Inputs hold only what lies behind a file's checksums, which the harness makes match: after an even byte, the
/// uncompressed chunks of today's format, and after an odd one the body of format 1.
std::string sealed(const Rules& rules, std::string_view bytes) {
  const bool format_1 = !bytes.empty() && bytes[0] % 2 != 0;
  bytes.remove_prefix(bytes.empty() ? 0 : 1);
  const detail::FileHeader header{format_1 ? 1 : format_version, simulation_version, rules.hash()};
  if (!format_1) return pack_chunks(header, bytes);
  detail::ByteWriter out;
  header.write_header(out);
  out.fixed(bytes.size(), 8);
  out.bytes += bytes;
  out.fixed(detail::hash_text(out.bytes), 8);
  return out.bytes;
}

std::string format_1_body(const World& world) {
  detail::NameTable names;
  detail::ByteWriter record{std::string(2, '\0')};
  for (const auto& [subject, fields] : state_of(detail::Access::sim(world), names)) {
    record.natural(static_cast<std::uint64_t>(subject.sort) * 2);
    record.natural(subject.id);
    std::uint32_t last = 0;
    for (const auto& [field, value] : *fields) {
      record.natural(field - std::exchange(last, field));
      record.integer(value);
    }
    record.natural(0);
  }
  record.natural(detail::end_of_delta);
  std::vector<std::uint32_t> ids(names.size() - 1);
  std::iota(ids.begin(), ids.end(), 1);
  detail::ByteWriter out{std::string(2, '\0')};
  detail::write_capacities(out, detail::Access::sim(world).options);
  out.tick(world.tick());
  names.write(out, ids);
  return out.bytes + record.bytes;
}

std::string recording_of(std::string_view choice, int ticks, bool only_end, bool carries_rules = false) {
  World world = small_world(take_rules(choice), 8, 256);
  Recorder recorder(world);
  Dice dice(1);
  for (int tick = 0; tick < ticks; ++tick) {
    if (!only_end && tick == 3) static_cast<void>(world.spawn(random_spawn(dice, world.rules())));
    const std::vector<Input> inputs = random_inputs(dice, world, 1);
    world.step(inputs);
    if (!only_end) require_no(recorder.add(world, inputs).reason);
  }
  if (only_end && ticks % 2 != 0) return '\1' + format_1_body(world);
  // Most seeds leave the rules out, since changes there would only try the loader again.
  return '\0' +
         unpack_chunks(with_head(only_end ? store_world(world) : recorder.bytes(), [&](detail::ReplayHead& head) {
           if (!carries_rules) head.sources.clear();
         }));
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
  if (!load_world(world, sealed(rules, bytes.substr(1)))) return play_on(world, 8);
  require_no(world.checksum() == before ? "" : "a refused load changed the world");
}

std::vector<std::string> snapshot_seeds() {
  std::vector<std::string> seeds;
  for (const std::string& choice : rules_choices(7)) seeds.push_back(choice + '\0' + "\3abcdef");
  for (const std::string& choice : rules_choices(35)) seeds.push_back(choice + '\1' + recording_of(choice, 10, true));
  for (const std::string& choice : rules_choices(70)) seeds.push_back(choice + '\1' + recording_of(choice, 9, true));
  return seeds;
}

/// Removes an empty element, renames something throughout, or changes a digit, as a patch would.
void patch_text(std::string& text, std::size_t where, std::size_t how) {
  const std::size_t from = where % (text.size() + 1);
  if (how % 3 == 0) {
    const std::size_t end = text.find("/>", from);
    const std::size_t start = text.rfind('<', end);
    if (end != std::string::npos && start != std::string::npos) text.erase(start, end + 2 - start);
  } else if (const std::size_t id = text.find(" id=\"", from); how % 3 == 1 && id != std::string::npos) {
    const std::string name = text.substr(id + 4, text.find('"', id + 5) - id - 3);
    for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 2))
      text.insert(at + 1, "a");
  } else if (const std::size_t digit = text.find_first_of("0123456789", from); digit != std::string::npos) {
    text[digit] = static_cast<char>('0' + how % 10);
  }
}

void run_replay(std::string_view bytes) {
  const Rules& rules = take_rules(bytes);
  const std::string file = sealed(rules, bytes);
  for (const ReplayOptions& options : {ReplayOptions{rules}, ReplayOptions{}}) {
    Replay replay(options);
    if (replay.open(file)) continue;
    for (int tick = 0; tick < 8 && !replay.step(); ++tick) {
    }
    static_cast<void>(replay.seek(replay.last()));
    require_no(replay.seek(replay.first()).reason);
    static_cast<void>(compare_recordings(file, store_world(replay.world())));
  }

  // The last byte also says where to cut the file. Whatever is recovered from that must pass its checks.
  const std::string cut =
      file.substr(0, bytes.empty() ? 0 : file.size() * static_cast<std::uint8_t>(bytes.back()) / 256);
  if (std::string whole; !recover_replay(cut, whole)) require_no(detail::ChunkList(whole).fault.reason);
  require_no(Replay(rules).open(cut) ? "" : "a truncated file was taken for a whole one");
}

/// After the choice of rules and a seed come edits of their text; if those do not load, other rules take their place.
/// A world that has been played is saved and migrated, and must then load again and play on.
void run_migration(std::string_view bytes) {
  const Rules& rules = take_rules(bytes);
  if (bytes.empty()) return;
  World world = small_world(rules, 8, 256);
  Dice dice(static_cast<std::uint8_t>(bytes[0]));
  for (int tick = 0; tick < 16; ++tick) world.step(random_inputs(dice, world, 2));
  bytes.remove_prefix(1);

  std::map<std::string, std::string> files(detail::Access::set(rules).sources.begin(),
                                           detail::Access::set(rules).sources.end());
  for (detail::ByteReader in(bytes); in.rest().size() >= 4;) {
    std::string& text = std::next(files.begin(), static_cast<std::ptrdiff_t>(in.fixed(1) % files.size()))->second;
    patch_text(text, static_cast<std::size_t>(in.fixed(2)), static_cast<std::size_t>(in.fixed(1)));
  }
  const auto read = [&](const std::string& path) {
    return files.contains(path) ? std::optional(files[path]) : std::nullopt;
  };
  const std::optional<Rules> patched =
      load_rules(detail::Access::set(rules).sources[0].first, {.read_file = read}).rules;
  World next(patched ? *patched : take_rules(bytes), detail::Access::sim(world).options);
  const std::uint64_t before = next.checksum();
  if (migrate_world(next, store_world(world), [](const MigrationReport&) { return true; }))
    return require_no(next.checksum() == before ? "" : "a refused migration changed the world");
  require_no(load_world(next, store_world(next)).reason);
  play_on(next, 12);
}

std::vector<std::string> migration_seeds() {
  std::vector<std::string> seeds;
  for (const std::string& choice : rules_choices(7)) seeds.push_back(choice + "\1abcdefgh");
  return seeds;
}

std::vector<std::string> replay_seeds() {
  std::vector<std::string> seeds;
  for (const std::string& choice : rules_choices(21)) seeds.push_back(choice + recording_of(choice, 5, false));
  for (const std::string& choice : rules_choices(140)) seeds.push_back(choice + recording_of(choice, 5, false, true));
  for (const std::string& choice : rules_choices(70)) seeds.push_back(choice + recording_of(choice, 5, true));
  return seeds;
}

}  // namespace

const FuzzTarget snapshot_target{"snapshot", &run_snapshot, &snapshot_seeds};
const FuzzTarget migration_target{"migration", &run_migration, &migration_seeds};
const FuzzTarget replay_target{"replay", &run_replay, &replay_seeds};

}  // namespace riposte::test
