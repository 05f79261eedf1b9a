#pragma once

#include <atomic>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "riposte/rules.hpp"
#include "riposte/world.hpp"

namespace riposte::cli {

/// What decides the rows of a sweep, besides the seeds.
struct SweepSettings {
  std::vector<std::string> overrides;  ///< each `place=value`; several values for one place are alternatives
  std::vector<std::string> units;      ///< those of the scenario that get columns of their own
  std::vector<std::string> control;    ///< flags
  std::optional<std::int32_t> ticks;
  std::string scenario;
};

struct SweptMatch {
  std::string row;  ///< without a line end; empty when gameplay was dropped, so that the match does not count
  std::vector<Diagnostic> losses;
};

/// The rules under each combination of overrides. Any number of threads may play at once.
class SweepPlan {
 public:
  /// Prints what is wrong when it gives nothing.
  static std::optional<SweepPlan> load(const std::string& file, const SweepSettings& settings);

  [[nodiscard]] std::size_t variants() const { return variants_.size(); }
  [[nodiscard]] std::string header() const;
  /// The `rules` cell of a variant's rows. It changes with anything that could change them.
  [[nodiscard]] const std::string& stamp(std::size_t variant) const { return variants_[variant].stamp; }
  /// Nothing if `stop` came first.
  [[nodiscard]] std::optional<SweptMatch> play(std::uint64_t seed, std::size_t variant,
                                               const std::atomic<bool>& stop) const;

 private:
  struct Variant {
    Rules rules;
    std::vector<std::string> values;  ///< one for each place
    std::vector<UnitId> units{};
    std::vector<FlagId> control{};  ///< empty to count the states that debuffs hold
    std::string stamp{};
  };
  [[nodiscard]] std::optional<SweptMatch> play(const WorldOptions& options, std::size_t variant,
                                               const std::atomic<bool>& stop) const;
  bool add_variant(const std::string& file, const std::vector<std::string>& values);

  SweepSettings settings_;
  std::vector<std::string> places_;
  std::vector<std::int16_t> teams_;
  std::vector<Variant> variants_;
};

/// The cell for the value of an override.
[[nodiscard]] std::string override_cell(const std::string& value);

/// Rows as they are written, by seed and then variant.
struct SweepTable {
  using Key = std::pair<std::uint64_t, std::uint64_t>;
  std::string header;
  std::map<Key, std::string> rows;
  std::map<std::uint64_t, std::string> stamps;  ///< by variant

  /// Adds a sweep's CSV, which a spreadsheet may have saved. A last row with no line end is left out if it lacks cells,
  /// or when `resuming`, which can play it again. Prints why when it returns false.
  [[nodiscard]] bool read(const std::string& path, bool resuming);
  [[nodiscard]] std::string csv() const;
};

inline constexpr std::size_t stamp_column = 2, winner_column = 3, first_measure = 4;

/// A figure with its 95% confidence interval.
struct Estimate {
  std::string title;
  double value = 0;
  double low = 0;
  double high = 0;
};

struct VariantSummary {
  std::uint64_t number = 0;
  std::vector<std::string> overrides;  ///< each `place=value`
  std::size_t matches = 0;
  std::vector<Estimate> outcomes;  ///< in percent; every variant has the same ones
  std::vector<Estimate> measures;  ///< means; with one match, their intervals mean nothing
};

[[nodiscard]] std::vector<VariantSummary> summarise(const SweepTable& table);
[[nodiscard]] std::string summary_as_text(const std::vector<VariantSummary>& variants);
/// A page with plots, which needs no script and no other file.
[[nodiscard]] std::string summary_as_html(const std::vector<VariantSummary>& variants, const std::string& title);

}  // namespace riposte::cli
