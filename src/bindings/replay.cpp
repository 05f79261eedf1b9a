#include <memory>
#include <string>
#include <utility>

#include "bindings/boundary.hpp"
#include "riposte/reload.hpp"

using namespace riposte;
using namespace riposte::detail::c;

struct riposte_recorder {
  std::shared_ptr<OwnedWorld> recorded;
  Recorder recorder;
  bool streams;
  std::string bytes{};
};

/// What the replay points to comes first, so that it outlives the replay.
struct riposte_replay {
  std::shared_ptr<const Terrain> terrain;
  Replay replay;
  std::string recovered;
  riposte_rules rules{replay.world().rules()};
  bool busy = false;
  riposte_world world{.readable = &replay.world(), .busy = &busy, .terrain = terrain};
};

struct riposte_migration {
  const MigrationReport& report;
};

namespace {

riposte_status status_of(const Fault& fault) { return fault ? fail(RIPOSTE_REFUSED, fault.reason) : RIPOSTE_OK; }

riposte_status hand_out_bytes(const std::string& held, const void** bytes, uint64_t* count) {
  if (bytes == nullptr || count == nullptr) return fail_null();
  *bytes = held.data();
  *count = held.size();
  return RIPOSTE_OK;
}

template <class Body>
riposte_status use_recorder(riposte_recorder* recorder, Body body) {
  if (recorder == nullptr) return fail_null();
  return recorder->recorded->busy ? fail_busy() : guarded(body);
}

template <class Body>
riposte_status read_replay(const riposte_replay* replay, Body body) {
  if (replay == nullptr) return fail_null();
  return replay->busy ? fail_busy() : guarded(body);
}

template <class Body>
riposte_status move_replay(riposte_replay* replay, Body body) {
  return read_replay(replay, [&] {
    const Busy busy(replay->busy);
    return body();
  });
}

/// `migrate` is `Fault(World&, const AcceptMigration&)`.
template <class Migrate>
riposte_status migrate_for_c(riposte_world* world, riposte_accept_fn accept, void* user, Migrate migrate) {
  if (const riposte_status status = check_writable(world)) return status;
  const Busy busy(world->owned->busy);
  return guarded([&] {
    const auto ask = [&](const MigrationReport& report) {
      const riposte_migration handle{report};
      return accept(user, &handle) != 0;
    };
    return status_of(migrate(world->owned->world, accept != nullptr ? AcceptMigration(ask) : AcceptMigration()));
  });
}

}  // namespace

riposte_status riposte_recorder_create(const riposte_world* world, const char* path, riposte_recorder** out) {
  if (const riposte_status status = check_writable(world)) return status;
  if (out == nullptr) return fail_null();
  return guarded([&]() -> riposte_status {
    Recorder recorder(world->owned->world);
    if (const Fault fault = path != nullptr ? recorder.stream_to(path) : Fault{}) return status_of(fault);
    *out = new riposte_recorder{world->owned, std::move(recorder), path != nullptr};
    return RIPOSTE_OK;
  });
}

void riposte_recorder_destroy(riposte_recorder* recorder) { delete recorder; }

riposte_status riposte_recorder_add(riposte_recorder* recorder) {
  return use_recorder(recorder, [&] {
    return status_of(recorder->recorder.add(recorder->recorded->world, recorder->recorded->stepped_with));
  });
}

riposte_status riposte_recorder_finish(riposte_recorder* recorder) {
  return use_recorder(recorder, [&] { return status_of(recorder->recorder.finish()); });
}

riposte_status riposte_recorder_bytes(riposte_recorder* recorder, const void** bytes, uint64_t* count) {
  return use_recorder(recorder, [&] {
    if (recorder->streams) return fail(RIPOSTE_INVALID_ARGUMENT, "the recorder writes to a file");
    return hand_out_bytes(recorder->bytes = recorder->recorder.bytes(), bytes, count);
  });
}

riposte_status riposte_replay_open(const void* bytes, uint64_t count, const riposte_replay_options* options,
                                   riposte_replay** out) {
  return guarded([&]() -> riposte_status {
    riposte_replay_options host;
    std::shared_ptr<const Terrain> terrain;
    if (!read_sized(options, host) || !read_terrain(host.terrain, terrain)) return fail_size();
    if ((bytes == nullptr && count != 0) || out == nullptr) return fail_null();
    std::string recovered;
    if (const Fault fault = host.recover != 0 ? recover_replay(bytes_from_c(bytes, count), recovered) : Fault{})
      return status_of(fault);
    Replay replay({host.rules != nullptr ? std::optional(host.rules->rules) : std::nullopt, terrain.get()});
    if (const Fault fault = replay.open(host.recover != 0 ? recovered : bytes_from_c(bytes, count)))
      return status_of(fault);
    *out = new riposte_replay{std::move(terrain), std::move(replay), std::move(recovered)};
    return RIPOSTE_OK;
  });
}

void riposte_replay_destroy(riposte_replay* replay) { delete replay; }

