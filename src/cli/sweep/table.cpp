#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "cli/shared/command.hpp"
#include "cli/shared/text.hpp"
#include "cli/sweep/sweep.hpp"
#include "schema/expressions/expression.hpp"
#include "xml/csv.hpp"
#include "xml/encoding.hpp"

namespace riposte::cli {
namespace {

/// The columns that every sweep starts with. Measures follow, and then the overrides, whose titles end in "=".
constexpr std::array<std::string_view, 6> leading_columns{"seed", "variant", "rules", "winner", "ticks", "seconds"};
constexpr std::size_t stamp_column = 2, winner_column = 3, first_measure = 4;
constexpr double normal_95 = 1.959964;

std::optional<double> measure_of(const std::string& cell) {
  std::string problem;
  const std::optional<Number> number = detail::parse_number(cell, problem);
  return number ? std::optional(number->to_double()) : std::nullopt;
}

bool read_count(const std::string& cell, std::uint64_t& into) {
  const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), into);
  const std::string_view rest(end, cell.data() + cell.size());
  return error == std::errc{} &&
         (rest.empty() || (rest.starts_with('.') && rest.find_first_not_of('0', 1) == rest.npos));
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

/// Reads one file's rows back into the form in which a sweep writes them.
class PartReader {
 public:
  PartReader(SweepTable& table, std::string_view text) : csv(text, "seed"), table_(table) {}

  /// Both give what is wrong with the present row, if anything.
  std::string read_header() {
    header_ = csv.cells();
    std::vector<std::string> found;
    for (std::string title : header_) {
      if (title.empty() || title.starts_with('#')) continue;
      // Ids and places keep their case, which has meaning.
      const bool is_ours = !title.ends_with('=');
      const std::size_t from = detail::folded_title(title).starts_with("team ") ? 0 : title.rfind(' ') + 1;
      if (is_ours) title.replace(from, title.npos, detail::folded_title(title.substr(from)));
      found.push_back(title);
    }
    const auto rank = [](const std::string& title) {
      return std::find(leading_columns.begin(), leading_columns.end(), title);
    };
    std::stable_sort(found.begin(), found.end(), [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
    if (found.size() < leading_columns.size() ||
        !std::equal(leading_columns.begin(), leading_columns.end(), found.begin())) {
      return "this is not the CSV of a sweep";
    }
    if (table_.header.empty()) {
      for (const std::string& title : found) table_.header += (table_.header.empty() ? "" : ",") + csv_cell(title);
    }
    titles_ = detail::CsvReader(table_.header, "seed").cells();
    columns_.clear();
    for (const std::string& title : titles_) {
      auto place = std::find(header_.begin(), header_.end(), title);
      if (place == header_.end()) {
        place = std::find_if(header_.begin(), header_.end(), [&](const std::string& each) {
          return detail::folded_title(each) == detail::folded_title(title);
        });
      }
      if (place != header_.end()) columns_.push_back(static_cast<std::size_t>(place - header_.begin()));
    }
    const bool same = columns_.size() == titles_.size() && found.size() == titles_.size();
    return same ? "" : "these columns are not those of the rest of the sweep";
  }

  std::string read_row() {
    const std::vector<std::string>& cells = csv.cells();
    // Parts that were joined end to end repeat the header.
    if (columns_[0] < cells.size() && detail::folded_title(cells[columns_[0]]) == "seed") return read_header();
    if (lacks_cells()) return "this is not a row of a sweep: it has too few cells";
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!cells[i].empty() && (i >= header_.size() || header_[i].empty()))
        return fmt::format("column {} has no header", i + 1);
    }
    SweepTable::Key key;
    if (!read_count(cells[columns_[0]], key.first) || !read_count(cells[columns_[1]], key.second)) {
      return "this is not a row of a sweep: its seed and variant must be whole numbers";
    }
    const std::string& stamp = cells[columns_[stamp_column]];
    std::string winner = detail::folded_title(cells[columns_[winner_column]]);
    if (std::string ignored; const std::optional<Number> team = detail::parse_number(winner, ignored)) {
      winner = to_string(*team);
    } else if (winner != "draw" && winner != "none") {
      return fmt::format("column {} (winner) is not a team, draw or none", columns_[winner_column] + 1);
    }
    std::string line = fmt::format("{},{},{},{}", key.first, key.second, csv_cell(stamp), winner);
    for (std::size_t i = first_measure; i < titles_.size(); ++i) {
      const std::string& cell = cells[columns_[i]];
      std::string problem;
      const std::optional<std::string> text = csv.number(cell, problem);
      const std::optional<Number> number = text ? detail::parse_number(*text, problem) : std::nullopt;
      if (!number && !titles_[i].ends_with('='))
        return fmt::format("column {} ({}): {}", columns_[i] + 1, titles_[i], problem);
      line += "," + (titles_[i].ends_with('=') ? override_cell(number ? *text : cell) : to_string(*number));
    }
    if (table_.stamps.emplace(key.second, stamp).first->second != stamp)
      return "this row was played with other rules or options";
    return table_.rows.emplace(key, line).first->second == line ? ""
                                                                : "this match is there already, with another result";
  }

  [[nodiscard]] bool lacks_cells() const {
    const std::size_t last = *std::max_element(columns_.begin(), columns_.end());
    return last >= csv.cells().size() || (csv.is_unended() && csv.cells()[last].empty());
  }

  detail::CsvReader csv;

 private:
  SweepTable& table_;
  std::vector<std::string> header_;   ///< as this file has it
  std::vector<std::string> titles_;   ///< of the table
  std::vector<std::size_t> columns_;  ///< of each title, in this file
};

}  // namespace

std::string override_cell(const std::string& value) {
  std::string not_a_number;
  return detail::parse_number(value, not_a_number) ? value : csv_cell(value);
}

bool SweepTable::read(const std::string& path, bool resuming) {
  const std::optional<std::string> bytes = read_or_complain(path);
  if (!bytes) return false;
  if (bytes->empty()) return true;
  const detail::DecodedText decoded = detail::decode_sheet(*bytes, "");
  if (!decoded.problem.empty()) {
    complain(path + ": this is not text in UTF-8; save it as CSV in UTF-8");
    return false;
  }
  PartReader part(*this, decoded.text);
  std::string problem = part.csv.problem().empty() ? part.read_header() : "this is not the CSV of a sweep";
  while (problem.empty() && part.csv.next()) {
    if (part.csv.is_unended() && (resuming || part.lacks_cells())) {
      complain(fmt::format("{}:{}: warning: the last line is cut short, and is left out", path, part.csv.row()));
    } else {
      problem = part.read_row();
    }
  }
  // A kill can also cut a row inside its quotes.
  if (problem.empty() && !(resuming && part.csv.is_unended())) problem = part.csv.problem();
  if (!problem.empty()) complain(fmt::format("{}:{}: {}", path, std::max(part.csv.row(), 1U), problem));
  return problem.empty();
}

std::string SweepTable::csv() const {
  std::string text = header + '\n';
  for (const auto& [key, row] : rows) text.append(row).append("\n");
  return text;
}

std::string SweepTable::summary() const {
  const std::string whole = csv();
  detail::CsvReader reader(whole, "seed");
  const std::vector<std::string> titles = reader.cells();
  std::map<std::uint64_t, VariantTally> tallies;
  for (const auto& [key, row] : rows) {
    if (!reader.next()) break;
    const std::vector<std::string>& cells = reader.cells();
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
