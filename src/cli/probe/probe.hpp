#pragma once

// The probe plays a use of one skill or weapon, and then plays it again for each disturbance at each of its stages.
// Whatever it tells a unit is a step of a scenario that it writes, so a play that is written out runs the same way.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "cli/shared/timeline.hpp"
#include "riposte/world.hpp"

namespace riposte::cli {

/// The units of a probe's scenario. The outsider is an enemy of both others, and does the disturbing from far away.
struct ProbeUnits {
  UnitId caster;
  UnitId dummy;
  UnitId outsider;
};

/// One child of an `<At>`, and the input that runs it.
struct Step {
  std::string unit;
  std::string element;
  Input input{};
};

struct Disturbance {
  std::string name;  ///< such as "target-dies"
  std::vector<Step> steps;
  std::vector<Step> next_tick{};
};

/// The rules under test, with units and steps that make one subject usable.
struct Setup {
  std::optional<Rules> rules;
  Ref subject;              ///< the skill or weapon, in `rules`
  std::string description;  ///< who uses it on whom
  std::string definitions;  ///< as XML
  std::string unit_elements;
  ProbeUnits units;
  bool free = false;  ///< the use is a free cast, which pays nothing
  std::vector<Step> preparation;
  std::vector<Step> use;
  /// Casts a skill again whenever it waits for that, follows a weapon's first shot, or tries a passive once more.
  std::vector<Step> follow_up;
  std::vector<Step> stop;
  std::vector<Disturbance> disturbances;
};

/// The tick of the order. Those before it are for the preparation.
inline constexpr std::int32_t use_tick = 2;
/// What is still there this long after the order, with no deadline, is taken to stay for ever.
inline constexpr std::int32_t longest_play_seconds = 60;

/// What the user asks of every setup.
struct SetupRequest {
  std::string file;
  std::vector<std::string> extra_buffs;  ///< each is one more disturbance
  std::string preparation;               ///< an `<Effects>` that the caster runs on the dummy first, or empty
};

/// Tries unit types, levels, sides and distances until the subject can be used and, if it can, reaches the dummy.
/// Without `rules` in the result, its description says why nothing worked.
[[nodiscard]] Setup find_setup(const Rules& rules, Ref subject, const SetupRequest& request);
/// A whole file. `body` follows the units in its scenario.
[[nodiscard]] std::string scenario_xml(const Setup& setup, std::int32_t tick_rate, const std::string& include,
                                       std::int32_t ticks, const std::string& body);

/// Something that is never right.
struct Violation {
  std::string text;
  std::string expectation{};  ///< an `<Expect>` that fails because of it, where one can say it
};

/// A definition on a unit.
using Holding = std::pair<UnitId, Ref>;

/// What came of one play.
struct Play {
  std::int32_t ticks = 0;
  std::vector<std::pair<std::int32_t, const Step*>> steps;  ///< with their ticks
  /// From the order on, less those of the outsider's doing and of buffs that have nothing to do with the subject.
  std::vector<Event> events;
  UnitNames names;
  std::map<Holding, std::int32_t> awake_ticks;  ///< of each buff that the use applied
  std::map<AttributeId, Number> paid;
  std::int64_t shots = 0;
  std::int64_t rounds_spent = 0;
  std::set<Holding> kept;    ///< the states and buffs that are there at the end, with no deadline
  std::set<Holding> unable;  ///< the states that a unit could start before the order, and cannot at the end
  std::string final_state;   ///< as `<Expect>` elements
  std::vector<Violation> violations;
};

struct PlayPlan {
  const Disturbance* disturbance = nullptr;
  std::int32_t at = 0;
  std::int32_t least_ticks = 0;  ///< after these, it ends as soon as nothing is pending and nothing is wrong
  const Play* undisturbed = nullptr;
};

/// Plays one setup any number of times. The setup must outlive it and its plays.
class Player {
 public:
  explicit Player(const Setup& setup);
  [[nodiscard]] Play play(const PlayPlan& plan);
  /// Plays it to the limit first, to learn when the last thing happens.
  [[nodiscard]] Play play_undisturbed();

 private:
  const Setup& setup_;
  World world_;
  Snapshot start_;
};

/// A moment of the undisturbed use. A disturbance comes in the Inputs of its tick.
struct Stage {
  std::string name;  ///< such as "wind-up" or "flight:hammer"
  std::int32_t tick = 0;
};
/// In order, and no two on one tick.
[[nodiscard]] std::vector<Stage> stages_of(const Setup& setup, const Play& undisturbed);

/// All that happened, or with `undisturbed` only what differs from that, in a few words.
[[nodiscard]] std::string outcome_text(const Setup& setup, const Play& play, const Play* undisturbed);

}  // namespace riposte::cli
