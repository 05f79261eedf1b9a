#include "systems/actions/install.hpp"

#include <algorithm>

#include "schema/registry.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "systems/actions/frames.hpp"

namespace riposte::detail {
namespace {

void refuse_action(Sim& sim, const Call& call, Ref what, Reason reason) {
  sim.emit(
      {.type = EventType::action_refused, .reason = reason, .unit = call.unit.id(), .what = what, .rule = call.where});
}

struct PlayChoice {
  ActionId action;
  SymbolId name;
  std::int32_t frame = 0;
  Expr speed;

  void describe(Form& f) {
    const bool by_id = f.may("action", action, "Plays this action, known or not, in place of the one under way.");
    const bool by_name = f.may("name", name, "Plays the best known action of this name that can cancel the frame.");
    f.may("startFrame", Bounded{frame, 0, most_frames},
          "Where it starts; 0 is the first frame, or as the cancel says.");
    f.may("speed", speed, "Frames a tick, read once, in place of the action's own.");
    if (by_id == by_name) f.error("PlayAction needs either 'action' or 'name'");
    if (by_name) f.rules().shared<ActionTables>().name_mentions.push_back({name, f.where("name")});
    if (frame != 0)
      f.rules().shared<ActionTables>().start_frames.push_back({action, name, frame, f.where("startFrame")});
  }

  [[nodiscard]] Played play(Sim& sim, const Call& call) const {
    const Context& context = call.context;
    // A unit that is made to play something by another has that one as its target.
    const UnitId target = context.target == call.unit.id() ? context.self : context.target;
    const PlayRequest request{action,
                              target == call.unit.id() ? UnitId{} : target,
                              evaluate(sim, speed, call),
                              context.level,
                              std::max(frame, 1),
                              context.origin};
    if (action) return play_action(sim, call.unit, request);
    Candidate candidate = choose_by_name(sim, call.unit, name);
    if (!candidate || action_suspended(sim.rules, call.unit)) {
      refuse_action(sim, call, name, Reason::busy);
      return {{Reason::busy}};
    }
    if (frame != 0) candidate.frame = frame;
    return begin_candidate(sim, call.unit, candidate, {}, request);
  }
};

struct PlayEffect : PlayChoice {
  Expr unit;
  void describe(Form& f) {
    f.about("Starts an action, whose target is this effect's. In a tree it waits for the action.");
    PlayChoice::describe(f);
    f.may("unit", Formula{unit}, "Who plays it. By default, `self`.");
  }
};

void run_play_effect(Sim& sim, const Call& call, const PlayEffect& def) {
  const UnitId player = def.unit.given ? to_unit(evaluate(sim, def.unit, call)) : call.context.self;
  deliver(
      sim, player, call,
      [](Sim& s, const Call& landed, const void* choice) {
        (void)static_cast<const PlayEffect*>(choice)->play(s, landed);
      },
      &def);
}

struct PlayLeaf : PlayChoice {
  enum class Until : std::uint8_t { end, release, start };
  struct Memory {
    PlayId id;
    constexpr void fields(FieldRows& f) { f("playing", id); }
  };
  Until until = Until::end;
  Expr unit;
  Expr target;

  void describe(Form& f) {
    f.about(
        "Plays an action on the caster and waits. It fails if the action is refused or cut short, and halting it stops "
        "the action.");
    PlayChoice::describe(f);
    f.choice("until", until, {"end", "release", "start"}, "When it succeeds. The action plays on afterwards.");
    f.may("target", Formula{target}, "The action's target. By default, the cast's.");
    f.may("unit", Formula{unit}, "Has another unit play it. The leaf then succeeds at once, like any effect.");
  }

  Status tick(Sim& sim, const Call& call, Memory& memory, bool starting) const {
    if (starting) {
      Call aimed = call;
      if (target.given) aimed.context.target = to_unit(evaluate(sim, target, call));
      if (const UnitId player = unit.given ? to_unit(evaluate(sim, unit, call)) : call.unit.id();
          player != call.unit.id()) {
        deliver(
            sim, player, aimed,
            [](Sim& s, const Call& landed, const void* leaf) {
              (void)static_cast<const PlayLeaf*>(leaf)->play(s, landed);
            },
            this);
        return Status::success;
      }
      memory.id = play(sim, aimed).id;
      if (memory.id != 0 && until == Until::start) return Status::success;
    }
    const ActionProgress progress = follow_action(sim, call.unit, memory.id);
    if (progress.finished || (until == Until::release && progress.released)) return Status::success;
    return progress.running ? Status::running : Status::failure;
  }

