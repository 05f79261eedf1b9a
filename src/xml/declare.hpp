#pragma once

#include <vector>

#include "xml/reading.hpp"

namespace riposte::detail {

/// The first pass over the top-level elements. It declares each kind's names in code point order, fills
/// `Reading::written` with what extends and amends what, and reports the elements that the registry does not have.
void declare_names(Reading& reading, const std::vector<SourceElement>& elements);

}  // namespace riposte::detail
