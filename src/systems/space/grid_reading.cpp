#include <fmt/format.h>

#include <array>
#include <string>

#include "core/utf8.hpp"
#include "schema/form.hpp"
#include "schema/form_text.hpp"
#include "sim/access.hpp"
#include "systems/space/grid.hpp"

namespace riposte::detail {
namespace {

constexpr Number greatest_cell = Number::of(100'000);

/// The flag that a wall or a tree has unless its `<Cell>` says otherwise.
FlagSet default_cell_flags(Form& f, Ground ground) {
  if (!f.reading() || (ground != Ground::wall && ground != Ground::tree)) return {};
  return FlagSet::of(FlagId::of(f.rules().find(Kind::flag, ground == Ground::wall ? "Wall" : "Tree")));
}

}  // namespace

void Grid::describe(Form& f) {
  f.about("A grid of open ground, walls, trees and brush, unless the host brings its own terrain.");
  bool replaces = false;
  f.may("replaces", replaces, "It takes the place of an earlier `<Map>`, such as that of an included file.");
  if (!empty() && !replaces) f.error("the rules already have a <Map>; to take its place, write replaces=\"true\"");
  *this = {};
  where_ = f.where();
  Number cell;
  bool half = false;
  const bool sized = f.need("cell", cell, "The side of a cell.");
  f.may("x", centre_.x, "The x of the map's centre.");
  f.may("y", centre_.y, "The y of the map's centre.");
  f.may("half", half, "The rows are the upper half. The lower half is the same, turned by 180 degrees.");
  bool good = sized;
  const auto require = [&](bool holds, const std::string& message, std::string_view attribute) {
    if (!holds) f.error(message, attribute);
    good = good && holds;
  };
  // The middle of a cell must be a number too.
  require(!sized || (cell.raw > 0 && cell <= greatest_cell && cell.raw % 10 == 0),
          "cell must be from 0.001 to " + to_string(greatest_cell) + ", with three decimals at most", "cell");
  const Number farthest = space_limit / Number::of(2);
  require(abs(centre_.x) <= farthest, "x must be within " + to_string(farthest) + " of 0", "x");
  require(abs(centre_.y) <= farthest, "y must be within " + to_string(farthest) + " of 0", "y");
  cell_ = cell.raw;

  kinds_ = {{0, Ground::wall},
            {'.', Ground::open},
            {'#', Ground::wall, false, default_cell_flags(f, Ground::wall)},
            {'T', Ground::tree, false, default_cell_flags(f, Ground::tree)},
            {'*', Ground::brush}};
  std::string defined;
  f.each("Cell", [&](Form& child) {
    const std::size_t known = kinds_.size();
    read_kind(child);
    if (kinds_.size() == known) return;
    const char symbol = kinds_.back().symbol;
    if (defined.find(symbol) != std::string::npos)
      child.error(fmt::format("the symbol \"{}\" already has a <Cell>", symbol), "symbol");
    defined += symbol;
  });
  std::vector<std::vector<std::uint8_t>> rows;
  std::size_t written = 0;
  f.each("Row", [&](Form& child) { read_row(child, ++written, rows); });
  if (!f.reading()) return;

  const std::size_t height = half ? 2 * written : written;
  require(written != 0, "<Map> needs a <Row cells=\"...\"/> for each row of cells", {});
  require(height <= most_cells_across,
          fmt::format("the map has {} rows, and the limit is {}", height, most_cells_across), {});
  if (!good || rows.size() != written) return;
  for (std::size_t i = written; half && i-- > 0;) {
    std::vector<std::uint8_t> turned(rows[i].rbegin(), rows[i].rend());
    rows.push_back(std::move(turned));
  }
  lay_out(rows);
}

void Grid::read_kind(Form& f) {
  f.about("Says what a symbol in the rows stands for. `.` is open, `#` a wall, `T` a tree and `*` brush already.");
  std::string symbol;
  CellKind kind;
  const bool named = f.need("symbol", symbol, "One letter, digit or sign of ASCII.");
  f.choice("is", kind.ground, {"open", "wall", "tree", "brush"},
           "Walls and trees stop bodies, projectiles and sight. Brush hides what is in it from those outside.", true);
  f.may("seeThrough", kind.see_through, "A wall or tree that does not stop sight, as water does not.");
  const bool labelled = f.may("flags", kind.flags,
                              "For the `passes` of a state. The default is the flag `Wall` for a wall and `Tree` for "
                              "a tree, if the rules have it.");
  if (!labelled) kind.flags = default_cell_flags(f, kind.ground);
  if (!named) return;
  if (kind.ground != Ground::wall && kind.ground != Ground::tree && (labelled || kind.see_through)) {
    const std::string_view name = labelled ? "flags" : "seeThrough";
    f.error(std::string(name) + " has a meaning only for a wall or a tree", name);
  }
  if (symbol.size() != 1 || symbol[0] <= ' ' || symbol[0] > '~')
    return f.error("symbol must be one letter, digit or sign of ASCII, and not " + in_quotes(symbol), "symbol");
  if (kinds_.size() == most_kinds)
    return f.error(fmt::format("a map takes {} <Cell> elements at most", most_kinds - 5));
  kind.symbol = symbol[0];
  kinds_.push_back(kind);
}

/// Adds the row unless it has an error.
void Grid::read_row(Form& f, std::size_t number, std::vector<std::vector<std::uint8_t>>& rows) const {
  f.about("A row of cells, from the least x to the greatest. The first row has the greatest y.");
  std::string text;
  if (!f.need("cells", text, "A symbol for each cell.")) return;
  // A `<Cell>` comes later in the list than the built-in symbol that it replaces.
  std::array<std::uint8_t, 256> kind_of{};
  for (std::size_t i = 1; i < kinds_.size(); ++i)
    kind_of.at(static_cast<unsigned char>(kinds_[i].symbol)) = static_cast<std::uint8_t>(i);

  std::vector<std::uint8_t> row;
  for (const char symbol : text) {
    if (const std::uint8_t kind = kind_of.at(static_cast<unsigned char>(symbol)); kind != 0) {
      row.push_back(kind);
      continue;
    }
    std::string known;
    for (std::size_t each = 0; each < kind_of.size(); ++each) {
      if (kind_of.at(each) != 0) known += {' ', static_cast<char>(each)};
    }
    const std::string_view rest = std::string_view(text).substr(row.size());
    return f.error(fmt::format("cell {} of row {} is {}, which is none of{}; a <Cell> adds a symbol", row.size() + 1,
                               number, in_quotes(rest.substr(0, first_code_point(rest).bytes)), known),
                   "cells");
  }
  if (row.empty() || row.size() > most_cells_across) {
    f.error(fmt::format("row {} has {} cells, and must have from 1 to {}", number, row.size(), most_cells_across),
            "cells");
  } else if (!rows.empty() && row.size() != rows.front().size()) {
    f.error(fmt::format("row {} has {} cells, but the rows above it have {}", number, row.size(), rows.front().size()),
            "cells");
  } else {
    rows.push_back(std::move(row));
  }
}

void Grid::lay_out(const std::vector<std::vector<std::uint8_t>>& rows) {
  columns_ = static_cast<std::int64_t>(rows.front().size()) + 2;
  rows_ = static_cast<std::int64_t>(rows.size()) + 2;
  low_x_ = centre_.x.raw - columns_ * cell_ / 2;
  low_y_ = centre_.y.raw - rows_ * cell_ / 2;
  cells_.assign(index(0, rows_), 0);
  std::int64_t y = rows_ - 1;
  for (const auto& row : rows) std::copy(row.begin(), row.end(), &cells_[index(1, --y)]);

  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (kinds_[i].ground != Ground::wall && kinds_[i].ground != Ground::tree) continue;
    solid_ |= Kinds{1} << i;
    if (!kinds_[i].see_through) opaque_ |= Kinds{1} << i;
  }
  solid_totals_ = totals_of(solid_);
  opaque_totals_ = totals_of(opaque_);
  number_brush();
}

Grid::Totals Grid::totals_of(Kinds kinds) const {
  const auto stride = static_cast<std::size_t>(columns_ + 1);
  Totals totals(stride * static_cast<std::size_t>(rows_ + 1));
  std::size_t at = stride;
  for (std::int64_t y = 0; y < rows_; ++y, ++at) {
    std::uint32_t in_row = 0;
    for (std::int64_t x = 0; x < columns_; ++x) {
      in_row += is_one_of(kinds, index(x, y)) ? 1U : 0U;
      ++at;
      totals[at] = totals[at - stride] + in_row;
    }
  }
  return totals;
}

void Grid::number_brush() {
  brush_.assign(cells_.size(), 0);
  const auto width = static_cast<std::size_t>(columns_);
  std::uint32_t patches = 0;
  std::vector<std::size_t> open;
  const auto join = [&](std::size_t cell) {
    if (kind_at(cell).ground != Ground::brush || brush_[cell] != 0) return;
    brush_[cell] = patches + 1;
    open.push_back(cell);
  };
  for (std::size_t first = 0; first < cells_.size(); ++first) {
    join(first);
    if (open.empty()) continue;
    while (!open.empty()) {
      const std::size_t cell = open.back();
      open.pop_back();
      for (const std::size_t next : {cell - 1, cell + 1, cell - width, cell + width}) join(next);
    }
    ++patches;
  }
  if (patches == 0) brush_ = {};
}

}  // namespace riposte::detail

namespace riposte {

CellGrid map_grid(const Rules& rules) {
  const detail::Grid& grid = detail::Access::set(rules).shared<detail::Grid>();
  if (grid.empty()) return {};
  return {grid.corner(1, 1), grid.cell(), static_cast<std::int32_t>(grid.columns() - 2),
          static_cast<std::int32_t>(grid.rows() - 2)};
}

CellView cell_at(const Rules& rules, std::int32_t column, std::int32_t row) {
  const detail::Grid& grid = detail::Access::set(rules).shared<detail::Grid>();
  if (column < 0 || row < 0 || column >= grid.columns() - 2 || row >= grid.rows() - 2) return {};
  const detail::CellKind& kind = grid.kind_at(grid.index(column + 1, row + 1));
  return {kind.ground, kind.symbol};
}

}  // namespace riposte
