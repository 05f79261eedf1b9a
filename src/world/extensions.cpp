#include "world/extensions.hpp"

#include <algorithm>

#include "schema/first_names.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "sim/effects.hpp"
#include "sim/evaluate.hpp"
#include "sim/fields.hpp"
#include "sim/inputs.hpp"

namespace riposte::detail {
namespace {

constexpr std::string_view parameter_doc = "The host's own.";

/// Finds the bytes that a field list leaves out, which would escape checksums and stored snapshots.
class CoverageFields final : public Fields {
 public:
  [[nodiscard]] bool loading() const override { return true; }
  void enter(std::string_view /*name*/, std::int32_t /*index*/) override {}
  void leave() override {}

 private:
  void integer(std::string_view /*name*/, std::int64_t& value, std::int64_t /*least*/, std::int64_t /*most*/) override {
    value = 0;
  }
  void definition(std::string_view /*name*/, Ref& ref, Kind /*kind*/) override { ref = {}; }
};

bool lists_every_field(const HostUse::Element& element) {
  std::vector<std::uint64_t> memory(element.memory_size / 8 + 1, 0x0101010101010101U);
  CoverageFields zeroing;
  element.fields(zeroing, memory.data());
  const auto* bytes = reinterpret_cast<const unsigned char*>(memory.data());
  return std::all_of(bytes, bytes + element.memory_size, [](unsigned char byte) { return byte == 0; });
}

std::function<std::shared_ptr<const void>(Form&)> host_reader(const HostUse& prototype) {
  return [prototype](Form& f) {
    auto use = std::make_shared<HostUse>(prototype);
    use->describe(f);
    return use;
  };
}

/// Removes any built-in effect or node of that name.
void reserve_for_host(Registry& registry, const std::string& name) {
  const auto has_name = [&](const auto& type) { return type.element == name; };
  std::erase_if(registry.effects, has_name);
  std::erase_if(registry.leaves, has_name);
  std::erase_if(registry.nodes, has_name);
  registry.host_elements.push_back(name);
}

LeafType host_leaf(const HostUse& prototype) {
  LeafType leaf{prototype.element->name,
                host_reader(prototype),
                prototype.element->memory_size,
                [](Sim& sim, const Call& call, const void* def, void* memory, bool /*starting*/) {
                  const auto& use = *static_cast<const HostUse*>(def);
                  const NodeStatus status = use.element->run(use.call(sim, call), memory, 0);
                  return status <= NodeStatus::running ? static_cast<Status>(status) : Status::failure;
                },
                [](Sim& sim, const Call& call, const void* def, void* memory) {
                  const auto& use = *static_cast<const HostUse*>(def);
                  use.element->halt(use.call(sim, call), memory);
                },
                [](FieldVisitor& f, const void* def, void* memory) {
                  HostFields fields(f);
                  static_cast<const HostUse*>(def)->element->fields(fields, memory);
                }};
  if (prototype.element->role == HostUse::Role::node) return leaf;
  leaf.has_one_child = prototype.element->role == HostUse::Role::decorator;
  leaf.tick_with_children = [](Sim& sim, const Call& call, const void* def, void* memory, TreeChildren& children) {
    const auto& use = *static_cast<const HostUse*>(def);
    return use.element->run(use.call(sim, call, &children), memory, 0);
  };
  return leaf;
}

void visit_host_memory(FieldVisitor& f, std::span<std::byte> bytes) {
  HostFields fields(f);
  f.enter("host", -1);
  for (const HostUse& use : f.rules.shared<HostElements>().uses) {
    if (use.is_tree_node()) continue;
    fields.enter(use.element->name, -1);
    use.element->fields(fields, bytes.data() + use.offset);
    fields.leave();
  }
  f.leave();
}

/// A queued effect carries only a context, so the input travels in one.
void land_host_input(Sim& sim, const Call& call, const void* /*def*/) {
  const Context& packed = call.context;
  give_input(sim,
             {static_cast<InputType>(packed.stacks), call.unit.id(), packed.what, packed.target, packed.point,
              (packed.marks & 1U) != 0, (packed.marks & 2U) != 0, (packed.marks & 4U) != 0,
              static_cast<std::int32_t>(packed.serial), packed.amount, packed.origin.definition},
             true);
}

template <Kind K>
void describe_host_name(Form& f, const Parameter& parameter, Ref& into) {
  if (parameter.kind == K) {
    Id<K> id;
    parameter.required ? f.need(parameter.name, id, parameter_doc) : f.may(parameter.name, id, parameter_doc);
    into = id;
  } else if constexpr (static_cast<std::size_t>(K) + 1 != kind_count) {
    describe_host_name<static_cast<Kind>(static_cast<std::uint16_t>(K) + 1)>(f, parameter, into);
  }
}

}  // namespace

void HostUse::describe(Form& f) {
  f.about("The host's own.");
  for (const Parameter& parameter : element->parameters) {
    Argument& argument = arguments.emplace_back();
    const auto read = [&](auto& into) {
      parameter.required ? f.need(parameter.name, into, parameter_doc) : f.may(parameter.name, into, parameter_doc);
    };
    switch (parameter.type) {
      case Parameter::Type::number: read(argument.number); break;
      case Parameter::Type::time: read(argument.time); break;
      case Parameter::Type::definition: describe_host_name<Kind::flag>(f, parameter, argument.definition); break;
    }
  }
}

void HostUse::run_on_unit(Sim& sim, const Call& call, StateHook hook) const {
  Call reached = call;
  reached.context.target = call.unit.id();
  element->run(this->call(sim, reached), call.unit.bytes<HostElements>().data() + offset, static_cast<int>(hook));
}

std::string host_name_problem(const HostUse::Element& element, std::span<const HostUse::Element> earlier) {
  const bool taken =
      std::any_of(earlier.begin(), earlier.end(), [&](const auto& each) { return each.name == element.name; }) ||
      (is_first_name(NameRole::element, element.name) && element.role != HostUse::Role::behaviour);
  return taken ? "the host's extension \"" + element.name + "\" has a name that is taken" : "";
}

std::vector<std::string> install_host(Registry& registry, const Extensions* extensions) {
  std::vector<std::string> problems;
  HostElements all;
  std::span<const HostUse::Element> elements;
  if (extensions != nullptr) elements = HostUse::elements_of(*extensions);
  for (const HostUse::Element& element : elements) {
    const std::string& name = element.name;
    if (std::string problem = host_name_problem(element, elements.first(all.uses.size())); !problem.empty())
      problems.push_back(std::move(problem));
    if (!lists_every_field(element))
      problems.push_back("the memory of the host's extension \"" + name +
                         "\" has a member that its fields function leaves out");

    const HostUse& use =
        all.uses.emplace_back(HostUse{std::make_shared<const HostUse::Element>(element), all.unit_bytes});
    if (element.role != HostUse::Role::behaviour) reserve_for_host(registry, name);
    if (use.is_tree_node()) {
      registry.leaves.push_back(host_leaf(use));
      continue;
    }
    all.unit_bytes += (element.memory_size + 7) / 8 * 8;
    if (element.role == HostUse::Role::behaviour) {
      registry.behaviours.push_back(
          {name, [use](Sim& sim, const Call& call, StateHook hook) { use.run_on_unit(sim, call, hook); }});
      continue;
    }
    registry.effects.push_back(
        {name, Traits::unknown, Reach::living, host_reader(use), [](Sim& sim, const Call& call, const void* def) {
           static_cast<const HostUse*>(def)->run_on_unit(sim, call);
         }});
  }
  registry.shareds.push_back(
      {{}, SharedTables::slot<HostElements>, [all] { return std::make_shared<HostElements>(all); }, nullptr});
  registry.unit_parts.push_back(
      {"host memory", UnitParts::slot<HostElements>,
       [](const RuleSet& rules, const UnitTypeDef&) { return rules.shared<HostElements>().unit_bytes; },
       custom_part(visit_host_memory)});
  return problems;
}

}  // namespace riposte::detail

