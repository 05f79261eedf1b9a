#include "storage/replay_head.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scenario/scenario.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "storage/codec.hpp"
#include "storage/migration.hpp"
#include "world/extensions.hpp"

namespace riposte::detail {
namespace {

/// One call that a host's `fields` function makes. The numbers are stored in files.
enum class HostCallKind : std::uint8_t { end, enter, leave, integer, number, definition };

/// Writes down the calls of a host's `fields` function.
class DeclaredFields final : public Fields {
 public:
  explicit DeclaredFields(ByteWriter& out) : out_(out) {}
  void enter(std::string_view name, std::int32_t index) override { add(HostCallKind::enter, name, index); }
  void leave() override { add(HostCallKind::leave, {}); }

 private:
  void integer(std::string_view name, std::int64_t& /*value*/, std::int64_t /*least*/, std::int64_t /*most*/) override {
    add(HostCallKind::integer, name);
  }
  void number(std::string_view name, Number& /*value*/) override { add(HostCallKind::number, name); }
  void definition(std::string_view name, Ref& /*ref*/, Kind /*kind*/) override { add(HostCallKind::definition, name); }
  void add(HostCallKind kind, std::string_view name, std::int32_t index = -1) {
    out_.natural(static_cast<std::uint8_t>(kind));
    out_.text(name);
    out_.integer(index);
  }
  ByteWriter& out_;
};

std::string declare_extensions(const RuleSet& rules) {
  ByteWriter out;
  for (const HostUse& use : rules.shared<HostElements>().uses) {
    out.natural(static_cast<std::uint8_t>(use.element->role));
    out.text(use.element->name);
    out.natural(use.element->parameters.size());
    for (const Parameter& parameter : use.element->parameters) {
      out.text(parameter.name);
      out.natural(static_cast<std::uint8_t>(parameter.type));
      out.natural(static_cast<std::uint16_t>(parameter.kind));
      out.natural(parameter.required ? 1 : 0);
    }
    std::vector<std::uint64_t> memory(use.element->memory_size / 8 + 1);
    DeclaredFields fields(out);
    use.element->fields(fields, memory.data());
    out.natural(static_cast<std::uint8_t>(HostCallKind::end));
  }
  return out.bytes;
}

/// Gives the element a memory with the fields that were declared: the numbers first, and then the references.
void read_declared_fields(ByteReader& in, HostUse::Element& element) {
  struct Call {
    HostCallKind kind;
    std::string name;
    std::int32_t index;
  };
  std::vector<Call> calls;
  std::size_t numbers = 0;
  std::size_t references = 0;
  int depth = 0;
  while (const std::uint64_t kind = in.natural(static_cast<std::uint8_t>(HostCallKind::definition))) {
    const Call& call = calls.emplace_back(
        Call{static_cast<HostCallKind>(kind), std::string(in.text()), static_cast<std::int32_t>(in.integer())});
    if (call.kind == HostCallKind::enter) ++depth;
    if (call.kind == HostCallKind::leave) --depth;
    if (call.kind >= HostCallKind::integer) ++(call.kind == HostCallKind::definition ? references : numbers);
    if (depth < 0 || depth > 48) in.fail("a host's fields are nested wrongly");
  }
  if (depth != 0) in.fail("a host's fields are nested wrongly");
  element.memory_size = numbers * sizeof(Number) + references * sizeof(Ref);
  element.fields = [calls = std::move(calls), numbers](Fields& f, void* memory) {
    auto* number = static_cast<Number*>(memory);
    auto* reference = reinterpret_cast<Ref*>(number + numbers);
    for (const Call& call : calls) {
      if (call.kind == HostCallKind::enter) f.enter(call.name, call.index);
      if (call.kind == HostCallKind::leave) f.leave();
      if (call.kind == HostCallKind::integer) f(call.name, (number++)->raw);
      if (call.kind == HostCallKind::number) f(call.name, *number++);
      if (call.kind == HostCallKind::definition) f(call.name, *reference++);
    }
  };
}

Extensions idle_extensions(ByteReader& in) {
  Extensions extensions;
  while (!in.rest().empty()) {
    HostUse::Element element{
        static_cast<HostUse::Role>(in.natural(static_cast<std::uint8_t>(HostUse::Role::decorator))),
        std::string(in.text()),
        {}};
    for (std::size_t left = in.count(); left > 0 && !in.failed(); --left) {
      element.parameters.push_back(
          {std::string(in.text()),
           static_cast<Parameter::Type>(in.natural(static_cast<std::uint8_t>(Parameter::Type::definition))),
           static_cast<Kind>(in.natural(kind_count - 1)), in.natural(1) != 0});
    }
    read_declared_fields(in, element);
    element.run = [](const HostCall&, void*, int) { return NodeStatus::success; };
    element.halt = [](const HostCall&, void*) {};
    HostUse::add(extensions, std::move(element));
  }
  return extensions;
}

void write_texts(ByteWriter& out, const std::vector<std::string>& texts) {
  out.natural(texts.size());
  for (const std::string& text : texts) out.text(text);
}

void read_texts(ByteReader& in, std::vector<std::string>& texts) {
  texts.resize(in.count());
  for (std::string& text : texts) text = in.text();
}

/// Release 0.1 numbered the same files as today's loader does, but for the names that have been built in since.
Renumbering renumbering_from_format_1(const RuleSet& rules) {
  Renumbering renumbering;
  for (const auto& [kind, first] : {std::pair{Kind::attribute, 7}, {Kind::button, 3}, {Kind::signal, 16}}) {
    const auto& all = rules.registry().built_ins;
    const auto built_in =
        std::count_if(all.begin(), all.end(), [kind = kind](const BuiltIn& it) { return it.kind == kind; });
    for (std::size_t id = 0; built_in > first && id <= rules.count(kind); ++id) {
      if (std::cmp_less_equal(id, first) || std::cmp_greater(id, built_in))
        renumbering.ids[static_cast<std::size_t>(kind)].push_back(static_cast<std::uint16_t>(id));
    }
  }
  return renumbering;
}

}  // namespace

ReplayHead ReplayHead::of(const World& world, std::string_view rules_path) {
  const Sim& sim = Access::sim(world);
  ReplayHead head;
  head.rules_hash = sim.rules.hash;
  head.rules_path = rules_path;
  for (const auto& actor : sim.rules.shared<Scenario>().actors) head.unit_names.push_back(actor.name);
  head.options = sim.options;
  head.first = world.tick();
  head.had_terrain = sim.options.terrain != nullptr;
  head.extensions = declare_extensions(sim.rules);
  head.sources = sim.rules.sources;
  head.scenario = sim.rules.scenario;
  head.numbering = numbering_of(sim.rules);
  return head;
}

void ReplayHead::write(ByteWriter& out) const {
  out.text(rules_path);
  write_texts(out, unit_names);
  write_capacities(out, options);
  out.tick(first);
  out.natural(options.max_events);
  out.natural(had_terrain ? 1 : 0);
  out.text(extensions);
  out.natural(sources.size());
  for (const auto& [path, bytes] : sources) {
    out.text(path);
    out.text(bytes);
  }
  out.text(scenario);
  out.natural(numbering.size());
  for (const std::vector<std::string>& names : numbering) write_texts(out, names);
}

void ReplayHead::read(ByteReader& in, std::uint32_t as_format) {
  rules_path = in.text();
  read_texts(in, unit_names);
  options = read_capacities(in);
  first = in.tick();
  if (as_format == 1) return;
  options.max_events = std::max(options.max_events, in.natural32());
  had_terrain = in.natural(1) != 0;
  extensions = in.text();
  sources.resize(in.count());
  for (auto& [path, bytes] : sources) {
    path = in.text();
    bytes = in.text();
  }
  scenario = in.text();
  const std::uint64_t kinds = in.natural(kind_count);
  for (std::size_t kind = 0; kind < kinds; ++kind) read_texts(in, numbering[kind]);
}

LoadResult ReplayHead::load_rules(const Extensions* host) const {
  ByteReader in(extensions);
  const Extensions idle = idle_extensions(in);
  if (in.failed() || sources.empty())
    return {{}, {{"", 0, 0, in.failed() ? in.problem() : "it does not carry its rules"}}};
  const std::map<std::string_view, std::string_view> files(sources.begin(), sources.end());
  const auto read_file = [&](const std::string& path) {
    const auto found = files.find(path);
    return found != files.end() ? std::optional<std::string>(found->second) : std::nullopt;
  };
  return riposte::load_rules(sources.front().first, {host != nullptr ? host : &idle, read_file, scenario});
}

Renumbering ReplayHead::renumbering(const Rules& rules) const {
  if (format > 1) return Renumbering::by_name(numbering, Access::set(rules));
  return rules.hash() == rules_hash ? renumbering_from_format_1(Access::set(rules)) : Renumbering{};
}

Fault ReplayHead::mismatch(const Rules& rules) const {
  if (rules.hash() == rules_hash) return {};
  const std::optional<Rules> earlier = load_rules(nullptr).rules;
  if (!earlier) return {"it was made with other rules, which it does not carry"};
  return {"it was made with other rules: " + summary_of(rule_changes(Access::set(*earlier), Access::set(rules)))};
}

Fault unloadable_rules(const LoadResult& loaded) {
  const auto error = std::find_if(loaded.diagnostics.begin(), loaded.diagnostics.end(),
                                  [](const Diagnostic& it) { return !it.warning; });
  return {error->file.empty() ? error->message : "the rules that it carries do not load: " + to_string(*error)};
}

std::string unit_name(std::span<const std::string> scenario_names, UnitId unit) {
  const bool named = generation_of(unit) == 1 && index_of(unit) < scenario_names.size();
  return named ? scenario_names[index_of(unit)] : "#" + std::to_string(index_of(unit));
}

}  // namespace riposte::detail
