#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::detail {

/// Reads RFC 4180 text row by row, as spreadsheets save it. Rows and columns count from 1, as a spreadsheet shows them.
class CsvReader {
 public:
  /// `text` is from `decode_sheet`, and must outlive the reader. The header is the row that has a cell called `key`, in
  /// any case, and decides between commas, semicolons and tabs. It becomes the present row; the rows above are a title.
  CsvReader(std::string_view text, std::string_view key);

  /// Moves to the next row that is not empty. False at the end, and on a problem.
  [[nodiscard]] bool next();
  /// Each without its quotes, the space around it, or the apostrophe that kept it text.
  [[nodiscard]] const std::vector<std::string>& cells() const { return cells_; }
  [[nodiscard]] std::uint32_t row() const { return row_; }
  /// Whether the text ends in this row, with no line end.
  [[nodiscard]] bool is_unended() const { return at_ > text_.size(); }
  /// Why there is no header, or what stopped `next` at the last of `cells`. Otherwise empty.
  [[nodiscard]] const std::string& problem() const { return problem_; }

  /// A cell that should hold a number, a time or a list of them, with a point for each decimal comma. Empty, with the
  /// reason in `problem`, if it has become a date or can be read in two ways. Other text comes back as it is.
  [[nodiscard]] std::optional<std::string> number(std::string_view cell, std::string& problem) const;

 private:
  bool read_row();
  void read_cell(std::string& cell);
  void find_decimal_mark();

  std::string_view text_;
  std::size_t at_ = 0;
  std::uint32_t row_ = 0;
  char separator_ = ',';
  char decimal_mark_ = '.';  ///< 0 when the sheet uses both
  std::vector<std::string> cells_;
  std::string problem_;
};

/// With ASCII letters in lower case, for comparing headers.
[[nodiscard]] std::string folded_title(std::string_view title);

}  // namespace riposte::detail
