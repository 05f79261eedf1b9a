#include "riposte/space.hpp"

#include "core/geometry.hpp"
#include "sim/access.hpp"
#include "sim/evaluate.hpp"
#include "systems/space/projectiles.hpp"
#include "systems/space/zones.hpp"

namespace riposte {

std::size_t projectile_count(const World& world) { return detail::ProjectilePool(detail::Access::sim(world)).size(); }

ProjectileView projectile_at(const World& world, std::size_t index) {
  const detail::Sim& sim = detail::Access::sim(world);
  const detail::ProjectilePool pool(sim);
  if (index >= pool.size()) return {};
  const detail::Projectile& it = pool[index];
  return {it.def,
          it.context.self,
          it.number,
          it.context.team,
          it.followed,
          it.context.point,
          detail::scaled_to(it.heading, it.speed),
          detail::clamp_length(evaluate(sim, sim.rules[it.def].radius, detail::Call{it.context}))};
}

std::size_t zone_count(const World& world) { return detail::ZonePool(detail::Access::sim(world)).size(); }

ZoneView zone_at(const World& world, std::size_t index) {
  const detail::Sim& sim = detail::Access::sim(world);
  const detail::ZonePool pool(sim);
  if (index >= pool.size()) return {};
  const detail::Zone& zone = pool[index];
  const detail::Area area = detail::area_of(sim.rules, zone);
  const ZoneView::Shape shape = area.shape == detail::Area::Shape::cone   ? ZoneView::Shape::cone
                                : area.shape == detail::Area::Shape::line ? ZoneView::Shape::line
                                                                          : ZoneView::Shape::circle;
  return {zone.def, zone.context.self, zone.number, zone.context.team, shape,          area.from,
          area.to,  area.radius,       area.angle,  zone.ends_at,      zone.starts_at, area.radius + area.widening};
}

std::size_t wall_count(const Rules& rules) {
  return detail::Access::set(rules).shared<detail::WallRules>().walls.size();
}

WallView wall_at(const Rules& rules, std::size_t index) {
  if (index >= wall_count(rules)) return {};
  const detail::WallBox& box = detail::Access::set(rules).shared<detail::WallRules>().walls[index];
  return {{box.min_x, box.min_y, {}}, {box.max_x, box.max_y, {}}};
}

Number body_radius(const UnitView& unit) { return detail::radius_of(detail::Access::unit(unit)); }

}  // namespace riposte
