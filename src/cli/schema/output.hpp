#pragma once

#include <string>

#include "schema/schema.hpp"

namespace riposte::cli {

/// An XML Schema for rules files and files of trees. It accepts all that the loader does, in its usual spelling.
[[nodiscard]] std::string schema_as_xsd(const detail::Schema& schema);
/// The palette of the nodes that Groot2 does not have built in.
[[nodiscard]] std::string schema_as_groot(const detail::Schema& schema);
/// The text of docs/reference.md.
[[nodiscard]] std::string schema_as_markdown(const detail::Schema& schema, const detail::Registry& registry);

/// An attribute's meaning, type and default in one paragraph, for an editor's tooltip.
[[nodiscard]] std::string attribute_help(const detail::SchemaAttribute& attribute);

}  // namespace riposte::cli
