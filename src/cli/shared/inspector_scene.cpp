#include "cli/shared/inspector_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "cli/shared/text.hpp"
#include "cli/shared/timeline.hpp"
#include "core/number.hpp"
#include "riposte/actions.hpp"
#include "riposte/buffs.hpp"
#include "riposte/map.hpp"
#include "riposte/skills.hpp"
#include "riposte/space.hpp"
#include "riposte/weapons.hpp"
#include "schema/definitions.hpp"
#include "sim/access.hpp"
#include "systems/actions/action.hpp"
#include "systems/skills/tree_queries.hpp"

namespace riposte::cli {
namespace {

void add_corner(Value& outline, Vec3 point) {
  outline.insert(outline.end(), {hundredths_of(point.x), hundredths_of(point.y)});
}

Vec3 reach_towards(Number degrees, Number length) {
  return {detail::cos(degrees) * length, detail::sin(degrees) * length};
}

/// As `drawOutline` takes it, about the zone's position.
void add_outline(Value& outline, const ZoneView& zone) {
  const Vec3 along = zone.end - zone.position;
  const Number heading = detail::atan2(along.y, along.x);
  if (zone.shape == ZoneView::Shape::line) {
    const Vec3 side = reach_towards(heading + Number::of(90), zone.radius);
    const Vec3 end_side = reach_towards(heading + Number::of(90), zone.end_radius);
    for (const Vec3 corner : {side, along + end_side, along - end_side, -side}) add_corner(outline, corner);
  } else if (zone.shape == ZoneView::Shape::cone) {
    add_corner(outline, {});
    for (std::int64_t i = -8; i <= 8; ++i) {
      add_corner(outline, reach_towards(heading + zone.angle * Number::ratio(i, 16), zone.radius));
    }
  } else {
    outline.push_back(hundredths_of(zone.radius));
  }
}

/// The boxes that a unit had during a step. A hit can change its action, and so its boxes, before the step is over:
/// then these are the boxes of the action that it played when they met.
std::vector<BoxView> boxes_in_step(const Rules& rules, const UnitView& unit, const ActionView& before,
                                   std::span<const Event> hits) {
  std::vector<BoxView> boxes(boxes_of(unit, {}));
  if (!boxes.empty()) boxes_of(unit, boxes);
  const auto hit = std::find_if(hits.begin(), hits.end(),
                                [&](const Event& one) { return one.unit == unit.id() || one.other == unit.id(); });
  if (hit == hits.end()) return boxes;
  const ActionId played = ActionId::of(hit->unit == unit.id() ? hit->what : hit->by);
  if (played == current_action(unit).value_or(ActionView{}).action && unit.alive()) return boxes;

  boxes.clear();
  const detail::RuleSet& set = detail::Access::set(rules);
  const std::int32_t frame =
      !played || before.action != played ? 1 : std::min(before.frame + (before.halted ? 0 : 1), before.frames);
  const auto add = [&](BoxKind kind, const detail::BoxDef& box) {
    if (!box.frames.holds(frame) && box.frames.where != hit->rule) return;
    const Vec3 centre = (box.low + box.high) / Number::of(2);
    const Vec3 offset =
        reach_towards(unit.facing(), centre.x) + reach_towards(unit.facing() + Number::of(90), centre.y);
    boxes.push_back({kind, unit.position() + offset + Vec3{.z = centre.z}, box.high - centre, unit.facing()});
  };
  const auto* hurt = &detail::actor_of(set[unit.type()]).hurt_boxes;
  if (played) {
    for (const detail::BoxDef& box : set[played].attack_boxes) add(BoxKind::attack, box);
    if (!set[played].hurt_boxes.empty()) hurt = &set[played].hurt_boxes;
  }
  for (const detail::BoxDef& box : *hurt) add(BoxKind::hurt, box);
  return boxes;
}

}  // namespace

SceneTables::SceneTables(const Rules& rules) : rules_(rules), by_kind_(detail::kind_count) {
  add("", {});
  for (std::size_t kind = 0; kind < by_kind_.size(); ++kind)
    by_kind_[kind].resize(rules.count(static_cast<Kind>(kind)) + 1);
}

std::int64_t SceneTables::add(std::string_view text, Where where) {
  names_.push_back(Json::array({text, place_text(rules_, where)}));
  return static_cast<std::int64_t>(names_.size()) - 1;
}

std::int64_t SceneTables::name(Ref definition) {
  if (!definition) return 0;
  std::int64_t& index = by_kind_.at(static_cast<std::size_t>(definition.kind)).at(definition.value);
  if (index == 0) index = add(rules_.name(definition), rules_.where(definition));
  return index;
}

std::int64_t SceneTables::word(std::string_view text) {
  const auto found = words_.find(text);
  return found != words_.end() ? found->second : words_.emplace(text, add(text, {})).first->second;
}

std::int64_t SceneTables::skill(SkillId id) {
  const std::int64_t index = name(id);
  if (trees_.contains(index)) return index;
  Json& nodes = trees_[index] = Json::array();
  for (const detail::TreeNodeInfo& node : detail::tree_nodes(rules_, id)) {
    const std::string label = fmt::format("{}{}{}", node.element, node.name.empty() ? "" : " ", node.name);
    nodes.push_back({label, node.depth, place_text(rules_, node.where)});
  }
  return index;
}

void SceneTables::write(Json& data) const {
  data["names"] = names_;
  Json& trees = data["trees"] = Json::object();
  for (const auto& [skill, nodes] : trees_) trees[std::to_string(skill)] = nodes;
  data["values"] = values.list();
}

InspectorScene::InspectorScene(const Rules& rules)
    : rules_(rules), hero_flag_(rules.find<FlagId>("Hero")), tables_(rules) {
  const auto add_wall = [&](Vec3 low, Vec3 high) {
    Value& outline = walls_.emplace_back();
    for (const Vec3 corner : {low, Vec3{high.x, low.y}, high, Vec3{low.x, high.y}}) add_corner(outline, corner);
  };
  for (std::size_t i = 0; i < wall_count(rules); ++i) add_wall(wall_at(rules, i).low, wall_at(rules, i).high);

  // Each run of walls and trees in a row of the map is one wall.
  const CellGrid grid = map_grid(rules);
  const auto corner_of = [&](std::int32_t column, std::int32_t row) {
    return grid.low + Vec3{grid.cell * Number::of(column), grid.cell * Number::of(row)};
  };
  for (std::int32_t row = 0; row < grid.rows; ++row) {
    for (std::int32_t start = 0, column = 0; column <= grid.columns; ++column) {
      const Ground ground = cell_at(rules, column, row).ground;
      if (column < grid.columns && (ground == Ground::wall || ground == Ground::tree)) continue;
      if (column > start) add_wall(corner_of(start, row), corner_of(column, row + 1));
      start = column + 1;
    }
  }
}

void InspectorScene::cover(Vec3 point, Number radius) {
  low_ = {std::min(low_.x, point.x - radius), std::min(low_.y, point.y - radius), std::min(low_.z, point.z)};
  high_ = {std::max(high_.x, point.x + radius), std::max(high_.y, point.y + radius), std::max(high_.z, point.z)};
}

InspectorScene::UnitRecord& InspectorScene::record_of(UnitId id, Ref type, std::int32_t tick) {
  const auto [found, added] = unit_indices_.try_emplace(id.value, units_.size());
  if (added) units_.push_back({{tick, tick + 1}, id, tables_.name(type)});
  return units_[found->second];
}

std::int64_t InspectorScene::index_of(UnitId unit) const {
  const auto found = unit_indices_.find(unit.value);
  return found == unit_indices_.end() ? -1 : static_cast<std::int64_t>(found->second);
}

void InspectorScene::observe(const World& world) {
  const std::int32_t tick = world.tick().value - 1;
  std::vector<Event> hits;
  std::copy_if(world.events().begin(), world.events().end(), std::back_inserter(hits),
               [](const Event& event) { return event.type == EventType::action_hit; });
  for (const UnitId id : world.units()) observe_unit(*world.unit(id), hits, tick);
  // A unit can come and go within one step.
  for (const Event& event : world.events()) {
    if (event.type == EventType::unit_spawned) record_of(event.unit, event.what, tick);
  }
  observe_bodies(world, tick);
}

void InspectorScene::observe_unit(const UnitView& unit, std::span<const Event> hits, std::int32_t tick) {
  UnitRecord& record = record_of(unit.id(), unit.type(), tick);
  record.to = tick + 1;
  record.team = unit.team();
  record.radius = body_radius(unit);
  const Vec3 position = unit.position();
  cover(position, record.radius);

  const WeaponView weapon = weapon_in_hand(unit);
  const ActionView action = current_action(unit).value_or(ActionView{});
  if (!unit.owner()) {
    const bool able = action.action || skill_slot_count(unit) > 0;
    record.rank = std::max(record.rank, hero_flag_ && unit.has(hero_flag_) ? 3 : able ? 2 : 1);
  }
  Curve* curve = record.curves.data();
  for (const Number number :
       {position.x, position.y, position.z, unit.facing(), unit.health(), unit.value(detail::attributes::max_health),
        unit.mana(), unit.value(detail::attributes::max_mana), Number::of(action.frame), Number::of(weapon.ammo),
        Number::of(weapon.reserve)}) {
    (curve++)->sample(tick, number);
  }

  Track* track = record.tracks.data();
  const auto add = [&](std::initializer_list<std::int64_t> numbers) { value_.insert(value_.end(), numbers); };
  const auto finish_track = [&] {
    (track++)->sample(tick, value_, tables_.values);
    value_.clear();
  };
  add({unit.alive(), unit.level()});
  finish_track();
  for (std::size_t i = 0, count = unit.stack_size(); i < count; ++i) {
    const StateView entry = unit.stack(i);
    add({tables_.name(entry.state), entry.suspended, tables_.name(entry.owner)});
  }
  finish_track();
  for (std::size_t i = 0, count = buff_count(unit); i < count; ++i) {
    const BuffView buff = buff_at(unit, i);
    add({tables_.name(buff.buff), buff.stacks, buff.debuff, buff.dormant});
  }
  finish_track();
  for (std::size_t i = 0, count = cast_count(unit); i < count; ++i) {
    const CastView cast = cast_at(unit, i);
    const std::vector<std::uint16_t> running = detail::running_nodes(unit, i);
    add({tables_.skill(cast.skill), cast.committed, static_cast<std::int64_t>(running.size())});
    value_.insert(value_.end(), running.begin(), running.end());
  }
  finish_track();
  if (action.action) add({tables_.name(action.action), action.started_at.value});
  finish_track();
  if (weapon.weapon) add({tables_.name(weapon.weapon), tables_.word(name_of(weapon.phase))});
  finish_track();
  observe_boxes(unit, boxes_in_step(rules_, unit, record.action, hits));
  finish_track();
  if (record.action.halted) add({1});
  finish_track();
  record.action = action;
}

/// For each attack or hurt box, about the unit's position: whether it attacks, its bottom and top, and four corners.
void InspectorScene::observe_boxes(const UnitView& unit, std::span<const BoxView> boxes) {
  for (const BoxView& box : boxes) {
    if (box.kind == BoxKind::body) continue;
    const Vec3 centre = box.centre - unit.position();
    value_.insert(value_.end(), {box.kind == BoxKind::attack, hundredths_of(centre.z - box.half_size.z),
                                 hundredths_of(centre.z + box.half_size.z)});
    const Vec3 along = reach_towards(box.facing, box.half_size.x);
    const Vec3 side = reach_towards(box.facing + Number::of(90), box.half_size.y);
    const bool endless = box.half_size.z >= Number::of(1'000'000);
    const Vec3 up{.z = endless ? Number{} : box.half_size.z};
    for (const Vec3 corner : {along + side, along - side, -along - side, side - along}) {
      add_corner(value_, centre + corner);
      cover(box.centre + corner + up, {});
    }
  }
}

void InspectorScene::observe_bodies(const World& world, std::int32_t tick) {
  decltype(live_bodies_) seen;
  // `value_` holds the body's look. When that changes, as a turning cone's does, a new record takes over.
  const auto sample = [&](Ref definition, UnitId owner, std::uint32_t number, Vec3 position) {
    const std::int64_t look = tables_.values.index_of(value_);
    value_.clear();
    const auto known = live_bodies_.find({definition, owner, number});
    const bool same = known != live_bodies_.end() && bodies_[known->second].look == look;
    const std::size_t index = same ? known->second : bodies_.size();
    if (!same) bodies_.push_back({{tick, tick}, look});
    seen[{definition, owner, number}] = index;
    bodies_[index].to = tick + 1;
    bodies_[index].x.sample(tick, position.x);
    bodies_[index].y.sample(tick, position.y);
    bodies_[index].z.sample(tick, position.z);
  };
  for (std::size_t i = 0, count = projectile_count(world); i < count; ++i) {
    const ProjectileView one = projectile_at(world, i);
    value_ = {tables_.name(one.projectile), 0, one.team, hundredths_of(one.radius)};
    sample(one.projectile, one.owner, one.number, one.position);
  }
  for (std::size_t i = 0, count = zone_count(world); i < count; ++i) {
    const ZoneView one = zone_at(world, i);
    value_ = {tables_.name(one.zone), 1, one.team};
    add_outline(value_, one);
    sample(one.zone, one.owner, one.number, one.position);
    cover(one.position, {});
  }
  live_bodies_ = std::move(seen);
}

void InspectorScene::write(const UnitNames& names, Json& data, std::string& stream) const {
  tables_.write(data);
  Json& units = data["units"] = Json::array();
  for (const UnitRecord& unit : units_) {
    units.push_back(
        {names(unit.id), unit.type, unit.team, unit.from, unit.to, json_of(unit.radius), stream.size(), unit.rank});
    for (const Curve& curve : unit.curves) curve.write(stream);
    for (const Track& track : unit.tracks) track.write(stream);
  }
  data["bodiesAt"] = stream.size();
  append_integer(stream, static_cast<std::int64_t>(bodies_.size()));
  for (const BodyRecord& body : bodies_) {
    for (const std::int64_t number : Value{body.look, body.from, body.to}) append_integer(stream, number);
    body.x.write(stream);
    body.y.write(stream);
    body.z.write(stream);
  }
  const auto range = [](Number low, Number high) {
    return low > high ? Json{0, 0} : Json::array({json_of(low), json_of(high)});
  };
  data["walls"] = walls_;
  data["bounds"] = {{"x", range(low_.x, high_.x)}, {"y", range(low_.y, high_.y)}, {"z", range(low_.z, high_.z)}};
}

}  // namespace riposte::cli
