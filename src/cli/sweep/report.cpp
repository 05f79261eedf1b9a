#include <fmt/format.h>

#include <algorithm>

#include "cli/shared/text.hpp"
#include "cli/sweep/sweep.hpp"

namespace riposte::cli {
namespace {

constexpr std::string_view report_style = R"(
:root { color-scheme: light dark; --mark: #2f7de1; --line: #8884; }
body { max-width: 1040px; margin: 32px auto; padding: 0 16px; font: 14px/1.45 system-ui, sans-serif; }
h1 { margin: 0; font-size: 20px; overflow-wrap: anywhere; }
h2 { margin: 28px 0 0; font-size: 15px; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 10px; border-bottom: 1px solid var(--line); text-align: right; font-weight: normal; }
th:first-child { width: 30%; padding-left: 0; text-align: left; overflow-wrap: anywhere; }
th:nth-child(2) { width: 34%; }
th:last-child { width: 17%; }
thead, p { opacity: 0.7; font-size: 12px; }
svg { display: block; width: 100%; height: 20px; overflow: visible; fill: currentColor; }
.grid { stroke: var(--line); }
.interval { stroke: var(--mark); stroke-width: 3; stroke-linecap: round; }
circle { fill: var(--mark); }
)";

/// One row for each variant, with its estimate drawn on an axis that the rows share.
std::string report_section(const std::vector<VariantSummary>& variants, std::vector<Estimate> VariantSummary::*list,
                           std::size_t index) {
  const bool is_share = list == &VariantSummary::outcomes;
  const Estimate& first = (variants.front().*list)[index];
  double least = is_share ? 0 : first.low;
  double most = is_share ? 100 : first.high;
  for (const VariantSummary& variant : variants) {
    least = std::min(least, (variant.*list)[index].low);
    most = std::max(most, (variant.*list)[index].high);
  }
  const auto at = [&](double value) { return most > least ? 100 * (value - least) / (most - least) : 50.0; };
  const auto shown = [&](double value) {
    return is_share ? fmt::format("{:.1f}%", value) : fmt::format("{:.2f}", value);
  };
  std::string out = fmt::format(
      R"(<h2>{}</h2><table><thead><tr><th>variant<th><svg><text y="15">{}</text>)"
      R"(<text x="50%" y="15" text-anchor="middle">{}</text><text x="100%" y="15" text-anchor="end">{}</text></svg>)"
      "<th>matches<th>{}<th>95% interval<tbody>\n",
      xml_escaped(first.title), shown(least), shown((least + most) / 2), shown(most), is_share ? "share" : "mean");
  for (const VariantSummary& variant : variants) {
    const Estimate& e = (variant.*list)[index];
    out += fmt::format("<tr><th>{}.", variant.number);
    for (const std::string& each : variant.overrides) out += " " + xml_escaped(each);
    out += "<td><svg>";
    for (const int x : {0, 50, 100})
      out += fmt::format(R"(<line class="grid" x1="{0}%" x2="{0}%" y1="-4" y2="24"/>)", x);
    out += fmt::format(R"(<line class="interval" x1="{:.1f}%" x2="{:.1f}%" y1="10" y2="10"/>)"
                       R"(<circle cx="{:.1f}%" cy="10" r="5"/></svg><td>{}<td>{}<td>{})"
                       "\n",
                       at(e.low), at(e.high), at(e.value), variant.matches, shown(e.value),
                       is_share || variant.matches > 1 ? shown(e.low) + " to " + shown(e.high) : "needs two matches");
  }
  return out + "</table>\n";
}

}  // namespace

std::string summary_as_html(const std::vector<VariantSummary>& variants, const std::string& title) {
  std::string out = fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\"><meta charset=\"utf-8\"><title>Sweep of {0}</title><style>{1}</style>\n"
      "<h1>Sweep of {0}</h1>\n",
      xml_escaped(title), report_style);
  if (variants.empty()) return out + "<p>No match was counted.\n";
  out += "<p>A dot is what was measured, and its bar is the 95% interval. More seeds make the bars shorter.\n";
  for (const auto list : {&VariantSummary::outcomes, &VariantSummary::measures}) {
    for (std::size_t index = 0; index < (variants.front().*list).size(); ++index)
      out += report_section(variants, list, index);
  }
  return out;
}

}  // namespace riposte::cli
