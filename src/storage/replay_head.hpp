#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "riposte/extensions.hpp"
#include "storage/chunks.hpp"
#include "storage/stored_state.hpp"

namespace riposte::detail {

/// What a replay or a saved world says before its first state.
struct ReplayHead : FileHeader {
  std::string rules_path;
  std::vector<std::string> unit_names;  ///< of the scenario's units
  WorldOptions options;                 ///< its capacities
  Tick first;
  // Format 1 has none of the rest.
  bool had_terrain = false;
  std::string extensions;                                    ///< what the host's elements declared; empty for none
  std::vector<std::pair<std::string, std::string>> sources;  ///< as in `RuleSet`
  std::string scenario;                                      ///< likewise
  Numbering numbering;

  static ReplayHead of(const World& world, std::string_view rules_path);
  /// Both leave out the file's header.
  void write(ByteWriter& out) const;
  void read(ByteReader& in, std::uint32_t as_format);

  /// The rules that it carries. Without the host's extensions, elements that do nothing take their place.
  [[nodiscard]] LoadResult load_rules(const Extensions* host) const;
  [[nodiscard]] Renumbering renumbering(const Rules& rules) const;
  /// Empty when these are the rules that it was made with. Otherwise it names what differs, as far as that is known.
  [[nodiscard]] Fault mismatch(const Rules& rules) const;
};

/// Why the rules that a file carries did not load.
[[nodiscard]] Fault unloadable_rules(const LoadResult& loaded);
/// A unit's id in the scenario, or "#" and its row.
[[nodiscard]] std::string unit_name(std::span<const std::string> scenario_names, UnitId unit);

}  // namespace riposte::detail
