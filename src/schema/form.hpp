#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "schema/effect.hpp"
#include "schema/time.hpp"

namespace riposte::detail {

struct HitFlags;

class Registry;

/// Elements that may stand in for one another.
enum class Group : std::uint8_t {
  effect,  ///< effects and orders
  node,    ///< tree nodes, leaves, and effects as leaves
};

enum class ValueType : std::uint8_t {
  text,
  boolean,
  integer,
  number,
  expression,
  formula,
  script,
  time,
  choice,
  name,
  names
};

struct AttributeSpec {
  std::string_view name;
  std::string_view doc;
  bool required = false;
  ValueType type = ValueType::text;
  Kind kind = Kind::none;                       ///< for `name` and `names`
  std::span<const std::string_view> choices{};  ///< for `choice`
  std::string fallback{};                       ///< the default as a designer would write it, or empty
  bool of_format_2 = false;  ///< for the schema: this repeats an attribute, with its default in format 2
};

/// Wrappers that say how to read an attribute, where its C++ type is not enough.
struct Formula {
  Expr& into;
};  ///< a condition or a unit: braces are optional
struct Script {
  Expr& into;
};  ///< see `Syntax::script`
struct Duration {
  Time& into;
};  ///< never zero
struct Bounded {
  std::int32_t& into;
  std::int32_t least;
  std::int32_t most;
};

/// One element, as its `describe` function sees it. That function is the element's only description: the loader runs
/// it over XML to fill a struct, and the schema runs it over a recorder. So it must name every attribute and child on
/// every run, whatever the values. An absent attribute leaves the struct's default. A bad one is reported and counts as
/// absent. When `describe` returns, the attributes and children that it did not name are reported as unknown.
///
/// All names are declared before anything is described, but other definitions may not be filled in yet: look at them
/// in a `Registry::finish` step, or through `later`.
///
///     void describe(Form& f) {
///       f.about("Applies a buff.");
///       f.need("buff", buff, "The buff.");
///       f.may("duration", Duration{duration}, "Overrides the buff's own.");
///       f.each("Modifier", [&](Form& child) { modifiers.emplace_back().describe(child); });
///     }
class Form {
 public:
  using Body = std::function<void(Form&)>;

  /// Both return whether a good value was read. See `read` for the types.
  template <class T>
  bool need(std::string_view name, T&& into, std::string_view doc) {
    return read({name, doc, true}, into);
  }
  template <class T>
  bool may(std::string_view name, T&& into, std::string_view doc) {
    return read({name, doc, false}, into);
  }
  /// `words` are the enumerators' spellings in order, from 0.
  template <class Enum>
  bool choice(std::string_view name, Enum& into, std::initializer_list<std::string_view> words, std::string_view doc,
              bool required = false) {
    auto index = static_cast<std::size_t>(into);
    const bool found =
        read_choice({name, doc, required, ValueType::choice, Kind::none, {words.begin(), words.size()}}, index);
    into = static_cast<Enum>(index);
    return found;
  }
  /// `may` for an attribute whose default depends on `format`. The schema shows both defaults.
  template <class T>
  bool may_by_format(std::string_view name, T& into, std::type_identity_t<T> in_format_1,
                     std::type_identity_t<T> in_format_2, std::string_view doc) {
    into = format() == 1 ? in_format_1 : in_format_2;
    const bool found = may(name, into, doc);
    if (!reading()) read({.name = name, .of_format_2 = true}, in_format_2);
    return found;
  }
  /// The same for `choice`.
  template <class Enum>
  bool choice_by_format(std::string_view name, Enum& into, std::initializer_list<std::string_view> words,
                        Enum in_format_1, Enum in_format_2, std::string_view doc) {
    into = format() == 1 ? in_format_1 : in_format_2;
    const bool found = choice(name, into, words, doc);
    const std::string_view word = words.begin()[static_cast<std::size_t>(in_format_2)];
    if (!reading()) attribute({.name = name, .fallback = std::string(word), .of_format_2 = true});
    return found;
  }
  /// Reads the children that are effects or orders, in order. Other children may stand among them.
  void effects(EffectList& into);
  /// Reads each child called `element` as a list of effects, such as `<OnEnd>`.
  void effects(std::string_view element, EffectList& into, std::string_view doc);
  /// Reads this element as the effect `type`, with its `target`. For `group` bodies.
  [[nodiscard]] Effect effect(const EffectType& type);

