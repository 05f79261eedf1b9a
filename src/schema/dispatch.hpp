#pragma once

// The rows of the registry's tables.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/flag_set.hpp"
#include "riposte/event.hpp"
#include "riposte/input.hpp"
#include "schema/effect.hpp"
#include "schema/field_table.hpp"
#include "schema/slots.hpp"

namespace riposte {
struct WorldOptions;
enum class StateHook : std::uint8_t;
enum class NodeStatus : std::uint8_t;
}  // namespace riposte

namespace riposte::detail {

class Form;
class RuleSet;
class Sim;
class ConstUnit;
class Unit;
struct BuffSlot;
struct Call;
struct Definition;
struct Entry;
struct KeptSkillValue;
struct StateDef;
struct UnitTypeDef;

struct DefinitionType {
  std::string_view element;
  Kind kind;
  std::shared_ptr<Definition> (*make)();
  void (*describe)(Form&, Definition&);
};
/// A top-level element whose text declares names, as `<Flags>` does. Declaring one again is harmless.
struct NameList {
  std::string_view element;
  Kind kind;
  std::size_t capacity;
  std::string_view doc;
};
/// A name that every game has. Built-ins take the first ids, in order. A file may define one once, over `set_up`.
struct BuiltIn {
  Kind kind;
  std::string_view name;
  void (*set_up)(Definition&) = nullptr;
};
struct FacetType {
  Kind kind;
  std::size_t slot;
  std::shared_ptr<void> (*make)();
  void (*describe)(Form&, void*);
};
struct SharedType {
  std::string_view element;  ///< empty when no element fills it
  std::size_t slot;
  std::function<std::shared_ptr<void>()> make;
  void (*describe)(Form&, void*);
};

/// Where and when an effect runs.
enum class Reach : std::uint8_t {
  living,  ///< on its target, which is `Call::unit`: at once or queued, by the rules of a tick. The dead are skipped.
  anyone,  ///< the same, but the dead are not skipped
  here,   ///< at once, with `Context::target` set to its target. It changes no other unit itself. `Call::unit` is null.
  order,  ///< like `living`, but on `self` (or its `unit` attribute), with `Context::target` set to its target or none
};
struct EffectType {
  std::string element;
  Traits traits;
  Reach reach;
  std::function<std::shared_ptr<const void>(Form&)> read;
  void (*run)(Sim&, const Call&, const void* def);
  EffectSubject (*subject)(const void* def) = nullptr;
  /// Whether `run` would refuse, for an effect that can tell beforehand. The unit is its target; see `check_effect`.
  Verdict (*check)(const Sim&, ConstUnit, const Call&, const void* def) = nullptr;
};

/// A host's code that follows the entries of each `<State behaviour="name">`. `Call::unit` holds the entry.
struct StateBehaviour {
  std::string name;
  std::function<void(Sim&, const Call&, StateHook)> run;
};

enum class Status : std::uint8_t { success, failure, running };
/// How a host's control node or decorator reaches its children. A result is a `NodeStatus`.
class TreeChildren {
 public:
  [[nodiscard]] virtual std::size_t count() const = 0;
  virtual NodeStatus tick(std::size_t child) = 0;
  virtual void halt(std::size_t child) = 0;

