#pragma once

// A small rules language of its own, so that these tests cover the loader and no system.

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "schema/expressions/code.hpp"
#include "schema/mentions.hpp"
#include "schema/registry.hpp"
#include "schema/texts.hpp"
#include "xml/load.hpp"

namespace riposte::detail::toy {

struct Say {
  std::string text;
  bool loud = false;
  void describe(Form& f) {
    f.about("Says <text> & more.");
    f.need("text", text, "What it says.");
    f.may_by_format("loud", loud, false, true, "Whether it shouts.");
  }
};

enum class Size : std::uint8_t { small, large };

inline void describe_node(Form& f, std::string& into);

inline void describe_nodes(Form& f, std::string& into) {
  f.group(Group::node, [&](Form& child) { describe_node(child, into); });
}

/// Writes the tree out as "Sequence(Say:a)".
inline void describe_node(Form& f, std::string& into) {
  Expr skip;
  f.may("_skipIf", Formula{skip}, "Skips it.");
  into += f.element();
  if (f.element() == "Say") {
    const Effect say = f.effect(*f.rules().registry().find_effect("Say"));
    into += ":" + say.as<Say>().text + (say.as<Say>().loud ? "! " : " ");
    return;
  }
  into += "(";
  TreeId tree;
  if (f.element() != "SubTree") {
    describe_nodes(f, into);
  } else if (f.need("ID", tree, "The tree.")) {
    f.expand(tree, [&](Form& inner) { describe_nodes(inner, into); });
  }
  into += ")";
}

struct Thing : Definition {
  FlagSet flags;
  std::int32_t count = 1;
  bool shiny = false;
  Size size = Size::small;
  Ticks time;
  BuffId next;
  EffectList on_use;
  std::string tree;

  void describe(Form& f) {
    f.about("A thing.");
    f.may("flags", flags, "Its flags.");
    f.may("count", Bounded{count, 0, 9}, "How many | at most 9.");
    f.may("shiny", shiny, "Whether it shines.");
    f.choice_by_format("size", size, {"small", "large"}, Size::small, Size::large, "How big.");
    f.may("time", time, "How long.");
    f.may("next", next, "The one after it.");
    f.effects("OnUse", on_use, "What it does.");
    f.one("Box", [](Form& box) { describe_box(box); });
    describe_nodes(f, tree);
  }

  static void describe_box(Form& f) {
    f.about("Holds boxes.");
    f.each("Box", [](Form& box) { describe_box(box); });
  }
};

inline std::shared_ptr<const Registry> registry() {
  auto made = std::make_shared<Registry>();
  const auto make = [] { return std::shared_ptr<Definition>(std::make_shared<Thing>()); };
  made->definitions.push_back(
      {"Thing", Kind::buff, make, [](Form& f, Definition& def) { static_cast<Thing&>(def).describe(f); }});
  made->definitions.push_back({"BehaviorTree", Kind::tree, make,
                               [](Form& f, Definition& def) { describe_nodes(f, static_cast<Thing&>(def).tree); }});
  made->shared<Mentions>();
  made->shared<DrawSites>();
  made->shared<Texts>();
  made->name_lists.push_back({"Flags", Kind::flag, FlagSet::capacity, "Declares flags."});
  made->effects.push_back({"Say", Traits::none, Reach::living,
                           [](Form& f) {
                             auto say = std::make_shared<Say>();
                             say->describe(f);
                             return say;
                           },
                           nullptr});
  const auto describe = [](Form& f) {
    std::string tree;
    describe_node(f, tree);
  };
  made->nodes.push_back({"Sequence", NodeType::Shape::control, describe});
  made->nodes.push_back({"SubTree", NodeType::Shape::subtree, describe});
  return made;
}

using Files = std::map<std::string, std::string>;

inline std::string wrapped(const std::string& body) { return "<Riposte format='1'>\n" + body + "\n</Riposte>"; }

/// Loads "main.xml".
struct Loaded {
  explicit Loaded(const Files& files) {
    LoadOptions options;
    options.read_file = [&](const std::string& path) {
      ++reads[path];
      return files.contains(path) ? std::optional(files.at(path)) : std::nullopt;
    };
    rules = load_xml(registry(), "main.xml", {}, options);
    for (const Diagnostic& diagnostic : rules->diagnostics) problems += to_string(diagnostic) + "\n";
  }
  /// The body starts on line 2.
  explicit Loaded(const std::string& body) : Loaded(Files{{"main.xml", wrapped(body)}}) {}

  [[nodiscard]] const Thing& thing(std::string_view name, Kind kind = Kind::buff) const {
    return static_cast<const Thing&>(rules->at(rules->find(kind, name)));
  }

  std::shared_ptr<RuleSet> rules;
  std::string problems;
  std::map<std::string, int> reads;
};

}  // namespace riposte::detail::toy
