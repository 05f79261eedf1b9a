#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "cli/shared/command.hpp"
#include "cli/sweep/sweep.hpp"
#include "schema/expressions/expression.hpp"

namespace riposte::cli {
namespace {

/// The columns that every sweep starts with. Measures follow, and then the overrides, whose titles end in "=".
constexpr std::string_view leading_columns = "seed,variant,rules,winner,ticks,seconds";
constexpr std::size_t stamp_column = 2, winner_column = 3, first_measure = 4;
constexpr double normal_95 = 1.959964;

/// Without their quotes, or the apostrophe that keeps them text.
std::vector<std::string> cells_of(std::string_view line) {
  std::vector<std::string> cells(1);
  bool quoted = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == '"' && !(quoted && line.substr(i + 1).starts_with('"'))) {
      quoted = !quoted;
    } else if (line[i] == ',' && !quoted) {
      cells.emplace_back();
    } else if (line[i] != '\'' || !cells.back().empty()) {
      cells.back() += line[line[i] == '"' ? ++i : i];
    }
  }
  return cells;
}

std::optional<double> measure_of(const std::string& cell) {
  std::string problem;
  const std::optional<Number> number = detail::parse_number(cell, problem);
  return number ? std::optional(number->to_double()) : std::nullopt;
}

bool read_count(const std::string& cell, std::uint64_t& into) {
  const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), into);
  return error == std::errc{} && end == cell.data() + cell.size();
}

/// The two-sided 95% point of Student's t: a table while the series in 1/n is poor.
double student_95(std::size_t freedom) {
  constexpr std::array<double, 9> few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.3060, 2.2622};
  if (freedom <= few.size()) return few[freedom - 1];
  const auto n = static_cast<double>(freedom);
  return normal_95 + (2.372272 + (2.822499 + 2.555850 / n) / n) / n;
}

/// With Wilson's interval, which holds near 0% and 100% too.
std::string share_text(std::size_t hits, std::size_t matches) {
  const auto n = static_cast<double>(matches);
  const double share = static_cast<double>(hits) / n;
  const double pull = normal_95 * normal_95 / n;
  const double half = std::sqrt(pull * share * (1 - share) + pull * pull / 4);
  const auto percent = [pull](double value) { return std::clamp(100 * value / (1 + pull), 0.0, 100.0) + 0.0; };
  return fmt::format("{:>11.1f}%  {:.1f}% to {:.1f}%", 100 * share, percent(share + pull / 2 - half),
                     percent(share + pull / 2 + half));
}

/// Welford's running mean and variance.
class RunningMean {
 public:
  void add(double value) {
    const double step = value - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (value - mean_);
  }
  [[nodiscard]] std::string text() const {
    if (count_ < 2) return fmt::format("{:>12.2f}  needs two matches", mean_);
    const double half =
        student_95(count_ - 1) * std::sqrt(squares_ / static_cast<double>(count_ - 1) / static_cast<double>(count_));
    return fmt::format("{:>12.2f}  {:.2f} to {:.2f}", mean_, mean_ - half, mean_ + half);
  }

 private:
  std::size_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

struct VariantTally {
  std::string overrides;
  std::size_t matches = 0;
  std::map<std::string, std::size_t> outcomes;
  std::map<std::size_t, RunningMean> measures;  ///< by column
};

std::string outcome_title(const std::string& winner) {
  return winner == "none" ? "undecided" : winner == "draw" ? "draws" : "team " + winner + " wins";
}

/// What is wrong with the line, if it cannot join the table.
std::string add_row(SweepTable& table, const std::vector<std::string>& titles, const std::string& line) {
  const std::vector<std::string> cells = cells_of(line);
  SweepTable::Key key;
  bool good = cells.size() == titles.size() && read_count(cells[0], key.first) && read_count(cells[1], key.second);
  for (std::size_t i = first_measure; good && i < cells.size(); ++i)
    good = titles[i].ends_with('=') || measure_of(cells[i]);
  if (!good) return "this is not a row of a sweep";
  if (table.stamps.emplace(key.second, cells[stamp_column]).first->second != cells[stamp_column]) {
    return "this row was played with other rules or options";
  }
  return table.rows.emplace(key, line).first->second == line ? "" : "this match is there already, with another result";
}

}  // namespace

bool SweepTable::read(const std::string& path) {
  const std::optional<std::string> text = read_or_complain(path);
  if (!text) return false;
  std::vector<std::string> titles;
  std::size_t number = 1;
  for (std::size_t at = 0; at < text->size(); ++number) {
    const std::size_t end = text->find('\n', at);
    std::string line = text->substr(at, end - at);
    if (line.ends_with('\r')) line.pop_back();
    std::string problem;
    if (number == 1 && !line.starts_with(leading_columns)) {
      problem = "this is not the CSV of a sweep";
    } else if (end == text->npos) {
      complain(fmt::format("{}:{}: warning: the last line is cut short, and is left out", path, number));
      break;
    } else if (line.starts_with(leading_columns)) {
      // Parts that were joined end to end repeat the header.
      if (header.empty()) header = line;
      if (line != header) problem = "these columns are not those of the rest of the sweep";
      titles = cells_of(line);
    } else {
      problem = add_row(*this, titles, line);
    }
    if (!problem.empty()) {
      complain(fmt::format("{}:{}: {}", path, number, problem));
      return false;
    }
    at = end + 1;
  }
  return true;
}

std::string SweepTable::csv() const {
  std::string text = header + '\n';
  for (const auto& [key, row] : rows) text.append(row).append("\n");
  return text;
}

std::string SweepTable::summary() const {
  const std::vector<std::string> titles = cells_of(header);
  std::map<std::uint64_t, VariantTally> tallies;
  for (const auto& [key, row] : rows) {
    const std::vector<std::string> cells = cells_of(row);
    VariantTally& tally = tallies[key.second];
    ++tally.matches;
    ++tally.outcomes[cells[winner_column]];
    for (std::size_t i = first_measure; i < titles.size(); ++i) {
      if (!titles[i].ends_with('=')) {
        tally.measures[i].add(measure_of(cells[i]).value_or(0));
      } else if (tally.matches == 1) {
        tally.overrides += ", " + titles[i] + cells[i];
      }
    }
  }
  std::string text;
  for (auto& [variant, tally] : tallies) {
    // A team that never won is shown too, since its interval says how sure that is.
    for (const std::string& title : titles) {
      if (title.starts_with("team ") && title.ends_with(" damage") && title != "team 0 damage" &&
          title != "team damage") {
        tally.outcomes[title.substr(5, title.size() - 12)] += 0;
      }
    }
    text += fmt::format("{} {}{}\n  {:<22}{:>12}  95% interval\n", tally.matches,
                        tally.matches == 1 ? "match" : "matches", tally.overrides, "", "mean");
    for (const auto& [winner, hits] : tally.outcomes)
      text += fmt::format("  {:<22}{}\n", outcome_title(winner), share_text(hits, tally.matches));
    for (const auto& [column, mean] : tally.measures) text += fmt::format("  {:<22}{}\n", titles[column], mean.text());
  }
  return text;
}

}  // namespace riposte::cli
