#include "riposte/recap.hpp"

#include "bindings/boundary.hpp"

using namespace riposte;
using namespace riposte::detail::c;

struct riposte_history {
  CombatHistory history;
};

namespace {

template <class Body>
riposte_status read_recap(const riposte_history* history, riposte_unit_id unit, Body body) {
  if (history == nullptr) return fail_null();
  const DeathRecap* recap = history->history.recap({unit});
  return recap != nullptr ? body(*recap) : fail(RIPOSTE_NOT_FOUND, "the history holds no death of that unit");
}

}  // namespace

riposte_status riposte_history_create(const riposte_rules* rules, int32_t window, riposte_history** out) {
  if (rules == nullptr || out == nullptr) return fail_null();
  return guarded([&] { return write_plain(out, new riposte_history{CombatHistory(rules->rules, {window})}); });
}

void riposte_history_destroy(riposte_history* history) { delete history; }

riposte_status riposte_history_add(riposte_history* history, const riposte_event* event) {
  if (history == nullptr || event == nullptr) return fail_null();
  riposte_event given;
  if (!read_sized(event, given)) return fail_size();
  return guarded([&] {
    history->history.add(from_c(given));
    return RIPOSTE_OK;
  });
}

riposte_status riposte_history_add_step(riposte_history* history, const riposte_world* world) {
  if (history == nullptr) return fail_null();
  return read_world(world, [&](const World& it) {
    history->history.add(it.events());
    return RIPOSTE_OK;
  });
}

riposte_status riposte_history_recap(const riposte_history* history, riposte_unit_id unit, riposte_recap_view* out) {
  return read_recap(history, unit, [&](const DeathRecap& v) {
    return write_sized(out, {.died_at = v.died_at.value,
                             .killer = v.killer.value,
                             .total = v.total.raw,
                             .damage_count = count_to_c(v.damage.size()),
                             .control_count = count_to_c(v.control.size())});
  });
}

riposte_status riposte_history_damage(const riposte_history* history, riposte_unit_id unit, uint32_t index,
                                      riposte_recap_damage* out) {
  return read_recap(history, unit, [&](const DeathRecap& recap) {
    if (index >= recap.damage.size()) return fail_index();
    const DeathRecap::Damage& v = recap.damage[index];
    return write_sized(out, {.attacker = v.attacker.value,
                             .origin = to_c(v.origin),
                             .type = to_c(v.type),
                             .hits = v.hits,
                             .amount = v.amount.raw});
  });
}

riposte_status riposte_history_control(const riposte_history* history, riposte_unit_id unit, uint32_t index,
                                       riposte_recap_control* out) {
  return read_recap(history, unit, [&](const DeathRecap& recap) {
    if (index >= recap.control.size()) return fail_index();
    const DeathRecap::Control& v = recap.control[index];
    return write_sized(
        out, {.attacker = v.attacker.value, .state = to_c(v.state), .buff = to_c(v.buff), .ticks = v.length.value});
  });
}
