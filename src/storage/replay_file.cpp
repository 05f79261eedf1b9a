#include "storage/replay_file.hpp"

#include <fmt/core.h>
#include <cassert>

#include "core/ids.hpp"
#include "storage/codec.hpp"

namespace riposte::detail {
namespace {

constexpr std::string_view file_magic = "RIPOSTE\n";
constexpr std::size_t file_header_size = 32;
constexpr std::int32_t bookmark_interval = 256;

Fault damaged(const std::string& problem) { return {"it is malformed: " + problem}; }

}  // namespace

std::string seal_file(std::uint64_t rules_hash, std::string_view body) {
  ByteWriter out;
  out.bytes = file_magic;
  out.fixed(format_version, 4);
  out.fixed(simulation_version, 4);
  out.fixed(rules_hash, 8);
  out.fixed(body.size(), 8);
  out.bytes += body;
  out.fixed(hash_text(out.bytes), 8);
  return std::move(out.bytes);
}

Fault ReplayFile::unseal(std::string_view bytes) {
  if (bytes.empty()) return {"it is empty"};
  if (!file_magic.starts_with(bytes.substr(0, file_magic.size()))) return {"it is not a Riposte replay or saved world"};
  if (bytes.size() < file_header_size + 8) return {"it is truncated: its header is incomplete"};
  ByteReader in(bytes.substr(file_magic.size()));
  const std::uint64_t format = in.fixed(4);
  if (format != format_version) {
    return {fmt::format("it has format version {}, and this build reads version {}", format, format_version)};
  }
  simulation = static_cast<std::uint32_t>(in.fixed(4));
  rules_hash = in.fixed(8);
  const std::uint64_t size = in.fixed(8);
  const std::size_t held = bytes.size() - file_header_size - 8;
  if (size > held) return {fmt::format("it is truncated: {} bytes are missing", size - held)};
  const std::size_t end = bytes.size() - 8;
  if (size < held || ByteReader(bytes.substr(end)).fixed(8) != hash_text(bytes.substr(0, end))) {
    return {"it is corrupt: its checksum does not match"};
  }
  records_ = bytes.substr(file_header_size, held);
  return {};
}

Fault ReplayFile::open(std::string_view bytes) {
  if (Fault fault = unseal(bytes)) return fault;
  ByteReader in(records_);
  rules_path = in.text();
  unit_names.resize(in.count());
  for (std::string& name : unit_names) name = in.text();
  options = read_capacities(in);
  first = in.tick();
  names.read(in);
  if (in.failed()) return damaged(in.problem());

  Cursor cursor{first, records_.size() - in.rest().size(), {}};
  if (!in.rest().starts_with(static_cast<char>(RecordKind::change))) return damaged("it has no first state");
  bookmarks_.push_back(cursor);
  while (cursor.offset < records_.size()) {
    const Tick before = cursor.tick;
    Extras extras;
    if (const std::string problem = pass(cursor, nullptr, extras); !problem.empty()) return damaged(problem);
    if (cursor.tick != before && (cursor.tick - first).value % bookmark_interval == 0) bookmarks_.push_back(cursor);
  }
  last = cursor.tick;
  return {};
}

Fault ReplayFile::suits(const Rules& rules) const {
  if (simulation > simulation_version) {
    return {fmt::format("it has simulation version {}, and this build has version {}", simulation, simulation_version)};
  }
  if (rules_hash != rules.hash()) {
    return {fmt::format("it was made with other rules: its hash is {:016x}, and these have {:016x}", rules_hash,
                        rules.hash())};
  }
  return {};
}

std::string ReplayFile::pass(Cursor& cursor, const RuleSet* rules, Extras& extras) {
  ByteReader in(std::string_view(records_).substr(cursor.offset));
  const Naming naming{rules, &names};
  const auto record = static_cast<RecordKind>(in.fixed(1));
  if (record > RecordKind::step) in.fail("it has an unknown sort of record");
  for (std::size_t left = in.count(); left > 0 && !in.failed(); --left) {
    if (record == RecordKind::step) extras.inputs.push_back(read_input(in, naming));
    if (record == RecordKind::change) extras.events.push_back(read_event(in, cursor.tick, naming));
  }
  read_delta(in, cursor.state, names);
  if (record == RecordKind::step) cursor.tick = cursor.tick + one_tick;
  if (cursor.tick == never) in.fail("it runs past the last tick");
  cursor.offset = records_.size() - in.rest().size();
  return in.problem();
}

bool ReplayFile::pass_changes(Cursor& cursor, const RuleSet* rules, Extras& extras) {
  const std::size_t start = cursor.offset;
  while (cursor.offset < records_.size() && records_[cursor.offset] == static_cast<char>(RecordKind::change)) {
    extras.events.clear();  // each change lists all that is pending
    static_cast<void>(pass(cursor, rules, extras));
  }
  return cursor.offset != start;
}

void ReplayFile::pass_step(Cursor& cursor, const RuleSet* rules, Extras& extras) {
  static_cast<void>(pass(cursor, rules, extras));
}

ReplayFile::Cursor ReplayFile::at(Tick tick) {
  assert(first <= tick && tick <= last);
  Cursor cursor = bookmarks_[static_cast<std::size_t>((tick - first).value / bookmark_interval)];
  while (cursor.tick < tick) {
    Extras extras;
    pass_step(cursor, nullptr, extras);
  }
  return cursor;
}

std::optional<Divergence> ReplayFile::compare(Tick tick, const StoredState& left, const StoredState& right) const {
  const StoredFields nothing;
  StoredState all = left;
  all.insert(right.begin(), right.end());
  for (const auto& [subject, either] : all) {
    const StoredFields& ours = left.contains(subject) ? *left.at(subject) : nothing;
    const StoredFields& theirs = right.contains(subject) ? *right.at(subject) : nothing;
    std::optional<Divergence> found;
    each_change(ours, theirs, [&](std::uint32_t field, std::int64_t was, std::int64_t is) {
      if (!found) found = {tick, {}, {}, names.path(field), names.spell(field, was), names.spell(field, is)};
    });
    if (!found) continue;
    if (subject.sort == Subject::Sort::row) {
      const StoredField* const stored = find_field(*either, names.find(NameTable::Role::integer, 0, -1, "generation"));
      const std::int64_t generation = stored != nullptr ? stored->value : 0;
      found->unit = make_unit_id(static_cast<std::uint32_t>(subject.id), static_cast<std::uint32_t>(generation));
      const bool named = generation == 1 && subject.id < unit_names.size();
      found->unit_name = named ? unit_names[static_cast<std::size_t>(subject.id)] : "#" + std::to_string(subject.id);
    }
    return found;
  }
  return {};
}

}  // namespace riposte::detail
