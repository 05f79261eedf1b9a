#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "riposte/event.hpp"
#include "riposte/fields.hpp"
#include "riposte/input.hpp"
#include "riposte/unit.hpp"

namespace riposte {

namespace detail {
struct Call;
struct HostUse;
class TreeChildren;
/// For a node that has nothing to undo.
struct NoHalt {
  void operator()(const auto& /*call*/, auto& /*memory*/) const {}
};
}  // namespace detail

/// What a tree node answers for one tick. A leaf is never `skipped`, unless by `_skipIf` or `_while`.
enum class NodeStatus : std::uint8_t { success, failure, running, skipped };

/// What the host's code sees of the step that calls it. It lasts for that call.
///
/// That code is part of the simulation: it must not throw, must give the same result on every peer, and must keep all
/// that it remembers in its memory struct. `SyncTest` finds code that does not.
class HostCall {
 public:
  /// The tick being run.
  [[nodiscard]] Tick tick() const;
  /// The caster, or the holder of the buff or state.
  [[nodiscard]] UnitId self() const;
  /// The unit that an effect has reached, or a node's cast target.
  [[nodiscard]] UnitId target() const;
  /// Who applied the buff or began the effect.
  [[nodiscard]] UnitId source() const;
  /// Empty for a unit that is gone. Units other than the one acting appear as they stood when the pass began.
  [[nodiscard]] std::optional<UnitView> unit(UnitId unit) const;

  /// The element's parameters, by their place in the list that was registered. Zero for another type or place.
  [[nodiscard]] Number number(std::size_t parameter) const;
  [[nodiscard]] Ticks time(std::size_t parameter) const;
  [[nodiscard]] Ref definition(std::size_t parameter) const;

  /// Gives a unit any input: at once if it is the one acting, and otherwise in Resolve. An order given so counts as the
  /// rules' own. `InputType::run_effects` reaches the whole effect vocabulary.
  void give(const Input& input) const;

  /// For a control node or a decorator: its children, from 0. Any other element has none.
  [[nodiscard]] std::size_t child_count() const;
  /// Starts the child, or goes on with it. After `running`, do not tick that child again until the next call. It fails
  /// for a child that does not exist, and during a halt.
  [[nodiscard]] NodeStatus tick_child(std::size_t child) const;
  /// Stops the child if it is running. Those that still run when their parent ends or is halted are stopped for it.
  void halt_child(std::size_t child) const;

 private:
  friend struct detail::HostUse;
  HostCall(detail::Sim& sim, const detail::Call& call, const detail::HostUse* use, detail::TreeChildren* children)
      : sim_(sim), call_(call), use_(use), children_(children) {}
  detail::Sim& sim_;
  const detail::Call& call_;
  const detail::HostUse* use_;
  detail::TreeChildren* children_;
};

/// An attribute of a host's element.
struct Parameter {
  enum class Type : std::uint8_t { number, time, definition };
  std::string name;
  Type type = Type::number;  ///< a number or a time may be an expression
  Kind kind = Kind::none;    ///< of a definition; `Kind::symbol` takes any word
  bool required = true;
};

/// Why a behaviour is called. They are the moments of a `<State>`'s `<OnActivated>`, `<OnEnter>` and the rest.
enum class StateHook : std::uint8_t { activated, entered, update, exited, deactivated, removed };

/// For host code that remembers nothing.
struct NoMemory {
  void fields(Fields& /*f*/) {}
};

/// The host's own elements, given to a load through `LoadOptions`. A name that is taken fails the load.
///
/// `Memory` is a struct of integers and this library's value types, with no padding and with a `fields` function (see
/// `Fields`). It lives in the unit's block, so it rolls back, and it starts as zeroes.
class Extensions {
 public:
  /// `run(const HostCall&, Memory&)` runs when the effect reaches a living unit. Each unit has one `Memory` for it.
  template <class Memory = NoMemory, class Run>
  void effect(std::string name, std::vector<Parameter> parameters, Run run) {
    add<Memory>(Role::effect, std::move(name), std::move(parameters)).run = [run](const HostCall& call, void* memory,
                                                                                  int) {
      run(call, *static_cast<Memory*>(memory));
      return NodeStatus::success;
    };
  }

  /// A tree leaf. `tick(const HostCall&, Memory&)` returns a `NodeStatus`, and is called each tick while it is running.
  /// `halt`, with the same arguments, is called if it is stopped while running. Its memory is zeroed for each start.
  template <class Memory = NoMemory, class OnTick, class OnHalt = detail::NoHalt>
  void node(std::string name, std::vector<Parameter> parameters, OnTick tick, OnHalt halt = {}) {
    add_node<Memory>(Role::node, std::move(name), std::move(parameters), tick, halt);
  }

  /// A node with one child or more, and one with exactly one. They are as a leaf, and run their children through
  /// `HostCall::tick_child`.
  template <class Memory = NoMemory, class OnTick, class OnHalt = detail::NoHalt>
  void control(std::string name, std::vector<Parameter> parameters, OnTick tick, OnHalt halt = {}) {
    add_node<Memory>(Role::control, std::move(name), std::move(parameters), tick, halt);
  }
  template <class Memory = NoMemory, class OnTick, class OnHalt = detail::NoHalt>
  void decorator(std::string name, std::vector<Parameter> parameters, OnTick tick, OnHalt halt = {}) {
    add_node<Memory>(Role::decorator, std::move(name), std::move(parameters), tick, halt);
  }

  /// `run(const HostCall&, StateHook, Memory&)` follows the entries of each `<State behaviour="name">`. Each unit has
  /// one `Memory` for it.
  template <class Memory = NoMemory, class Run>
  void behaviour(std::string name, Run run) {
    add<Memory>(Role::behaviour, std::move(name), {}).run = [run](const HostCall& call, void* memory, int hook) {
      run(call, static_cast<StateHook>(hook), *static_cast<Memory*>(memory));
      return NodeStatus::success;
    };
  }

  /// The text of a file that declares these elements, for the command's `--elements`.
  [[nodiscard]] std::string declarations() const;

 private:
  friend struct detail::HostUse;
  enum class Role : std::uint8_t { effect, node, behaviour, control, decorator };
  struct Element {
    Role role{};
    std::string name;
    std::vector<Parameter> parameters;
    std::size_t memory_size = 0;
    std::function<void(Fields&, void*)> fields{};
    std::function<NodeStatus(const HostCall&, void*, int)> run{};
    std::function<void(const HostCall&, void*)> halt{};
  };

  template <class Memory>
  Element& add(Role role, std::string name, std::vector<Parameter> parameters) {
    static_assert(std::is_empty_v<Memory> || std::has_unique_object_representations_v<Memory>,
                  "Memory must be plain integers with no padding");
    static_assert(alignof(Memory) <= 8);
    return elements_.emplace_back(Element{role, std::move(name), std::move(parameters),
                                          std::is_empty_v<Memory> ? 0 : sizeof(Memory),
                                          [](Fields& f, void* memory) { static_cast<Memory*>(memory)->fields(f); }});
  }
  template <class Memory, class OnTick, class OnHalt>
  void add_node(Role role, std::string name, std::vector<Parameter> parameters, OnTick tick, OnHalt halt) {
    Element& element = add<Memory>(role, std::move(name), std::move(parameters));
    element.run = [tick](const HostCall& call, void* memory, int) { return tick(call, *static_cast<Memory*>(memory)); };
    element.halt = [halt](const HostCall& call, void* memory) { halt(call, *static_cast<Memory*>(memory)); };
  }

  std::vector<Element> elements_;
};

}  // namespace riposte
