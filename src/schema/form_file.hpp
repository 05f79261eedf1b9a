#pragma once

// What the loader reads itself, described here so that the schema has it too.

#include <cstdint>
#include <optional>
#include <string>

#include "riposte/ids.hpp"

namespace riposte::detail {

class Form;

/// `<Riposte>`
struct RulesHeader {
  int format = 1;
  std::int32_t tick_rate = 60;
  bool has_tick_rate = false;
  std::string scenario;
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

/// `<Table>`
struct TableLine {
  std::string path;
  std::string of;
  std::string encoding = "UTF-8";
  void describe(Form& f);
};

/// What tells apart the random draws of expressions that have the same text.
enum class Draws : std::uint8_t {
  shared,  ///< their order among all such expressions in the rules
  own,     ///< the name of their definition, and their order in it
};

/// Reads `draws`. Empty when it is not written: each expression then follows the format of the file that it is in.
[[nodiscard]] std::optional<Draws> describe_draws(Form& f);

/// What every definition starts with.
struct DefinitionHeader {
  std::string id;
  std::string extends;
  bool amends = false;
  std::optional<Draws> draws;
  void describe(Form& f, Kind kind);
};

}  // namespace riposte::detail
