#pragma once

// For tests that use the C API alone.

#include <gtest/gtest.h>

#include <cstdint>
#include <stdexcept>
#include <string>

#include "riposte/riposte.h"

namespace riposte::test {

inline void must(riposte_status status) {
  if (status != RIPOSTE_OK) throw std::runtime_error(riposte_last_error());
}

/// Calls a function of the C API whose last parameter takes the answer.
template <class View, class Function, class... Arguments>
View ask(Function function, Arguments... arguments) {
  View view{};
  if constexpr (requires { view.size; }) view.size = sizeof view;
  must(function(arguments..., &view));
  return view;
}

/// Rules, and an empty world of them.
class CWorld : public testing::Test {
 protected:
  void load(const std::string& body, riposte_load_options options = {}) {
    options.size = sizeof options;
    const std::string xml = "<Riposte format='2' tickRate='30'>" + body + "</Riposte>";
    must(riposte_rules_parse(xml.data(), xml.size(), RIPOSTE_SOURCE_DIR "/test.xml", &options, &rules));
    must(riposte_world_create(rules, nullptr, &world));
  }
  void TearDown() override {
    riposte_world_destroy(world);
    riposte_rules_destroy(rules);
  }
  [[nodiscard]] riposte_ref find(riposte_kind kind, const std::string& name) const {
    return ask<riposte_ref>(riposte_rules_find, rules, kind, name.c_str());
  }
  riposte_unit_id spawn(const std::string& type) {
    const riposte_spawn wanted{sizeof wanted, find(RIPOSTE_KIND_UNIT_TYPE, type), 1};
    return ask<riposte_unit_id>(riposte_world_spawn, world, &wanted);
  }
  void apply(riposte_input_type type, riposte_unit_id unit, riposte_ref what = {}, std::int32_t index = 0) {
    const riposte_input input{sizeof input, type, unit, what, 0, index};
    must(riposte_world_apply(world, &input, nullptr));
  }

  riposte_rules* rules = nullptr;
  riposte_world* world = nullptr;
};

}  // namespace riposte::test
