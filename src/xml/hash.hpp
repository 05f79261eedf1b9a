#pragma once

#include <cstdint>
#include <vector>

#include "xml/reading.hpp"

namespace riposte::detail {

/// Hashes what the author wrote: the first file's `tickRate` and the top-level elements of all files, each with the
/// format of its file. Comments, white space, encodings, editors' attributes, the order of attributes and of
/// definitions, and the split into files make no difference, though the order of one definition's amendments does.
/// Replays store the result, so the recipe must never change.
[[nodiscard]] std::uint64_t hash_rules(const Reading& reading, const SourceElement& root,
                                       const std::vector<SourceElement>& elements);

/// The outline of each element but the lists of names.
[[nodiscard]] std::vector<Outline> outline_rules(const Reading& reading, const std::vector<SourceElement>& elements);

}  // namespace riposte::detail