riposte_status riposte_replay_get(const riposte_replay* replay, riposte_replay_view* out) {
  return read_replay(replay, [&] {
    const Replay& it = replay->replay;
    return write_sized(out, {.first = it.first().value,
                             .last = it.last().value,
                             .tick = it.world().tick().value,
                             .input_count = count_to_c(it.inputs().size()),
                             .note_count = count_to_c(it.notes().size()),
                             .checks = it.checks(),
                             .diverged = it.divergence().has_value()});
  });
}

const riposte_world* riposte_replay_world(const riposte_replay* replay) {
  return replay != nullptr ? &replay->world : nullptr;
}

const riposte_rules* riposte_replay_rules(const riposte_replay* replay) {
  return replay != nullptr ? &replay->rules : nullptr;
}

riposte_status riposte_replay_seek(riposte_replay* replay, int32_t tick) {
  return move_replay(replay, [&] { return status_of(replay->replay.seek({tick})); });
}

riposte_status riposte_replay_step(riposte_replay* replay) {
  return move_replay(replay, [&] {
    Replay& it = replay->replay;
    return it.world().tick() < it.last() ? status_of(it.step()) : fail(RIPOSTE_NOT_FOUND, "the replay has ended");
  });
}

riposte_status riposte_replay_input(const riposte_replay* replay, uint32_t index, riposte_input* out) {
  return read_replay(replay, [&] {
    if (index >= replay->replay.inputs().size()) return fail_index();
    return write_sized(out, to_c(replay->replay.inputs()[index]));
  });
}

riposte_status riposte_replay_divergence(const riposte_replay* replay, riposte_divergence_view* out) {
  return read_replay(replay, [&] {
    const std::optional<Divergence>& it = replay->replay.divergence();
    if (!it) return fail(RIPOSTE_NOT_FOUND, "the last step came out as recorded");
    return write_sized(out, {.tick = it->tick.value,
                             .unit = it->unit.value,
                             .field = it->field.c_str(),
                             .recorded = it->left.c_str(),
                             .simulated = it->right.c_str(),
                             .unit_name = it->unit_name.c_str()});
  });
}

const char* riposte_replay_note(const riposte_replay* replay, uint32_t index) {
  return replay != nullptr && index < replay->replay.notes().size() ? replay->replay.notes()[index].c_str() : "";
}

riposte_status riposte_replay_recovered(const riposte_replay* replay, const void** bytes, uint64_t* count) {
  return read_replay(replay, [&] {
    if (replay->recovered.empty()) return fail(RIPOSTE_NOT_FOUND, "the replay was not opened with `recover`");
    return hand_out_bytes(replay->recovered, bytes, count);
  });
}

riposte_status riposte_recordings_compare(const void* left, uint64_t left_count, const void* right,
                                          uint64_t right_count, riposte_comparison_view* out) {
  if ((left == nullptr && left_count != 0) || (right == nullptr && right_count != 0)) return fail_null();
  return guarded([&] {
    const Comparison it = compare_recordings(bytes_from_c(left, left_count), bytes_from_c(right, right_count));
    if (it.left) return fail(RIPOSTE_REFUSED, "the left recording: " + it.left.reason);
    if (it.right) return fail(RIPOSTE_REFUSED, "the right recording: " + it.right.reason);
    thread_local Divergence first;
    first = it.divergence.value_or(Divergence{});
    return write_sized(out, {.same_rules = it.same_rules,
                             .diverged = it.divergence.has_value(),
                             .tick = first.tick.value,
                             .unit = first.unit.value,
                             .field = first.field.c_str(),
                             .left = first.left.c_str(),
                             .right = first.right.c_str(),
                             .unit_name = first.unit_name.c_str()});
  });
}

riposte_status riposte_world_migrate(riposte_world* world, const void* bytes, uint64_t count, riposte_accept_fn accept,
                                     void* user) {
  if (bytes == nullptr && count != 0) return fail_null();
  return migrate_for_c(world, accept, user, [&](World& it, const AcceptMigration& ask) {
    return migrate_world(it, bytes_from_c(bytes, count), ask);
  });
}

riposte_status riposte_world_reload(riposte_world* world, const riposte_rules* rules, riposte_accept_fn accept,
                                    void* user) {
  if (rules == nullptr) return fail_null();
  return migrate_for_c(world, accept, user,
                       [&](World& it, const AcceptMigration& ask) { return reload_rules(it, rules->rules, ask); });
}

const char* riposte_migration_change(const riposte_migration* report, uint32_t index) {
  return report != nullptr && index < report->report.rule_changes.size() ? report->report.rule_changes[index].c_str()
                                                                         : "";
}

riposte_status riposte_migration_loss(const riposte_migration* report, uint32_t index, riposte_loss_view* out) {
  if (report == nullptr) return fail_null();
  if (index >= report->report.losses.size()) return fail_index();
  const MigrationLoss& it = report->report.losses[index];
  return write_sized(
      out, {.unit = it.unit.value, .clamped = it.clamped, .field = it.field.c_str(), .message = it.message.c_str()});
}
