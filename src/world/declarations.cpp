#include "world/declarations.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "core/ids.hpp"
#include "schema/expressions/code.hpp"
#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "world/extensions.hpp"
#include "world/install.hpp"
#include "xml/load.hpp"

namespace riposte::detail {
namespace {

/// By `HostUse::Role`.
constexpr std::array<std::string_view, 5> role_words{"effect", "node", "behaviour", "control", "decorator"};

/// `number`, `time`, or a kind of definition as in `unitType`.
std::string type_word(const Parameter& parameter) {
  if (parameter.type != Parameter::Type::definition) return parameter.type == Parameter::Type::time ? "time" : "number";
  if (parameter.kind == Kind::symbol) return "word";
  if (parameter.kind == Kind::effects) return "effects";
  std::string word(noun_of(parameter.kind));
  for (std::size_t space = word.find(' '); space != word.npos; space = word.find(' '))
    word.replace(space, 2, 1, static_cast<char>(word[space + 1] - 'a' + 'A'));
  return word;
}

void describe_parameter(Form& f, std::vector<Parameter>& into) {
  std::vector<Parameter> types{{"", Parameter::Type::number}, {"", Parameter::Type::time}};
  for (std::size_t kind = 1; kind < kind_count; ++kind)
    types.push_back({"", Parameter::Type::definition, static_cast<Kind>(kind)});
  std::string word = "number";
  f.may("type", word, "");
  const auto found =
      std::find_if(types.begin(), types.end(), [&](const Parameter& each) { return type_word(each) == word; });
  if (found == types.end()) {
    std::string known;
    for (const Parameter& each : types) known += (known.empty() ? "" : ", ") + type_word(each);
    f.error("type=" + in_quotes(word) + ": expected one of " + known, "type");
  }
  Parameter parameter = found != types.end() ? *found : Parameter{};
  f.need("id", parameter.name, "");
  f.may("required", parameter.required, "");
  if (std::any_of(into.begin(), into.end(), [&](const Parameter& each) { return each.name == parameter.name; }))
    f.error("the parameter " + in_quotes(parameter.name) + " is declared twice", "id");
  into.push_back(std::move(parameter));
}

std::string in_attribute(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '"' ? "&quot;" : std::string(1, c);
  }
  return '"' + escaped + '"';
}

}  // namespace

/// Every `<HostElement>`.
struct HostDeclarations {
  Extensions extensions;

  void describe(Form& f) {
    HostUse::Element element;
    const bool named = f.need("id", element.name, "");
    f.choice("kind", element.role, {role_words[0], role_words[1], role_words[2], role_words[3], role_words[4]}, "",
             true);
    f.each("Parameter", [&](Form& child) { describe_parameter(child, element.parameters); });
    if (element.role == HostUse::Role::behaviour && !element.parameters.empty())
      f.error("a behaviour has no parameters");
    if (!named) return;
    if (const std::string problem = host_name_problem(element, HostUse::elements_of(extensions)); !problem.empty())
      return f.error(problem, "id");
    element.fields = [](Fields&, void*) {};
    element.run = [](const HostCall&, void*, int) { return NodeStatus::success; };
    element.halt = [](const HostCall&, void*) {};
    HostUse::add(extensions, std::move(element));
  }
};

std::vector<Diagnostic> load_declarations(const std::string& path, Extensions& into) {
  // The rules' loader reads it, with a registry in which <HostElement> is the only element.
  const auto registry = std::make_shared<Registry>();
  registry->shared<HostDeclarations>("HostElement");
  registry->shared<DrawSites>();
  install_texts(*registry);
  const std::shared_ptr<RuleSet> file = load_xml(registry, path, {}, {});
  if (file->failed()) return file->diagnostics;
  for (const HostUse::Element& element : HostUse::elements_of(file->shared<HostDeclarations>().extensions))
    HostUse::add(into, element);
  return file->diagnostics;
}

}  // namespace riposte::detail

std::string riposte::Extensions::declarations() const {
  std::string text = "<Riposte format=\"2\">\n";
  for (const Element& element : elements_) {
    text += "  <HostElement id=" + detail::in_attribute(element.name) +
            " kind=" + detail::in_attribute(detail::role_words[static_cast<std::size_t>(element.role)]) +
            (element.parameters.empty() ? "/>\n" : ">\n");
    for (const Parameter& parameter : element.parameters) {
      text += "    <Parameter id=" + detail::in_attribute(parameter.name) +
              " type=" + detail::in_attribute(detail::type_word(parameter)) +
              (parameter.required ? "/>\n" : " required=\"false\"/>\n");
    }
    if (!element.parameters.empty()) text += "  </HostElement>\n";
  }
  return text + "</Riposte>\n";
}
