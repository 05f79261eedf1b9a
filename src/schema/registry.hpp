#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "riposte/event.hpp"
#include "riposte/input.hpp"
#include "schema/dispatch.hpp"
#include "schema/form.hpp"
#include "schema/rule_set.hpp"

namespace riposte::detail {

/// Every element that rules may use and every hook that a step calls. Each system has one `install_…(Registry&)`, and
/// `world` calls them in layer order, so this is the only way in which a lower layer reaches a higher one.
class Registry {
 public:
  /// A top-level `<element id="…">`. The loader reads `id` and `extends`; `Def::describe` reads the rest. Several
  /// elements may share a kind, and then a `Def`: tell them apart with `Form::element`.
  template <Kind K>
  void definition(std::string_view element) {
    using Def = typename DefinitionOf<K>::Type;
    definitions.push_back({element, K, [] { return std::shared_ptr<Definition>(std::make_shared<Def>()); },
                           [](Form& f, Definition& def) { static_cast<Def&>(def).describe(f); }});
  }
  /// More attributes and children on another system's definitions, read by `Facet::describe` after their own.
  template <class Facet>
  void facet(Kind kind) {
    facets.push_back({kind, Facets::slot<Facet>, &make<Facet>, &describe<Facet>});
  }
  /// One struct for the whole rule set, for derived tables.
  template <class Shared>
  void shared() {
    shareds.push_back({{}, SharedTables::slot<Shared>, &make<Shared>, nullptr});
  }
  /// The same, filled by `Shared::describe` from each top-level `<element>`, after all definitions.
  template <class Shared>
  void shared(std::string_view element) {
    shareds.push_back({element, SharedTables::slot<Shared>, &make<Shared>, &describe<Shared>});
  }

  /// An effect: `Run` is `void(Sim&, const Call&, const Def&)`, and `Def::describe` reads all but `target`. If it is
  /// about a definition, `Def::subject()` gives an `EffectSubject`. `Def::check` serves as `EffectType::check`.
  template <class Def, auto Run>
  void effect(std::string_view element, Traits traits, Reach reach = Reach::living) {
    effects.push_back(
        {std::string(element), traits, reach, &read<Def>,
         [](Sim& sim, const Call& call, const void* def) { Run(sim, call, *static_cast<const Def*>(def)); }});
    if constexpr (requires { &Def::subject; }) {
      effects.back().subject = [](const void* def) { return static_cast<const Def*>(def)->subject(); };
    }
    if constexpr (requires { &Def::check; }) {
      effects.back().check = [](const Sim& sim, auto unit, const Call& call, const void* def) {
        return static_cast<const Def*>(def)->check(sim, unit, call);
      };
    }
  }
  /// A tree leaf that can run for many ticks. `Def` has `describe`, a plain struct `Memory` with `fields`, zeroed at
  /// each start, `Status tick(Sim&, const Call&, Memory&, bool starting) const` and `void halt(Sim&, const Call&,
  /// Memory&) const`. `Call::unit` is the caster. An effect of the same name serves outside trees.
  template <class Def>
  void leaf(std::string_view element) {
    using Memory = typename Def::Memory;
    static_assert(std::has_unique_object_representations_v<Memory>);
    leaves.push_back({std::string(element), &read<Def>, sizeof(Memory),
                      [](Sim& sim, const Call& call, const void* def, void* memory, bool starting) {
                        return static_cast<const Def*>(def)->tick(sim, call, *static_cast<Memory*>(memory), starting);
                      },
                      [](Sim& sim, const Call& call, const void* def, void* memory) {
                        static_cast<const Def*>(def)->halt(sim, call, *static_cast<Memory*>(memory));
                      },
                      [](FieldVisitor& f, const void*, void* memory) { f.rows(*static_cast<Memory*>(memory)); }});
  }

  /// An array of `T` in each unit's block; `Count` is `std::size_t(const RuleSet&, const UnitTypeDef&)`, and gives 0
  /// where the type has no use for it. `T` has `fields`. The block starts zeroed: no constructor runs.
  template <class T, auto Count>
  void unit_part(std::string_view name) {
    static_assert(std::has_unique_object_representations_v<T> && alignof(T) <= 8);
    unit_parts.push_back({name, UnitParts::slot<T>,
                          [](const RuleSet& rules, const UnitTypeDef& type) { return Count(rules, type) * sizeof(T); },
                          part_of<T>(FieldName(name), Field::Type::array)});
  }