namespace riposte {

Tick HostCall::tick() const { return sim_.now(); }
UnitId HostCall::self() const { return call_.context.self; }
UnitId HostCall::target() const { return call_.context.target; }
UnitId HostCall::source() const { return call_.context.source; }

std::optional<UnitView> HostCall::unit(UnitId unit) const {
  const detail::ConstUnit found = sim_.seen(unit, call_);
  if (!found) return {};
  return detail::Access::view(sim_, found);
}

Number HostCall::number(std::size_t parameter) const {
  return parameter < use_->arguments.size() ? detail::evaluate(sim_, use_->arguments[parameter].number, call_)
                                            : Number{};
}
Ticks HostCall::time(std::size_t parameter) const {
  return parameter < use_->arguments.size() ? detail::evaluate(sim_, use_->arguments[parameter].time, call_) : Ticks{};
}
Ref HostCall::definition(std::size_t parameter) const {
  return parameter < use_->arguments.size() ? use_->arguments[parameter].definition : Ref{};
}

std::size_t HostCall::child_count() const { return children_ != nullptr ? children_->count() : 0; }
NodeStatus HostCall::tick_child(std::size_t child) const {
  return children_ != nullptr ? children_->tick(child) : NodeStatus::failure;
}
void HostCall::halt_child(std::size_t child) const {
  if (children_ != nullptr) children_->halt(child);
}

void HostCall::give(const Input& input) const {
  detail::Call packed{.context = call_.context, .where = call_.where};
  const detail::Nested chain(sim_, packed);
  if (!chain) return;
  packed.context.stacks = static_cast<std::uint16_t>(input.type);
  packed.context.what = input.what;
  packed.context.target = input.target;
  packed.context.point = input.point;
  packed.context.marks =
      static_cast<std::uint16_t>((input.has_point ? 1 : 0) | (input.queued ? 2 : 0) | (input.approach ? 4 : 0));
  packed.context.serial = static_cast<std::uint32_t>(input.index);
  packed.context.amount = input.amount;
  packed.context.origin.definition = input.order;
  detail::deliver(sim_, input.unit, packed, &detail::land_host_input, nullptr, detail::Reach::anyone);
}

}  // namespace riposte