 protected:
  ~TreeChildren() = default;
};
struct LeafType {
  std::string element;
  std::function<std::shared_ptr<const void>(Form&)> read;
  std::size_t memory_size;  ///< its memory is aligned to 8
  Status (*tick)(Sim&, const Call&, const void* def, void* memory, bool starting);
  void (*halt)(Sim&, const Call&, const void* def, void* memory);
  void (*fields)(FieldVisitor&, const void* def, void* memory);
  /// Set for a host's node that has children, and then used in place of `tick`.
  NodeStatus (*tick_with_children)(Sim&, const Call&, const void* def, void* memory, TreeChildren&) = nullptr;
  bool has_one_child = false;
};
/// A node that the tree compiler knows itself. `describe` names its attributes and children for the schema.
struct NodeType {
  enum class Shape : std::uint8_t { action, condition, decorator, control, subtree };
  std::string_view element;
  Shape shape;
  std::function<void(Form&)> describe;
};

/// A value of a unit that expressions read like an attribute. The name may have a dot, as in `weapon.ammo`.
struct Property {
  std::string_view name;
  std::string_view doc;
  Number (*read)(const Sim&, const Call&, ConstUnit);
  bool outlasts_unit = false;  ///< it reads only the header, and so can be asked of a source that is gone
};
/// A function for expressions. A parameter of `Kind::none` is any value; any other takes the bare name of a definition
/// and passes `to_number` of it. With `of_unit` there is one more argument, first: a unit, `self` when it is left out.
struct Function {
  std::string_view name;
  std::string_view doc;
  bool of_unit;
  std::vector<Kind> parameters;
  Number (*call)(const Sim&, const Call&, std::span<const Number> arguments);
  /// Why a definition of the right kind will not do as an argument, or "" when it will.
  std::string (*name_problem)(const RuleSet&, Ref) = nullptr;
};
/// A word that describes a unit: `<Expect name="word">` checks it, and the trace shows it when it is not empty.
struct Probe {
  std::string_view name;
  std::string_view doc;
  Kind kind;                              ///< of the word, or none
  std::vector<std::string_view> choices;  ///< the words, when it has no kind
  std::string_view (*read)(const Sim&, ConstUnit);
};
struct Advice {
  Where where;
  std::string message;
};

/// A run of zeroed bytes in each unit's block. `fields` comes from `part_of`, or from `custom_part` with a function
/// that visits what is in use in logical order. When that loads, it must reject whatever could make a step misbehave.
struct UnitPart {
  std::string_view name;
  std::size_t slot;
  std::size_t (*bytes)(const RuleSet&, const UnitTypeDef&);
  Field fields;
  /// If it is set: how many of the bytes, from the first, reading this unit can reach. A shadow may lack the rest.
  std::size_t (*bytes_in_use)(const RuleSet&, ConstUnit) = nullptr;
};
/// The same for the world as a whole, such as a pool. A snapshot copies only the first `live_bytes`; the rest are zero.
struct WorldPart {
  std::string_view name;
  std::size_t slot;
  std::size_t (*bytes)(const RuleSet&, const WorldOptions&);
  std::size_t (*live_bytes)(const RuleSet&, std::span<const std::byte>);
  Field fields;
};
/// Working memory outside the block, made with the world. Nothing in it may carry state from one step to the next,
/// except a cache that is thrown away when `Sim::revision` changes.
struct ScratchType {
  std::size_t slot;
  std::shared_ptr<void> (*make)(const RuleSet&, const WorldOptions&);
};

/// A unit's turns in a tick, in order. A hook runs only when `Unit::wake` asked for it, and must then ask again for
/// its next turn. It runs for the dead too. A turn on which nothing is due must change nothing.
enum class Stage : std::uint8_t {
  // Clocks
  timers,
  regenerate,
  pulses,
  expire,
  weapon_clock,
  skill_clock,
  // Act, first pass: every unit steers and moves
  orders,
  move,
  // Act, second pass
  transitions,
  states,
  skills,
  weapon,
  action,
  // Close
  refresh,
  death,
};
inline constexpr std::size_t stage_count = static_cast<std::size_t>(Stage::death) + 1;

enum class Moment : std::uint8_t {
  create,   ///< fill in a new unit's parts; run no effects
  spawn,    ///< all parts are filled in
  dying,    ///< it is about to die, and still has its buffs and states
  death,    ///< `alive` is false now: end what it was doing. What is left on its stack goes afterwards.
  revive,   ///< `alive` is true again
  despawn,  ///< its block is about to be freed
  level_changed,
  attributes_changed,  ///< the value of an attribute (not a resource) changed
  buff_lapsed,         ///< one of its buffs ended or became dormant
  side_changed,        ///< its team or its owner changed
  placing,             ///< it is about to be put somewhere else, on the ground: end what moves it
  migrated,            ///< it has moved to other rules, and its attributes and stack have been worked out again
  loaded,              ///< its fields were read from the stored form: rebuild what is derived
};
inline constexpr std::size_t moment_count = static_cast<std::size_t>(Moment::loaded) + 1;
using UnitHook = void (*)(Sim&, Unit);

/// One of the two is set. A hook whose turns mostly change nothing takes the unit for writing itself, to save the
/// shadow.
struct StageHook {
  UnitHook writes = nullptr;
  void (*reads)(Sim&, ConstUnit) = nullptr;
};

/// Turns of the world as a whole. No unit is acting, so every effect is queued. None may run at the `end`, which
/// follows the tick's last deaths and spawns.
enum class WorldStage : std::uint8_t { before_move, after_move, after_act, after_resolve, close, end };
struct WorldHook {
  WorldStage stage;
  void (*run)(Sim&);
  bool (*used)(const RuleSet&);
};

/// Scales the walking speed of the unit types to which it applies, as aiming does.
struct WalkSpeedHook {
  bool (*applies)(const RuleSet&, const UnitTypeDef&);
  Number (*factor)(const RuleSet&, ConstUnit, Tick now);  ///< 1 for a unit of any other type
};

enum class OwnerKind : std::uint8_t { bare, base, buff, skill, weapon, action, motion, order, machine };
inline constexpr std::size_t owner_kind_count = static_cast<std::size_t>(OwnerKind::machine) + 1;

enum class EntryChange : std::uint8_t { activated, deactivated, entered, exited, suspended, resumed, removed };
/// What happened to an entry, told once the stack has settled.
struct EntryNotice;
/// Hears `suspended`, `resumed` and `removed`, but not of a removal whose reason is `owner_ended`. It can be called
/// from inside any effect, the owner's own included, and the owner may be gone by then.
using OwnerHook = void (*)(Sim&, Unit, const EntryNotice&);

/// A bit for each `EntryChange`.
using ChangeSet = std::uint8_t;
constexpr ChangeSet changes(std::same_as<EntryChange> auto... each) {
  return static_cast<ChangeSet>(((1U << static_cast<int>(each)) | ...));
}

/// Hears that an entry was `activated`, `deactivated`, `entered`, `exited` or `removed`. A change that no listener
/// asks for is told to none, so `hear` must do nothing about the changes that it has not asked for.
struct StateListener {
  void (*hear)(Sim&, Unit, const EntryNotice&);
  /// The changes of a state's entries that it always wants.
  ChangeSet (*wants_of_state)(const RuleSet&, const StateDef&);
  /// The changes of any entry that it wants too, on a unit for which `wants_on_unit` is true at that moment.
  ChangeSet unit_changes = 0;
  bool (*wants_on_unit)(const Sim&, ConstUnit) = nullptr;
  std::size_t part = UnitParts::slot<Entry>;  ///< `wants_on_unit` is never true of a unit that lacks this part
};

/// Hears the signals that are raised on `call.unit`, under the same contract.
struct SignalListener {
  void (*hear)(Sim&, SignalId, const Call& call);
  /// `bit_of` each signal that it wants on every unit of a type. `UnitHeader::wanted_signals` asks for one unit.
  std::uint64_t (*wants_of_type)(const RuleSet&, const UnitTypeDef&);
};

inline constexpr std::size_t input_type_count = static_cast<std::size_t>(InputType::revive) + 1;
/// Picks entries of a stack. It refers to the function that it is made from, and so must not outlive it.
class EntryFilter {
 public:
  /// Picks none.
  EntryFilter() = default;
  template <std::predicate<const Entry&> Picks>
  EntryFilter(const Picks& picks)
      : picks_(&picks),
        call_([](const void* self, const Entry& entry) { return (*static_cast<const Picks*>(self))(entry); }) {}
  /// False for the one that picks none.
  explicit operator bool() const { return call_ != nullptr; }
  bool operator()(const Entry& entry) const { return call_ != nullptr && call_(picks_, entry); }

