#include <memory>

#include "cli/schema/output.hpp"
#include "cli/shared/command.hpp"
#include "cli/shared/host_elements.hpp"
#include "schema/registry.hpp"
#include "world/install.hpp"

namespace riposte::cli {

Command schema_command() {
  struct Switches {
    bool groot = false;
    bool markdown = false;
    std::string elements;
  };
  const auto switches = std::make_shared<Switches>();
  return {"schema",
          "Print an XSD of the rules format, for completion in editors",
          {{"--groot", &switches->groot, "Print the TreeNodesModel palette for Groot2 instead"},
           {.name = "--markdown",
            .into = &switches->markdown,
            .help = "Print the reference of elements and attributes instead",
            .excludes = {"--groot"}},
           elements_option(switches->elements)},
          [switches] {
            const std::optional<Extensions> extensions = elements_or_complain(switches->elements);
            if (!extensions) return exit_bad_input;
            const auto registry = std::make_shared<detail::Registry>();
            detail::install_everything(*registry, &*extensions);
            const detail::Schema schema = detail::record_schema(registry);
            if (switches->markdown) {
              print(schema_as_markdown(schema, *registry));
            } else {
              print(switches->groot ? schema_as_groot(schema) : schema_as_xsd(schema));
            }
            return exit_ok;
          }};
}

}  // namespace riposte::cli
