#pragma once

// The units, projectiles and zones that the inspector shows.

#include <array>
#include <map>
#include <span>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "cli/shared/inspector_series.hpp"
#include "cli/shared/json.hpp"
#include "riposte/actions.hpp"
#include "riposte/world.hpp"

namespace riposte::cli {

class UnitNames;

/// What tracks refer to by number.
class SceneTables {
 public:
  explicit SceneTables(const Rules& rules);
  /// 0 for none.
  [[nodiscard]] std::int64_t name(Ref definition);
  [[nodiscard]] std::int64_t word(std::string_view text);
  /// The same as `name`, and lists the skill's tree.
  [[nodiscard]] std::int64_t skill(SkillId id);
  /// Adds the members "names", "trees" and "values".
  void write(Json& data) const;

  ValueTable values;

 private:
  std::int64_t add(std::string_view text, Where where);
  Rules rules_;
  Json names_;
  std::vector<std::vector<std::int64_t>> by_kind_;
  std::map<std::string, std::int64_t, std::less<>> words_;
  std::map<std::int64_t, Json> trees_;
};

class InspectorScene {
 public:
  explicit InspectorScene(const Rules& rules);
  void observe(const World& world);
  /// The unit's place in "units", or -1.
  [[nodiscard]] std::int64_t index_of(UnitId unit) const;
  /// Appends the series to the stream, and adds the members that describe them.
  void write(const UnitNames& names, Json& data, std::string& stream) const;

 private:
  struct Life {
    std::int32_t from = 0;
    std::int32_t to = 0;
  };
  struct UnitRecord : Life {
    UnitId id;
    std::int64_t type = 0;
    std::int16_t team = 0;
    Number radius;
    std::int32_t rank = 0;  ///< how much it is like a hero, as `Unit` in run.js says
    ActionView action;      ///< on the tick before
    /// Both are in the order of `seriesNames`.
    std::array<Curve, 11> curves;
    std::array<Track, 8> tracks;
  };
  struct BodyRecord : Life {
    std::int64_t look = 0;
    Curve x;
    Curve y;
    Curve z;
  };

  UnitRecord& record_of(UnitId id, Ref type, std::int32_t tick);
  void observe_unit(const UnitView& unit, std::span<const Event> hits, std::int32_t tick);
  void observe_boxes(const UnitView& unit, std::span<const BoxView> boxes);
  void observe_bodies(const World& world, std::int32_t tick);
  void cover(Vec3 point, Number radius);

  Rules rules_;
  FlagId hero_flag_;
  SceneTables tables_;
  std::vector<UnitRecord> units_;
  std::unordered_map<std::uint32_t, std::size_t> unit_indices_;
  std::vector<BodyRecord> bodies_;
  /// The last tick's bodies, by their definition, owner and number.
  std::map<std::tuple<Ref, UnitId, std::uint32_t>, std::size_t> live_bodies_;
  std::vector<Value> walls_;
  Vec3 low_{Number::max(), Number::max(), Number::max()};
  Vec3 high_{Number::min(), Number::min(), Number::min()};
  Value value_;
};

}  // namespace riposte::cli