  /// Working memory for each world; see `ScratchType`. `T` is built from the rules and the world's options if it can
  /// be.
  template <class T>
  void scratch() {
    scratch_types.push_back({ScratchTypes::slot<T>, [](const RuleSet& rules, const WorldOptions& options) {
                               if constexpr (requires { T(rules, options); }) {
                                 return std::shared_ptr<void>(std::make_shared<T>(rules, options));
                               } else {
                                 return make<T>();
                               }
                             }});
  }

  void on(Stage stage, UnitHook hook) { stages[static_cast<std::size_t>(stage)].push_back({hook}); }
  void on(Stage stage, void (*hook)(Sim&, ConstUnit)) {
    stages[static_cast<std::size_t>(stage)].push_back({nullptr, hook});
  }
  void on(Moment moment, UnitHook hook) { moments[static_cast<std::size_t>(moment)].push_back(hook); }
  /// `used` says whether these rules need the hook at all.
  void on(WorldStage stage, void (*run)(Sim&), bool (*used)(const RuleSet&)) {
    world_hooks.push_back({stage, run, used});
  }
  void on(OwnerKind kind, OwnerHook hook) { owners[static_cast<std::size_t>(kind)] = hook; }
  void on(InputType type, InputHandler handler) { inputs[static_cast<std::size_t>(type)] = handler; }

  /// Null when there is none.
  [[nodiscard]] const EffectType* find_effect(std::string_view element) const;
  [[nodiscard]] const LeafType* find_leaf(std::string_view element) const;
  [[nodiscard]] const NodeType* find_node(std::string_view element) const;

  std::vector<DefinitionType> definitions;
  std::vector<NameList> name_lists;
  std::vector<BuiltIn> built_ins;
  std::vector<FacetType> facets;
  std::vector<SharedType> shareds;
  std::vector<EffectType> effects;
  std::vector<LeafType> leaves;
  std::vector<NodeType> nodes;
  std::vector<StateBehaviour> behaviours;
  std::vector<std::string> host_elements;  ///< the names of the host's effects and leaves
  std::vector<Property> properties;
  std::vector<Function> functions;
  std::vector<Probe> probes;
  /// Validation and derived data, in order, once everything is described without error.
  std::vector<void (*)(RuleSet&)> finish;
  /// The steps that gather from all systems, such as the layouts, and so come after those.
  std::vector<void (*)(RuleSet&)> finish_last;
  /// Warnings that only `riposte check` asks for.
  std::vector<void (*)(const RuleSet&, std::vector<Advice>&)> advice;

  std::vector<UnitPart> unit_parts;
  std::vector<WorldPart> world_parts;
  std::vector<ScratchType> scratch_types;
  std::array<std::vector<StageHook>, stage_count> stages;
  std::array<std::vector<UnitHook>, moment_count> moments;
  std::vector<WorldHook> world_hooks;
  std::vector<WalkSpeedHook> walk_speed_hooks;
  /// Each says how far above the ground its system holds a unit.
  std::vector<Number (*)(ConstUnit)> lifts;
  /// Each calls `keep` for every unit that its system's contexts may still read, such as the source of a buff.
  std::vector<void (*)(const Sim&, const DepartedUnits& keep)> source_users;
  /// For a kind of owner that knows better than the entry's own event what brought it. May give none.
  std::array<EventKey (*)(const RuleSet&, ConstUnit, const Entry&), owner_kind_count> entry_causes{};
  std::array<OwnerHook, owner_kind_count> owners{};
  std::vector<StateListener> state_listeners;
  std::vector<SignalListener> signal_listeners;
  /// Called for each change of a button, after `UnitHeader::buttons` shows it.
  std::vector<void (*)(Sim&, Unit, ButtonId, bool down)> button_listeners;
  /// Called after a debuff from an effect or a hold was accepted on `Call::unit`.
  std::vector<void (*)(Sim&, const Call&)> debuff_listeners;
  /// Each gives a new copy, `Call::unit`, what its system holds in the original, which is of the same type.
  std::vector<void (*)(Sim&, const Call&, ConstUnit original)> copiers;
  std::array<InputHandler, input_type_count> inputs{};
  /// When set, every order goes through this instead of straight to its handler. See `sim/inputs.hpp`.
  OrderGate order_gate{};
  SkillValueHooks skill_values{};
  ItemHooks items{};

 private:
  template <class T>
  static std::shared_ptr<void> make() {
    return std::make_shared<T>();
  }
  template <class T>
  static void describe(Form& f, void* into) {
    static_cast<T*>(into)->describe(f);
  }
  template <class Def>
  static std::shared_ptr<const void> read(Form& f) {
    auto def = std::make_shared<Def>();
    def->describe(f);
    return def;
  }
};

}  // namespace riposte::detail