  virtual void about(std::string_view doc) = 0;
  /// The attribute's text without the space around it. The schema's recording form always returns nothing.
  virtual std::optional<std::string_view> attribute(const AttributeSpec& spec) = 0;
  /// Takes all attributes not named so far, for elements with open-ended ones such as SubTree.
  virtual void other_attributes(const std::function<void(std::string_view name, std::string_view text)>& body) = 0;
  /// Runs `body` on each child of that name, in order. The recorder runs it once. An element may nest in itself: the
  /// recorder does not descend into a name that it is already inside.
  virtual void each(std::string_view element, const Body& body) = 0;
  /// The same, but a second child of that name is an error. One in an extending definition is read after its parent's.
  virtual void one(std::string_view element, const Body& body) = 0;
  /// Runs `body` on each child that the registry has in the group, in order. The recorder only notes the group.
  virtual void group(Group group, const Body& body) = 0;
  /// Runs `body` on the element that defines `definition`, under this form's scope, as SubTree needs. Reports a cycle,
  /// and too much expansion. The same problem is reported once, however often an element is read.
  virtual void expand(Ref definition, const Body& body) = 0;
  /// Runs `check` once all definitions are described without error. It may keep pointers only to what will not move.
  virtual void later(std::function<void(RuleSet&)> check) = 0;

  /// False for the recorder, which ignores errors and whose `rules` are empty.
  [[nodiscard]] virtual bool reading() const = 0;
  /// 1 or 2: the format whose defaults apply to this element. For a definition it is that of the file in which its
  /// farthest ancestor is written, and for any other element that of its own file. A file of trees has no format, and
  /// takes that of the element that uses it. The recorder gives 1.
  [[nodiscard]] virtual int format() const = 0;
  [[nodiscard]] virtual std::string_view element() const = 0;
  /// Of the attribute if it is there, and otherwise of the element.
  [[nodiscard]] virtual Where where(std::string_view attribute = {}) const = 0;
  [[nodiscard]] virtual RuleSet& rules() const = 0;
  void error(std::string message, std::string_view attribute = {}) const;
  void warn(std::string message, std::string_view attribute = {}) const;

  /// Names for the expressions read from here on. Children start with their parent's.
  Scope* scope = nullptr;

 protected:
  ~Form() = default;
  /// Called for each `error`, even one that repeats an earlier message.
  virtual void count_error() const {}
  /// True when a file could not be read. Unknown names are then not reported, since that file may define them.
  [[nodiscard]] virtual bool names_missing() const { return false; }

 private:
  /// Reads through `parser`, which takes the text and a string for its complaint, and gives an optional value.
  template <class T, class Parser>
  bool parse(AttributeSpec& spec, ValueType type, T& into, Parser parser);
  bool read_expression(AttributeSpec& spec, ValueType type, Syntax syntax, Expr& into);
  bool read_time(AttributeSpec& spec, bool nonzero, Time& into);
  Ref resolve(const AttributeSpec& spec, std::string_view name);
  bool read(AttributeSpec spec, bool& into);
  bool read(AttributeSpec spec, std::int32_t& into);
  bool read(AttributeSpec spec, Bounded into);
  bool read(AttributeSpec spec, Number& into);
  bool read(AttributeSpec spec, std::string& into);
  bool read(AttributeSpec spec, Expr& into);
  bool read(AttributeSpec spec, Formula into);
  bool read(AttributeSpec spec, Script into);
  bool read(AttributeSpec spec, Time& into);
  bool read(AttributeSpec spec, Duration into);
  /// A literal time; as `Ticks` it is rounded up.
  bool read(AttributeSpec spec, Ticks& into);
  bool read(AttributeSpec spec, ExactTicks& into);
  bool read(AttributeSpec spec, FlagSet& into);
  bool read(AttributeSpec spec, HitFlags& into);
  bool read(AttributeSpec spec, std::vector<std::string>& into);
  /// A symbol is created by being named; any other name must be declared.
  template <Kind K>
  bool read(const AttributeSpec& spec, Id<K>& into) {
    return read_name(spec, K, into.value);
  }
  template <Kind K>
  bool read(AttributeSpec spec, std::vector<Id<K>>& into) {
    std::vector<std::uint16_t> values;
    if (!read_names(std::move(spec), K, values)) return false;
    into.clear();
    for (const std::uint16_t value : values) into.push_back({value});
    return true;
  }
  bool read_name(AttributeSpec spec, Kind kind, std::uint16_t& into);
  bool read_names(AttributeSpec spec, Kind kind, std::vector<std::uint16_t>& into);
  bool read_choice(AttributeSpec spec, std::size_t& into);
};

}  // namespace riposte::detail
