#pragma once

// What the elements that deal with space have in common.

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "core/geometry.hpp"
#include "schema/definitions.hpp"

namespace riposte::detail {

/// Reports a length that is negative or past `space_limit`. A computed one is clamped when it is used.
void check_length(Form& f, std::string_view attribute, Number length);
/// Reads an optional length, and checks it if it is constant.
bool read_length(Form& f, std::string_view attribute, Expr& into, std::string_view doc);
/// Reads effects that run after the scope's variables are gone, so that naming one is an error. With no `element` they
/// are the direct children.
void read_detached_effects(Form& f, std::string_view element, EffectList& into, std::string_view doc);

/// A unit, or the word `point` for the context's point.
struct Anchor {
  bool point = false;
  Expr unit;
  [[nodiscard]] bool given() const { return point || unit.given; }
  void describe(Form& f, std::string_view attribute, std::string_view doc);
};

/// Where an effect starts from, and where it aims.
struct PlaceDef {
  Anchor from;
  Anchor at;
  Expr x, y;
  Expr max_range;
  Expr distance;
  Expr direction;
  Expr turn;
  Expr side;
  void describe(Form& f);
};

struct AreaDef {
  enum class Shape : std::uint8_t { circle, cone, line, across };
  Shape shape = Shape::circle;
  Expr radius;
  Expr angle;
  Expr length;
  Expr width;
  Expr end_width;
  /// With `endless`, a circle may have no radius.
  void describe(Form& f, bool endless);
};

/// The effects of a dash or a displacement.
struct MotionHooks {
  EffectList on_arrive;
  EffectList on_wall;
};

/// What these rules need of the block.
struct SpaceNeeds {
  bool motions = false;
  bool summons = false;
  std::size_t struck_units = 0;   ///< that one projectile remembers
  std::size_t launch_values = 0;  ///< that one projectile carries
  std::size_t zone_units = 0;     ///< that one zone remembers
  std::vector<std::shared_ptr<const MotionHooks>> motion_hooks;
};

struct WallBox {
  Number min_x, min_y, max_x, max_y;

  /// Larger on every side. A box that would still have no inside gets the thinnest there is.
  [[nodiscard]] WallBox grown(Number by) const {
    const Number x = by.raw == 0 && min_x == max_x ? Number::from_raw(1) : by;
    const Number y = by.raw == 0 && min_y == max_y ? Number::from_raw(1) : by;
    return {min_x - x, min_y - y, max_x + x, max_y + y};
  }
  /// Its sides are outside it.
  [[nodiscard]] bool holds(Vec3 point) const {
    return point.x > min_x && point.x < max_x && point.y > min_y && point.y < max_y;
  }
};

/// Every `<Wall>`.
struct WallRules {
  static constexpr std::size_t most_walls = 128;
  std::vector<WallBox> walls;
  /// Where two walls meet without overlapping, so that not even a point slips between them.
  std::vector<WallBox> seams;
  std::vector<FlagSet> wall_flags;  ///< one for each wall
  std::vector<FlagSet> seam_flags;  ///< those of both its walls
  void describe(Form& f);
  /// Gives `into` the walls and seams that have none of the flags. It allocates only if they have no room.
  void copy_without(const FlagSet& passed, WallRules& into) const;
};

/// Fills in the default targeting flags, the seams and the pools' needs.
void finish_space(RuleSet& rules);

/// `<Targeting>`: the flags that every filter knows. Each defaults to the flag of its own name, if the rules have one.
struct TargetingRules {
  FlagSet stealth;
  FlagSet revealed;
  FlagSet untargetable;
  bool fog = false;  ///< the rules have `<Vision>`
  void describe(Form& f);
};

/// A unit type's size, as an upright cylinder, and how it walks.
struct BodyDef {
  Number radius{};
  Number height{};  ///< 0 reaches without limit, up and down
  StateId walk_state;
  bool solid = false;
  bool speed_is_scaled = false;  ///< derived: a `WalkSpeedHook` applies to it
  void describe(Form& f);
};

[[nodiscard]] inline const BodyDef& body_of(const UnitTypeDef& type) { return type.facet<BodyDef>(); }

}  // namespace riposte::detail
