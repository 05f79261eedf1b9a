#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/flag_set.hpp"
#include "core/ids.hpp"
#include "riposte/rules.hpp"
#include "schema/slots.hpp"

namespace riposte::detail {

class Registry;

/// What every named thing has. A definition never moves once it is declared.
struct Definition {
  Ref ref;
  std::string name;
  std::uint64_t name_hash = 0;
  Where where;
  FlagSet labels;          ///< what the `flags` of a filter are compared with
  std::uint32_t rank = 0;  ///< its place among the definitions of all kinds, by name in code point order
  bool used = false;       ///< whether any attribute or expression names it
  bool hidden = false;     ///< other players are not told of it, nor of the states that it holds
  std::vector<std::shared_ptr<void>> facets;

  /// Whether it is written in the file that was loaded, and not included or built in.
  [[nodiscard]] bool in_loaded_file() const { return where.line != 0 && where.file == 0; }

  /// What another system reads from the same element. See `Registry::facet`.
  template <class Facet>
  [[nodiscard]] Facet& facet() const {
    return *static_cast<Facet*>(facets[Facets::slot<Facet>].get());
  }
};

// clang-format off
template <Kind> struct DefinitionOf { using Type = Definition; };
template <> struct DefinitionOf<Kind::attribute> { using Type = struct AttributeDef; };
template <> struct DefinitionOf<Kind::state> { using Type = struct StateDef; };
template <> struct DefinitionOf<Kind::buff> { using Type = struct BuffDef; };
template <> struct DefinitionOf<Kind::skill> { using Type = struct SkillDef; };
template <> struct DefinitionOf<Kind::unit_type> { using Type = struct UnitTypeDef; };
template <> struct DefinitionOf<Kind::weapon> { using Type = struct WeaponDef; };
template <> struct DefinitionOf<Kind::action> { using Type = struct ActionDef; };
template <> struct DefinitionOf<Kind::tree> { using Type = struct TreeDef; };
template <> struct DefinitionOf<Kind::effects> { using Type = struct EffectsDef; };
template <> struct DefinitionOf<Kind::damage_type> { using Type = struct DamageTypeDef; };
template <> struct DefinitionOf<Kind::projectile> { using Type = struct ProjectileDef; };
template <> struct DefinitionOf<Kind::zone> { using Type = struct ZoneDef; };
template <> struct DefinitionOf<Kind::machine> { using Type = struct MachineDef; };
template <> struct DefinitionOf<Kind::order> { using Type = struct CustomOrderDef; };
// clang-format on

/// "state", "unit type" and so on, for messages.
[[nodiscard]] std::string_view noun_of(Kind kind);

/// A top-level element with its numbers left out, for telling what a reload changes.
struct Outline {
  std::string title;  ///< such as `<Skill id="bolt">`
  std::uint64_t hash = 0;
  Where where;
  std::uint64_t exact = 0;  ///< the hash with the numbers left in
};

/// All definitions of a game. It is written only while loading.
class RuleSet {
 public:
  /// Declares the registry's built-in names, and creates its shared structs.
  explicit RuleSet(std::shared_ptr<const Registry> registry);
  RuleSet(const RuleSet&) = delete;
  RuleSet& operator=(const RuleSet&) = delete;
  ~RuleSet();

  /// The id must not be none.
  template <Kind K>
  const typename DefinitionOf<K>::Type& operator[](Id<K> id) const {
    return static_cast<const typename DefinitionOf<K>::Type&>(at(Ref{K, id.value}));
  }
  template <Kind K>
  [[nodiscard]] typename DefinitionOf<K>::Type& edit(Id<K> id) {
    return static_cast<typename DefinitionOf<K>::Type&>(at(Ref{K, id.value}));
  }
  [[nodiscard]] Definition& at(Ref ref) const {
    assert(holds(ref));
    return *definitions_[static_cast<std::size_t>(ref.kind)][ref.value - 1U];
  }
  [[nodiscard]] bool holds(Ref ref) const { return ref.value != 0 && ref.value <= count(ref.kind); }
  [[nodiscard]] std::size_t count(Kind kind) const {
    return static_cast<std::size_t>(kind) < kind_count ? definitions_[static_cast<std::size_t>(kind)].size() : 0;
  }
  /// For loops at load and in tools; it allocates.
  template <class IdType>
  [[nodiscard]] std::vector<IdType> all() const {
    std::vector<IdType> ids(count(IdType::kind));
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i].value = static_cast<std::uint16_t>(i + 1);
    return ids;
  }
  [[nodiscard]] Ref find(Kind kind, std::string_view name) const;
  /// Empty for none.
  [[nodiscard]] std::string_view name(Ref ref) const { return holds(ref) ? std::string_view(at(ref).name) : ""; }
  /// Appends every name of a kind, as a "did you mean" needs them.
  void list_names(Kind kind, std::vector<std::string_view>& into) const {
    for (std::size_t value = 1; value <= count(kind); ++value)
      into.push_back(name({kind, static_cast<std::uint16_t>(value)}));
  }
  /// A system's settings and derived tables. See `Registry::shared`.
  template <class Shared>
  [[nodiscard]] Shared& shared() const {
    return *static_cast<Shared*>(shared_[SharedTables::slot<Shared>].get());
  }
  [[nodiscard]] void* shared_at(std::size_t slot) const { return shared_[slot].get(); }
  [[nodiscard]] const Registry& registry() const { return *registry_; }

  /// Adds a definition with its facets, made by the type registered for `element`. None when the kind is full.
  /// The name must be new.
  Ref declare(Kind kind, std::string_view name, Where where, std::string_view element = {});
  /// Frees a definition's name, by giving it one that nothing else has.
  void rename(Ref definition, std::string name);
  /// Finds a name and marks it used; creates it if it is a symbol. For none, `error` says why, with "did you mean".
  Ref use(Kind kind, std::string_view name, std::string& error);
  void error(Where where, std::string message);
  void warn(Where where, std::string message);
  [[nodiscard]] bool failed() const { return failed_; }
  /// Ranks the definitions, and runs the registry's finishing steps until one fails.
  void finish();

  std::int32_t tick_rate = 60;
  std::uint64_t hash = 0;
  std::vector<FlagId> hit_flags;        ///< what each bit of a `HitFlags` stands for
  std::size_t most_values_end = 0;      ///< the greatest `Layout::values_end`
  std::vector<Outline> outlines;        ///< sorted by title
  std::vector<std::string> files;       ///< indexed by `Where::file`; the first is the one that was loaded
  std::vector<Diagnostic> diagnostics;  ///< without repeats
  /// The path and bytes of each file, the first one first. A `LoadOptions::read_file` that serves them loads these
  /// rules.
  std::vector<std::pair<std::string, std::string>> sources;
  std::string scenario;  ///< the id of the scenario that the first file chooses, or empty
  TreeId main_tree;      ///< when the first file is a `<root>`: the tree to execute

 private:
  struct Index;
  void report(Where where, std::string message, bool warning);
  std::shared_ptr<const Registry> registry_;
  std::array<std::vector<std::shared_ptr<Definition>>, kind_count> definitions_;
  std::array<std::shared_ptr<void>, SharedTables::size> shared_;
  std::unique_ptr<Index> index_;
  bool failed_ = false;
};

}  // namespace riposte::detail
