#pragma once

// What the loader reads itself, described here so that the schema has it too.

#include <cstdint>
#include <string>

#include "riposte/ids.hpp"

namespace riposte::detail {

class Form;

/// `<Riposte>`
struct RulesHeader {
  std::int32_t tick_rate = 60;
  bool has_tick_rate = false;
  void describe(Form& f);
};

/// `<root>`
struct TreesHeader {
  std::string main_tree;
  void describe(Form& f);
};

/// `<Include>`, and `<include>` in a file of trees.
struct IncludeLine {
  std::string path;
  void describe(Form& f);
};

/// What every definition starts with.
struct DefinitionHeader {
  std::string id;
  std::string extends;
  void describe(Form& f, Kind kind);
};

}  // namespace riposte::detail
