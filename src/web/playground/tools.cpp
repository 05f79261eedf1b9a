// The two services that the playground takes from the command's code. The game itself needs only the C API.

#include <algorithm>
#include <memory>
#include <string>

#include "cli/shared/inspector_data.hpp"
#include "cli/shared/json.hpp"
#include "cli/shared/text.hpp"
#include "riposte/stored.hpp"
#include "schema/registry.hpp"
#include "schema/schema.hpp"
#include "world/install.hpp"

namespace riposte::cli {
namespace {

Json attributes_json(const std::vector<detail::SchemaAttribute>& attributes) {
  Json list = Json::array();
  for (const detail::SchemaAttribute& one : attributes) {
    list.push_back({{"name", one.name},
                    {"doc", one.doc},
                    {"holds", detail::value_words(one)},
                    {"required", one.required},
                    {"fallback", one.fallback},
                    {"kind", static_cast<std::int32_t>(one.kind)},
                    {"choices", one.choices}});
  }
  return list;
}

Json elements_json(const std::vector<detail::SchemaElement>& elements) {
  Json list = Json::array();
  for (const detail::SchemaElement& one : elements) {
    list.push_back({{"name", one.name},
                    {"doc", one.doc},
                    {"attributes", attributes_json(one.attributes)},
                    {"children", elements_json(one.children)},
                    {"takesEffects", one.takes_effects},
                    {"takesNodes", one.takes_nodes},
                    {"recursive", one.recursive}});
  }
  return list;
}

/// The text lasts until the next call.
const char* answer(const Json& json) {
  static std::string text;
  text = json_text(json);
  return text.c_str();
}

}  // namespace

/// `Schema` of editor/schema.ts.
extern "C" const char* schema_json() {
  const auto registry = std::make_shared<detail::Registry>();
  detail::install_everything(*registry);
  const detail::Schema schema = detail::record_schema(registry);
  return answer({{"roots", elements_json(schema.roots)},
                 {"topLevel", elements_json(schema.top_level)},
                 {"effects", elements_json(schema.effects)},
                 {"nodes", elements_json(schema.nodes)},
                 {"nodeAttributes", attributes_json(schema.node_attributes)}});
}

/// An object with either the inspector's `page` for a whole replay, or a `fault`.
extern "C" const char* inspect_replay(const char* bytes, std::size_t count, const char* title) {
  Replay replay;
  if (const Fault fault = replay.open({bytes, count})) return answer({{"fault", fault.reason}});
  InspectorData data(replay.world().rules());
  while (replay.world().tick() < replay.last()) {
    if (const Fault fault = replay.step()) return answer({{"fault", fault.reason}});
    data.observe(replay.world());
  }
  const std::string length = seconds_text(replay.world().rules(), replay.last() - replay.first());
  return answer({{"page", inspector_page(data.json(title, length, {}))}});
}

}  // namespace riposte::cli
