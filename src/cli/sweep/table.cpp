#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/algorithm/string/erase.hpp>
#include <charconv>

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

bool read_count(const std::string& cell, std::uint64_t& into) {
  const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), into);
  const std::string_view rest(end, cell.data() + cell.size());
  return error == std::errc{} &&
         (rest.empty() || (rest.starts_with('.') && rest.find_first_not_of('0', 1) == rest.npos));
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

  [[nodiscard]] bool has_notes() const {
    return std::any_of(header_.begin(), header_.end(), [](const std::string& title) { return title.starts_with('#'); });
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
  detail::DecodedText decoded = detail::decode_sheet(*bytes, "");
  if (!decoded.problem.empty()) {
    complain(path + ": this is not text in UTF-8; save it as CSV in UTF-8");
    return false;
  }
  // Parts that were joined end to end each bring their byte-order mark.
  boost::algorithm::erase_all(decoded.text, byte_order_mark);
  PartReader part(*this, decoded.text);
  std::string problem = part.csv.problem().empty() ? part.read_header() : "this is not the CSV of a sweep";
  if (problem.empty() && resuming && part.has_notes())
    problem =
        "resuming rewrites this file, which would lose its notes; sweep the other seeds to a new file, and --merge";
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

}  // namespace riposte::cli