 private:
  const void* picks_ = nullptr;
  bool (*call_)(const void*, const Entry&) = nullptr;
};

/// The unit exists, and for an order it is alive with health left. `what` is none or a definition, of any kind.
struct InputHandler {
  /// Judges as if the entries that `gone` picks were not on the stack. Null accepts.
  Verdict (*check)(const Sim&, ConstUnit, const Input&, EntryFilter gone) = nullptr;
  void (*run)(Sim&, Unit, const Input&) = nullptr;  ///< only after `check` accepted
};
/// `forced` is true for an order that rules gave, and false for a player's.
struct OrderGate {
  Verdict (*check)(const Sim&, ConstUnit, const Input&, bool forced) = nullptr;
  void (*give)(Sim&, Unit, const Input&, bool forced) = nullptr;
};

/// A copy of an item, by its serial, or why there is none.
struct ItemChoice {
  Verdict verdict;
  std::uint32_t copy = 0;
};
/// How buffs and skills reach the copies of items.
struct ItemHooks {
  /// The copy that a cast of the item would use: the one with that serial or, for 0, the first that is ready.
  ItemChoice (*choose)(const Sim&, ConstUnit, SkillId, std::uint32_t copy) = nullptr;
  /// Takes one of the copy's uses, if they are counted. It can run effects.
  void (*use)(Sim&, Unit, std::uint32_t copy) = nullptr;
  /// The serial of the instance of the copy's `passive`, or 0.
  std::uint32_t (*passive_of)(ConstUnit, std::uint32_t copy) = nullptr;
  /// Lets a copy keep the numbers of a passive that is about to end. It runs no effects.
  void (*passive_ends)(Sim&, Unit, const BuffSlot&, Reason) = nullptr;
};

/// How the layers below skills reach their values.
struct SkillValueHooks {
  /// The value with that `ValueKey`, for the call's source.
  Number (*read)(const Sim&, const Call&, SkillId, std::uint32_t key) = nullptr;
  /// Fills zeroed room with the unit's values of one skill or, for none, of all.
  void (*keep)(const Sim&, ConstUnit, SkillId, std::span<KeptSkillValue>) = nullptr;
};

}  // namespace riposte::detail
