#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "riposte/extensions.hpp"
#include "schema/time.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

class Form;

/// One use of a host's element in a rules file.
struct HostUse {
  using Element = Extensions::Element;
  using Role = Extensions::Role;
  struct Argument {
    Expr number;
    Time time;
    Ref definition;
  };

  std::shared_ptr<const Element> element;
  std::size_t offset = 0;  ///< of an effect's or a behaviour's memory, in the unit's part for the host
  std::vector<Argument> arguments{};

  void describe(Form& f);
  /// For an effect or a behaviour of `call.unit`.
  void run_on_unit(Sim& sim, const Call& call, StateHook hook = {}) const;
  [[nodiscard]] HostCall call(Sim& sim, const Call& with, TreeChildren* children = nullptr) const {
    return {sim, with, this, children};
  }
  [[nodiscard]] bool is_tree_node() const { return element->role != Role::effect && element->role != Role::behaviour; }
  static const std::vector<Element>& elements_of(const Extensions& extensions) { return extensions.elements_; }
  /// Adds an element whose memory is known only at run time, as the C API's is.
  static void add(Extensions& extensions, Element element) { extensions.elements_.push_back(std::move(element)); }
};

/// All that the host registered, in order.
struct HostElements {
  std::vector<HostUse> uses;
  std::size_t unit_bytes = 0;
};

/// Empty unless the name is one that a host may not take, or that an earlier element has.
[[nodiscard]] std::string host_name_problem(const HostUse::Element& element, std::span<const HostUse::Element> earlier);

/// Returns what is wrong with the extensions, which may be null.
std::vector<std::string> install_host(Registry& registry, const Extensions* extensions);

}  // namespace riposte::detail
