#include "xml/csv.hpp"

#include <algorithm>
#include <utility>

#include "core/utf8.hpp"
#include "schema/expressions/literal.hpp"
#include "schema/form_text.hpp"
#include "xml/limits.hpp"

namespace riposte::detail {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool is_digits(std::string_view text) { return !text.empty() && text.find_first_not_of(decimal_digits) == text.npos; }

/// The one point or comma in a number such as `-12,5`.
struct DecimalMark {
  char mark = 0;                     ///< 0 for any other text
  bool may_group_thousands = false;  ///< as in `1,500`
};

DecimalMark decimal_mark_of(std::string_view number) {
  if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
  const std::size_t at = number.find_first_of(".,");
  if (at == number.npos || !is_digits(number.substr(0, at)) || !is_digits(number.substr(at + 1))) return {};
  return {number[at], at <= 3 && number.front() != '0' && number.size() - at == 4};
}

/// Whether it is what a spreadsheet makes of a list such as 10/9/8: 10/09/08, 10/9/2008, 2008-10-09, 9-Oct or 10月9日.
bool is_date(std::string_view cell) {
  const std::string folded = folded_title(cell);
  for (const char* month : {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec", "月"}) {
    if (folded.find(month) != folded.npos && folded.find_first_of(decimal_digits) != folded.npos) return true;
  }
  if (cell.find(':') != cell.npos) cell = cell.substr(0, cell.find_first_of(" T"));
  const std::size_t first = cell.find_first_of("/-.");
  if (first == cell.npos) return false;
  const char mark = cell[first];
  std::size_t parts = 0;
  std::size_t years = 0;
  bool padded = false;
  for (std::size_t at = 0; at <= cell.size(); ++parts) {
    const std::string_view part = cell.substr(at, cell.find(mark, at) - at);
    at += part.size() + 1;
    const bool year = part.size() == 4 && part >= "1900" && part <= "2099";
    if (!is_digits(part) || !(year || part.size() <= 2)) return false;
    years += year ? 1 : 0;
    padded = padded || (part.size() == 2 && part.front() == '0');
  }
  if (mark != '/') return parts == 3;
  return (parts == 2 || parts == 3) && (padded || (years == 1 && parts == 3));
}

}  // namespace

std::string folded_title(std::string_view title) {
  std::string folded(title);
  for (char& c : folded) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return folded;
}

CsvReader::CsvReader(std::string_view text, std::string_view key) : text_(text) {
  // A title may have the key among its words, so the widest candidate wins.
  CsvReader trial = *this;
  std::ptrdiff_t widest = 0;
  for (const char separator : {',', ';', '\t'}) {
    trial.separator_ = separator;
    for (trial.at_ = 0, trial.row_ = 0; trial.row_ < xml_limits::title_rows && trial.read_row();) {
      const std::vector<std::string>& cells = trial.cells_;
      const auto width = std::count_if(cells.begin(), cells.end(), [](const auto& cell) { return !cell.empty(); });
      if (std::none_of(cells.begin(), cells.end(), [&](const auto& cell) { return folded_title(cell) == key; }))
        continue;
      if (width > widest) *this = trial;
      widest = std::max(widest, width);
    }
  }
  if (widest == 0) {
    problem_ = "there is no header: none of the first " + std::to_string(xml_limits::title_rows) + " rows has a cell " +
               in_quotes(key);
  }
  if (problem_.empty()) find_decimal_mark();
}

void CsvReader::find_decimal_mark() {
  bool points = false;
  bool commas = false;
  for (CsvReader rest = *this; rest.next();) {
    for (const std::string& cell : rest.cells_) {
      const DecimalMark found = decimal_mark_of(cell);
      if (found.mark != 0 && !found.may_group_thousands) (found.mark == '.' ? points : commas) = true;
    }
  }
  if (!points && !commas) commas = separator_ == ';';
  decimal_mark_ = !commas ? '.' : points ? '\0' : ',';
}

bool CsvReader::next() {
  while (problem_.empty() && read_row() && problem_.empty()) {
    if (std::any_of(cells_.begin(), cells_.end(), [](const std::string& cell) { return !cell.empty(); })) return true;
  }
  return false;
}

bool CsvReader::read_row() {
  if (at_ >= text_.size()) return false;
  ++row_;
  cells_.clear();
  problem_.clear();
  while (true) {
    read_cell(cells_.emplace_back());
    if (cells_.size() > xml_limits::columns) {
      problem_ = "this row has more than the limit of " + std::to_string(xml_limits::columns) + " columns";
    }
    if (!problem_.empty()) at_ = std::min(text_.find('\n', at_), text_.size());
    if (at_++ == text_.size() || text_[at_ - 1] == '\n') return true;
  }
}

void CsvReader::read_cell(std::string& cell) {
  at_ = std::min(text_.find_first_not_of(' ', at_), text_.size());
  const bool quoted = text_.substr(at_).starts_with('"');
  // Each round takes the text up to a quote. A doubled quote stands for one, and starts another round.
  for (const std::size_t start = at_; quoted && text_.substr(at_).starts_with('"');) {
    const std::size_t close = text_.find('"', at_ + 1);
    if (close == text_.npos) {
      problem_ = "the quote that opens this cell is never closed";
      return;
    }
    const std::size_t from = at_ == start ? at_ + 1 : at_;
    cell += text_.substr(from, close - from);
    at_ = close + 1;
  }
  const std::size_t from = at_;
  while (at_ < text_.size() && text_[at_] != separator_ && text_[at_] != '\n') ++at_;
  const std::string_view rest = trim_blanks(text_.substr(from, at_ - from));
  if (quoted && !rest.empty())
    problem_ = "there is text after this cell's closing quote; write a quote in a cell as \"\"";
  cell = std::string(quoted ? trim_blanks(cell) : rest);
  const std::size_t first = cell.find_first_not_of('\'');
  if (first != 0 && first != cell.npos && std::string_view("=+-@.0123456789").find(cell[first]) != cell.npos) {
    cell.erase(0, 1);
  }
}

std::optional<std::string> CsvReader::number(std::string_view cell, std::string& problem) const {
  if (cell.starts_with('{')) return std::string(cell);
  if (is_date(cell)) {
    problem = in_quotes(cell) +
              " looks like a date, which a spreadsheet makes of a list such as 10/9/8; give each "
              "level a column, as in damage.1 and damage.2";
    return {};
  }
  std::string text;
  for (const std::string_view part : split_levels(cell)) {
    const std::string_view digits = trim_blanks(part.substr(0, part.find_first_of("mst")));
    const DecimalMark found = decimal_mark_of(digits);
    // A spreadsheet formats only plain numbers, so the point in a time or a list was typed.
    if (found.may_group_thousands && found.mark != decimal_mark_ && (found.mark == ',' || digits == cell)) {
      problem = in_quotes(cell) + " may have a decimal mark or a thousands separator; format the column with no " +
                "thousands separator, and give a fraction another digit";
      return {};
    }
    const std::size_t start = text.size();
    text.append(part) += '/';
    if (found.mark == ',') text[text.find(',', start)] = '.';
  }
  text.pop_back();
  return text;
}

}  // namespace riposte::detail
