#pragma once

#include <cstdint>
#include <vector>

#include "schema/definitions.hpp"

namespace riposte::detail {

/// What can change an expression's value, from least to most.
enum class Varies : std::uint8_t { by_level, by_own_attributes, freely };
[[nodiscard]] Varies variation_of(const Expr& expression);

/// An `<Attribute>`, whose value is derived, or a `<Resource>`, whose value is stored.
struct AttributeDef : Definition {
  enum class Combine : std::uint8_t { sum, complement };
  enum class Keep : std::uint8_t { ratio, amount };

  bool resource = false;
  Expr initial;  ///< an attribute's default base, or what a resource starts at
  Expr min;
  Expr max;
  Combine combine = Combine::sum;
  Keep keep = Keep::ratio;
  Expr regen;  ///< a second's worth
  bool regen_heals = false;
  bool persist = false;

  // Derived.
  bool watched = false;       ///< a resource that some attribute or bound reads
  bool regen_varies = false;  ///< so a rate of zero may not last
  std::int32_t gauge = -1;    ///< its index among the `Gauge`s, if it regenerates or its maximum can change

  void describe(Form& f);
};

/// A unit type's `<Base>` values.
struct Bases {
  struct Base {
    AttributeId attribute;
    Expr value;
    Where where;
  };
  /// An attribute or resource, with its base for this type.
  struct Step {
    AttributeId id;
    const AttributeDef* def;
    const Expr* base;
    Where where;
    /// An attribute that reads nothing: its base and bounds are constants, and no modifier of it is live.
    bool constant = false;
    Number unmodified{};  ///< the value of such an attribute with no modifiers
  };
  std::vector<Base> given;

  // Derived.
  std::vector<Step> steps;        ///< every attribute and resource, by its index
  std::vector<Step> formulas;     ///< those that are not constant, each after those that it reads
  std::uint64_t in_formulas = 0;  ///< `bit_of` each of those, and of all that they read
  std::uint64_t not_zero = 0;     ///< `bit_of` each constant one that is not 0 with no modifiers
  bool varies_freely = false;     ///< a formula can change with no notice, so it is read on every tick
  std::size_t gauges = 0;         ///< it does without the last ones, if their resources can only ever be 0

  void describe(Form& f);
};

struct AttributeTables {
  std::vector<const AttributeDef*> regenerating;
};

/// The built-in attributes, the elements, and the order in which each unit type computes its values.
void install_attribute_rules(Registry& registry);

/// Refuses a percentage that is written for a `combine="complement"` attribute. `name` is the XML attribute.
void check_share(Form& f, AttributeId attribute, const Expr& value, std::string_view name);

/// A unit type's base for an attribute; empty when it is computed.
[[nodiscard]] std::optional<Number> constant_base(const UnitTypeDef& type, AttributeId attribute);

}  // namespace riposte::detail