  static void halt(Sim& sim, const Call& call, Memory& memory) {
    stop_action(sim, call.unit, memory.id, Reason::interrupted);
  }
};

struct StopActionDef {
  SymbolId name;
  void describe(Form& f) {
    f.about("Interrupts the target's action.");
    if (f.may("name", name, "Only an action of this name."))
      f.rules().shared<ActionTables>().name_mentions.push_back({name, f.where("name")});
  }
};

void run_stop_action(Sim& sim, const Call& call, const StopActionDef& def) {
  const ActionDef* action = action_of(sim.rules, call.unit);
  if (action == nullptr || (def.name && def.name != action->shared_name)) return;
  end_action(sim, call.unit, Reason::interrupted, action->fallback, call.context.by);
}

struct HitStopDef {
  Time time;
  void describe(Form& f) {
    f.about("Halts the target's action and commands. It does not add to a hit stop under way.");
    f.need("time", Duration{time}, "For how long.");
  }
};

void run_hit_stop(Sim& sim, const Call& call, const HitStopDef& def) {
  halt_unit(sim, call.unit, evaluate(sim, def.time, call), call.context.by);
}

template <bool Learns>
struct LearnDef {
  ActionId action;
  void describe(Form& f) {
    f.about(Learns ? "Makes an action a candidate for the target, whose type must have `actions`."
                   : "Takes an action from the target's candidates. If it is under way, it plays on.");
    if (f.need("action", action, "The action.") && Learns) f.rules().shared<ActionTables>().learnable.push_back(action);
  }
  static void run(Sim& sim, const Call& call, const LearnDef& def) {
    if (KnownAction* known = call.unit.writable(known_action(call.unit, def.action))) {
      known->known = Learns ? 1 : 0;
    } else if (Learns) {
      refuse_action(sim, call, def.action, Reason::not_owned);
    }
  }
};

struct SwapCommandsDef {
  ActionId action;
  ActionId with;
  void describe(Form& f) {
    f.about("Exchanges the commands of two of the target's actions. Those inside a `<Cancel>` stay where they are.");
    f.need("action", action, "One action.");
    f.need("with", with, "The other.");
  }
};

void run_swap_commands(Sim& sim, const Call& call, const SwapCommandsDef& def) {
  KnownAction* one = call.unit.writable(known_action(call.unit, def.action));
  KnownAction* other = call.unit.writable(known_action(call.unit, def.with));
  if (one == nullptr || other == nullptr) {
    refuse_action(sim, call, one == nullptr ? def.action : def.with, Reason::not_owned);
    return;
  }
  const ActionId ones = one->commands ? one->commands : def.action;
  const ActionId others = other->commands ? other->commands : def.with;
  one->commands = others == def.action ? ActionId{} : others;
  other->commands = ones == def.with ? ActionId{} : ones;
}

template <CancelSwitch::Setting To>
struct TagSwitchDef {
  SymbolId tag;
  Time time;
  void describe(Form& f) {
    f.about(To == CancelSwitch::Setting::open
                ? "Opens a cancel tag on the target: on the frames for which its action declares it, or else on all."
                : "Closes a cancel tag on the target.");
    f.may("time", Duration{time},
          "On its local clock, or until its action is cut short. By default, while the action lasts.");
    if (!f.need("tag", tag, "The tag.")) return;
    ActionTables& tables = f.rules().shared<ActionTables>();
    if (!listed(tables.switched_tags, tag)) tables.switched_tags.push_back(tag);
    tables.tag_mentions.push_back({tag, f.where("tag")});
  }
  static void run(Sim& sim, const Call& call, const TagSwitchDef& def) {
    CancelSwitch* found = call.unit.writable(tag_switch(sim.rules, call.unit, def.tag));
    if (found == nullptr) return;
    *found = {To, def.time.given ? local_time(call.unit, action_start(sim, call.unit)) + evaluate(sim, def.time, call)
                                 : never};
  }
};

template <CancelSwitch::Setting To>
struct RouteSwitchDef {
  SymbolId route;
  void describe(Form& f) {
    f.about(To == CancelSwitch::Setting::open ? "Opens the target's cancels of a route, for good."
                                              : "Closes the target's cancels of a route, for good.");
    if (f.need("route", route, "The `route` of one or more cancels.")) {
      f.rules().shared<ActionTables>().route_mentions.push_back({route, f.where("route")});
    }
  }
  static void run(Sim& sim, const Call& call, const RouteSwitchDef& def) {
    if (CancelSwitch* found = call.unit.writable(route_switch(sim.rules, call.unit, def.route))) *found = {To, never};
  }
};

template <class Def>
void install_action_effect(Registry& registry, std::string_view element) {
  registry.effect<Def, &Def::run>(element, Traits::none);
}

}  // namespace

void install_action_effects(Registry& registry) {
  using Setting = CancelSwitch::Setting;
  registry.effect<PlayEffect, run_play_effect>("PlayAction", Traits::none, Reach::here);
  registry.leaf<PlayLeaf>("PlayAction");
  registry.effect<StopActionDef, run_stop_action>("StopAction", Traits::none);
  registry.effect<HitStopDef, run_hit_stop>("HitStop", Traits::none);
  registry.effect<SwapCommandsDef, run_swap_commands>("SwapCommands", Traits::none);
  install_action_effect<LearnDef<true>>(registry, "LearnAction");
  install_action_effect<LearnDef<false>>(registry, "ForgetAction");
  install_action_effect<TagSwitchDef<Setting::open>>(registry, "OpenTag");
  install_action_effect<TagSwitchDef<Setting::closed>>(registry, "CloseTag");
  install_action_effect<RouteSwitchDef<Setting::open>>(registry, "UnlockRoute");
  install_action_effect<RouteSwitchDef<Setting::closed>>(registry, "LockRoute");
}

}  // namespace riposte::detail
