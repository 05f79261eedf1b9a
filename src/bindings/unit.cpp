#include <array>

#include "bindings/boundary.hpp"
#include "riposte/riposte.hpp"

using namespace riposte;
using namespace riposte::detail::c;

namespace {

constexpr std::size_t max_listed_boxes = 64;

riposte_skill_view skill_to_c(const UnitView& unit, const SkillView& v) {
  return {.skill = to_c(v.skill),
          .level = v.level,
          .charges = v.charges,
          .max_charges = v.max_charges,
          .cooldown = v.cooldown.value,
          .recharge = v.recharge.value,
          .running = v.running,
          .passive = v.passive,
          .autocast = v.skill && is_autocast_on(unit, v.skill)};
}

}  // namespace

riposte_status riposte_unit_get(const riposte_world* world, riposte_unit_id unit, riposte_unit_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    const Animation animation = it.animation();
    return write_sized(out, {.id = unit,
                             .type = to_c(it.type()),
                             .owner = it.owner().value,
                             .team = it.team(),
                             .level = it.level(),
                             .alive = it.alive(),
                             .position = to_c(it.position()),
                             .facing = it.facing().raw,
                             .radius = body_radius(it).raw,
                             .health = it.health().raw,
                             .mana = it.mana().raw,
                             .current = to_c(it.current()),
                             .entered_at = animation.started_at.value,
                             .animation = to_c(animation.key),
                             .stack_size = count_to_c(it.stack_size()),
                             .buff_count = count_to_c(buff_count(it)),
                             .skill_count = count_to_c(skill_slot_count(it)),
                             .cast_count = count_to_c(cast_count(it)),
                             .weapon_count = count_to_c(weapon_count(it)),
                             .box_count = count_to_c(std::min(boxes_of(it, {}), max_listed_boxes)),
                             .attack_range = attack_range_of(it).raw,
                             .shield = shield_of(it).raw,
                             .recall_ends_at = recall_ends_at(it).value,
                             .respawns_at = respawns_at(it).value,
                             .item_count = count_to_c(item_slot_count(it))});
  });
}

riposte_status riposte_unit_value(const riposte_world* world, riposte_unit_id unit, riposte_ref attribute,
                                  riposte_number* out) {
  return read_unit(world, unit, [&](const UnitView& it) -> riposte_status {
    if (out == nullptr) return fail_null();
    if (attribute.kind != RIPOSTE_KIND_ATTRIBUTE)
      return fail(RIPOSTE_INVALID_ARGUMENT, "the definition is not an attribute");
    *out = it.value({attribute.value}).raw;
    return RIPOSTE_OK;
  });
}

riposte_status riposte_unit_has(const riposte_world* world, riposte_unit_id unit, riposte_ref flag, riposte_bool* out) {
  return read_unit(world, unit, [&](const UnitView& it) -> riposte_status {
    if (out == nullptr) return fail_null();
    if (flag.kind != RIPOSTE_KIND_FLAG) return fail(RIPOSTE_INVALID_ARGUMENT, "the definition is not a flag");
    *out = it.has({flag.value});
    return RIPOSTE_OK;
  });
}

riposte_status riposte_unit_state(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                  riposte_state_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    if (index >= it.stack_size()) return fail_index();
    const StateView v = it.stack(index);
    return write_sized(out, {.state = to_c(v.state),
                             .owner = to_c(v.owner),
                             .added_at = v.added_at.value,
                             .ends_at = v.ends_at.value,
                             .suspended = v.suspended});
  });
}

riposte_status riposte_unit_buff(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                 riposte_buff_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    if (index >= buff_count(it)) return fail_index();
    const BuffView v = buff_at(it, index);
    return write_sized(out, {.buff = to_c(v.buff),
                             .stacks = v.stacks,
                             .source = v.source.value,
                             .applied_at = v.applied_at.value,
                             .ends_at = v.ends_at.value,
                             .debuff = v.debuff,
                             .dormant = v.dormant,
                             .hidden = v.hidden,
                             .shield = v.shield.raw,
                             .applied = v.applied.value,
                             .variable_count = count_to_c(buff_variables(it, index).size())});
  });
}

