#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "cli/shared/text.hpp"
#include "cli/sweep/sweep.hpp"
#include "schema/expressions/expression.hpp"
#include "xml/csv.hpp"

namespace riposte::cli {
namespace {

constexpr double normal_95 = 1.959964;

/// The two-sided 95% point of Student's t: a table while the series in 1/n is poor.
double student_95(std::size_t freedom) {
  constexpr std::array<double, 9> few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622};
  if (freedom <= few.size()) return few[freedom - 1];
  const auto n = static_cast<double>(freedom);
  return normal_95 + (2.372272 + (2.822499 + 2.555850 / n) / n) / n;
}

/// With Wilson's interval, which holds near 0% and 100% too.
Estimate share_of_matches(std::string title, std::size_t hits, std::size_t matches) {
  const auto n = static_cast<double>(matches);
  const double share = static_cast<double>(hits) / n;
  const double pull = normal_95 * normal_95 / n;
  const double half = std::sqrt(pull * share * (1 - share) + pull * pull / 4);
  const auto percent = [pull](double value) { return std::clamp(100 * value / (1 + pull), 0.0, 100.0) + 0.0; };
  return {std::move(title), 100 * share, percent(share + pull / 2 - half), percent(share + pull / 2 + half)};
}

/// Welford's running mean and variance.
class RunningMean {
 public:
  void add(double value) {
    const double step = value - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (value - mean_);
  }
  [[nodiscard]] Estimate estimate(std::string title) const {
    const auto n = static_cast<double>(count_);
    const double half = count_ < 2 ? 0 : student_95(count_ - 1) * std::sqrt(squares_ / (n - 1) / n);
    return {std::move(title), mean_, mean_ - half, mean_ + half};
  }

 private:
  std::size_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

struct VariantTally {
  VariantSummary summary;
  std::map<std::string, std::size_t> outcomes;
  std::map<std::size_t, RunningMean> measures;  ///< by column
};

std::string outcome_title(const std::string& winner) {
  return winner == "none" ? "undecided" : winner == "draw" ? "draws" : "team " + winner + " wins";
}

}  // namespace

std::vector<VariantSummary> summarise(const SweepTable& table) {
  const std::string whole = table.csv();
  detail::CsvReader reader(whole, "seed");
  const std::vector<std::string> titles = reader.cells();
  // A team that never won is shown too, since its interval says how sure that is.
  std::set<std::string> winners;
  for (const std::string& title : titles) {
    if (title.starts_with("team ") && title.ends_with(" damage") && title != "team 0 damage" && title != "team damage")
      winners.insert(title.substr(5, title.size() - 12));
  }
  std::map<std::uint64_t, VariantTally> tallies;
  for (const auto& [key, row] : table.rows) {
    if (!reader.next()) break;
    const std::vector<std::string>& cells = reader.cells();
    VariantTally& tally = tallies[key.second];
    ++tally.summary.matches;
    ++tally.outcomes[cells[winner_column]];
    winners.insert(cells[winner_column]);
    for (std::size_t i = first_measure; i < titles.size(); ++i) {
      if (std::string ignored; !titles[i].ends_with('=')) {
        tally.measures[i].add(detail::parse_number(cells[i], ignored).value_or(Number{}).to_double());
      } else if (tally.summary.matches == 1) {
        tally.summary.overrides.push_back(titles[i] + cells[i]);
      }
    }
  }
  std::vector<VariantSummary> variants;
  for (auto& [number, tally] : tallies) {
    VariantSummary& summary = variants.emplace_back(std::move(tally.summary));
    summary.number = number;
    for (const std::string& winner : winners)
      summary.outcomes.push_back(share_of_matches(outcome_title(winner), tally.outcomes[winner], summary.matches));
    for (const auto& [column, mean] : tally.measures) summary.measures.push_back(mean.estimate(titles[column]));
  }
  return variants;
}

std::string summary_as_text(const std::vector<VariantSummary>& variants) {
  std::string text;
  for (const VariantSummary& variant : variants) {
    text += fmt::format("{} {}", variant.matches, variant.matches == 1 ? "match" : "matches");
    for (const std::string& each : variant.overrides) text += ", " + each;
    text += fmt::format("\n  {:<22}{:>12}  95% interval\n", "", "mean");
    for (const Estimate& e : variant.outcomes)
      text += fmt::format("  {:<22}{:>11.1f}%  {:.1f}% to {:.1f}%\n", e.title, e.value, e.low, e.high);
    for (const Estimate& e : variant.measures) {
      text += fmt::format("  {:<22}{:>12.2f}  {}\n", e.title, e.value,
                          variant.matches < 2 ? "needs two matches" : fmt::format("{:.2f} to {:.2f}", e.low, e.high));
    }
  }
  return text;
}

}  // namespace riposte::cli
