#pragma once

#include <cstddef>

/// What one load accepts. docs/limits.md states the same figures.
namespace riposte::detail::xml_limits {

constexpr std::size_t file_bytes = std::size_t{16} << 20U;
constexpr std::size_t total_bytes = std::size_t{64} << 20U;
constexpr std::size_t elements = 500'000;
constexpr std::size_t attributes_per_element = 256;
constexpr std::size_t value_bytes = std::size_t{64} << 10U;
constexpr std::size_t name_bytes = 256;
constexpr std::size_t nesting = 128;
constexpr std::size_t files = 4096;
constexpr std::size_t include_depth = 64;
constexpr std::size_t extends_depth = 32;
/// The overrides and table rows of one definition.
constexpr std::size_t amendments = 64;
/// Depth through SubTree, which bounds the loader's recursion.
constexpr std::size_t expanded_nesting = 256;
/// The text of all values, counting each use through SubTree or `extends`; it bounds the compiled rules' memory.
constexpr std::size_t expanded_bytes = std::size_t{16} << 20U;
/// The rows of a sheet in which its header is looked for.
constexpr std::size_t title_rows = 100;
constexpr std::size_t columns = 16'384;
constexpr std::size_t table_levels = 1000;
/// The cells of all tables, and the children of the definitions that their rows amend.
constexpr std::size_t table_cells = 1'000'000;
constexpr std::size_t problems = 500;

}  // namespace riposte::detail::xml_limits
