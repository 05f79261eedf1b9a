#include "core/suggest.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>

#include "core/utf8.hpp"

namespace riposte::detail {
namespace {

/// Only this many characters of a word are compared, which bounds the cost of a suggestion.
constexpr std::size_t compared_characters = 48;

std::u32string fold_word(std::string_view word) {
  std::u32string folded;
  while (!word.empty() && folded.size() < compared_characters) {
    const CodePoint point = first_code_point(word);
    word.remove_prefix(std::max<std::size_t>(point.bytes, 1));
    if (point.value == '_' || point.value == '-') continue;
    folded += point.value >= 'A' && point.value <= 'Z' ? point.value + ('a' - 'A') : point.value;
  }
  return folded;
}

/// Insertions, deletions, substitutions and swaps of neighbours, or `limit` + 1 when there are more than `limit`.
std::size_t edit_distance(const std::u32string& a, const std::u32string& b, std::size_t limit) {
  if (a.size() > b.size() + limit || b.size() > a.size() + limit) return limit + 1;
  std::array<std::array<std::size_t, compared_characters + 1>, 3> rows{};
  std::iota(rows[0].begin(), rows[0].end(), std::size_t{0});
  for (std::size_t i = 1; i <= a.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& above = rows[(i + 2) % 3];
    const auto& two_above = rows[(i + 1) % 3];
    row[0] = i;
    std::size_t least = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0U : 1U)});
      const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
      if (swapped) row[j] = std::min(row[j], two_above[j - 2] + 1);
      least = std::min(least, row[j]);
    }
    if (least > limit) return limit + 1;
  }
  return rows[a.size() % 3][b.size()];
}

}  // namespace

std::string did_you_mean(std::string_view word, std::span<const std::string_view> known) {
  const std::u32string folded = fold_word(word);
  if (folded.empty()) return {};
  std::size_t limit = std::min<std::size_t>((folded.size() + 1) / 3, 3);
  std::string_view best;
  for (const std::string_view candidate : known) {
    if (candidate == word) continue;
    const std::size_t edits = edit_distance(folded, fold_word(candidate), limit);
    if (edits < limit || (edits == limit && (best.empty() || candidate < best))) {
      limit = edits;
      best = candidate;
    }
  }
  return best.empty() ? std::string() : "; did you mean \"" + std::string(best) + "\"?";
}

}  // namespace riposte::detail