riposte_status riposte_unit_skill(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                  riposte_skill_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    if (index >= skill_slot_count(it)) return fail_index();
    return write_sized(out, skill_to_c(it, skill_at(it, index)));
  });
}

riposte_status riposte_unit_skill_of(const riposte_world* world, riposte_unit_id unit, riposte_ref skill,
                                     riposte_skill_view* out) {
  return read_unit<SkillId>(world, unit, skill, [&](const UnitView& it, SkillId id) {
    return write_sized(out, skill_to_c(it, skill_of(it, id)));
  });
}

riposte_status riposte_unit_cast(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                 riposte_cast_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    if (index >= cast_count(it)) return fail_index();
    const CastView v = cast_at(it, index);
    return write_sized(out, {.skill = to_c(v.skill),
                             .level = v.level,
                             .target = v.target.value,
                             .point = to_c(v.point),
                             .from = v.from.value,
                             .started_at = v.started_at.value,
                             .committed = v.committed,
                             .started = v.started.value,
                             .commits_at = v.commits_at.value,
                             .ends_at = v.ends_at.value});
  });
}

riposte_status riposte_unit_weapon(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                   riposte_weapon_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    if (index >= weapon_count(it)) return fail_index();
    const WeaponView v = weapon_at(it, index);
    return write_sized(out, {.weapon = to_c(v.weapon),
                             .in_hand = v.in_hand,
                             .phase = static_cast<riposte_weapon_phase>(v.phase),
                             .motion = static_cast<riposte_weapon_motion>(v.motion),
                             .paused = v.paused,
                             .committed = v.committed,
                             .phase_started_at = v.phase_started_at.value,
                             .motion_started_at = v.motion_started_at.value,
                             .motion_length = v.motion_length.value,
                             .ammo = v.ammo,
                             .reserve = v.reserve,
                             .shots = v.shots,
                             .next_shot_at = v.next_shot_at.value,
                             .progress = v.progress.raw,
                             .aim = v.aim.raw,
                             .move_factor = v.move_factor.raw,
                             .spread = v.spread.raw,
                             .recoil = v.recoil.raw});
  });
}

riposte_status riposte_unit_box(const riposte_world* world, riposte_unit_id unit, uint32_t index,
                                riposte_box_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    std::array<BoxView, max_listed_boxes> boxes;
    if (index >= std::min(boxes_of(it, boxes), boxes.size())) return fail_index();
    const BoxView& v = boxes[index];
    return write_sized(out, {.kind = static_cast<riposte_box_kind>(v.kind),
                             .centre = to_c(v.centre),
                             .half_size = to_c(v.half_size),
                             .facing = v.facing.raw,
                             .priority = v.priority,
                             .rule = to_c(v.rule)});
  });
}

riposte_status riposte_unit_action(const riposte_world* world, riposte_unit_id unit, riposte_action_view* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    const ActionView v = current_action(it).value_or(ActionView{});
    return write_sized(out, {.action = to_c(v.action),
                             .frame = v.frame,
                             .frames = v.frames,
                             .animation = to_c(v.animation),
                             .play_to = v.play_to.raw,
                             .started_at = v.started_at.value,
                             .target = v.target.value,
                             .halted = v.halted,
                             .suspended = v.suspended});
  });
}

riposte_status riposte_unit_weapon_clip(const riposte_world* world, riposte_unit_id unit,
                                        riposte_perspective perspective, riposte_weapon_clip* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    const WeaponClip v = weapon_clip(it, static_cast<Perspective>(perspective));
    return write_sized(out, {.key = to_c(v.key), .play_rate = v.play_rate.raw, .position = v.position.raw});
  });
}

riposte_status riposte_unit_knows_action(const riposte_world* world, riposte_unit_id unit, riposte_ref action,
                                         riposte_bool* out) {
  return read_unit<ActionId>(world, unit, action,
                             [&](const UnitView& it, ActionId id) { return write_plain(out, knows_action(it, id)); });
}

riposte_status riposte_unit_play_rate(const riposte_world* world, riposte_unit_id unit, riposte_number clip_seconds,
                                      riposte_number* out) {
  return read_unit(world, unit, [&](const UnitView& it) {
    return write_plain(out, play_rate(it, Number::from_raw(clip_seconds)).raw);
  });
}
