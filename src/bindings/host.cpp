#include "world/extensions.hpp"

#include <stdexcept>

#include "bindings/boundary.hpp"

using namespace riposte;
using namespace riposte::detail::c;

struct riposte_call {
  riposte_world units;
};

namespace {

constexpr std::uint32_t max_host_integers = 1024;
constexpr int most_variant_depth = 8;

class CallbackTerrain final : public Terrain {
 public:
  CallbackTerrain(const riposte_terrain& host, std::shared_ptr<void> user) : host_(host), user_(std::move(user)) {}

  [[nodiscard]] Vec3 next_waypoint(Vec3 from, Vec3 to, Number radius) const override {
    return ask(host_.next_waypoint, from, to, radius);
  }
  [[nodiscard]] Vec3 sweep(Vec3 from, Vec3 to, Number radius) const override {
    return ask(host_.sweep, from, to, radius);
  }
  [[nodiscard]] Vec3 nearest_walkable(Vec3 point, Number radius) const override {
    return ask(host_.nearest_walkable, point, point, radius);
  }
  [[nodiscard]] bool line_of_sight(Vec3 from, Vec3 to) const override {
    const riposte_vec3 start = to_c(from);
    const riposte_vec3 end = to_c(to);
    return host_.line_of_sight == nullptr || host_.line_of_sight(host_.user, &start, &end) != 0;
  }
  [[nodiscard]] std::uint32_t brush_at(Vec3 point) const override {
    const riposte_vec3 place = to_c(point);
    return host_.brush_at != nullptr ? host_.brush_at(host_.user, &place) : 0;
  }
  [[nodiscard]] const Terrain& passing(std::string_view flag) const override {
    for (const auto& [passed, variant] : variants_) {
      if (passed == flag) return *variant;
    }
    return *this;
  }

  /// False when one has no size or no flag, or they nest too deeply.
  [[nodiscard]] bool read_variants(int depth) {
    if (host_.variant_count != 0 && (host_.variants == nullptr || depth == most_variant_depth)) return false;
    for (std::uint32_t i = 0; i < host_.variant_count; ++i) {
      riposte_terrain each;
      if (!read_sized(host_.variants, each, i)) return false;
      auto variant = std::make_unique<CallbackTerrain>(each, hold_user(each.user, each.release));
      if (each.flag == nullptr || !variant->read_variants(depth + 1)) return false;
      variants_.emplace_back(each.flag, std::move(variant));
    }
    return true;
  }

 private:
  [[nodiscard]] Vec3 ask(riposte_place_fn question, Vec3 from, Vec3 to, Number radius) const {
    const riposte_vec3 start = to_c(from);
    const riposte_vec3 end = to_c(to);
    riposte_vec3 answer = end;
    if (question != nullptr) question(host_.user, &start, &end, radius.raw, &answer);
    return from_c(answer);
  }

  riposte_terrain host_;
  std::shared_ptr<void> user_;
  std::vector<std::pair<std::string, std::unique_ptr<CallbackTerrain>>> variants_;
};

riposte_status add_c_extension(const riposte_extension& host, const std::shared_ptr<void>& user, Extensions& into) {
  if (host.name == nullptr || host.run == nullptr || (host.parameters == nullptr && host.parameter_count != 0)) {
    return fail(RIPOSTE_INVALID_ARGUMENT, "an extension lacks its name, its run function or its parameters");
  }
  const auto refuse = [&](const char* problem) {
    return fail(RIPOSTE_INVALID_ARGUMENT, "the extension \"" + std::string(host.name) + "\" " + problem);
  };
  if (host.role > RIPOSTE_ROLE_DECORATOR) return refuse("has an unknown role");
  if (host.memory_count > max_host_integers) return refuse("asks for more than 1,024 integers of memory");

  detail::HostUse::Element element{
      static_cast<detail::HostUse::Role>(host.role), host.name, {}, host.memory_count * sizeof(std::int64_t)};
  for (std::uint32_t i = 0; i < host.parameter_count; ++i) {
    riposte_parameter each;
    if (!read_sized(host.parameters, each, i)) return fail_size();
    const bool kind_known = each.kind != RIPOSTE_KIND_NONE && each.kind <= RIPOSTE_KIND_ORDER;
    const bool type_known =
        each.type < RIPOSTE_PARAMETER_TYPE_DEFINITION || (each.type == RIPOSTE_PARAMETER_TYPE_DEFINITION && kind_known);
    if (each.name == nullptr || !type_known) return refuse("has a parameter with no name, or an unknown type or kind");
    element.parameters.push_back(
        {each.name, static_cast<Parameter::Type>(each.type), static_cast<Kind>(each.kind), each.optional == 0});
  }
  element.fields = [count = host.memory_count](Fields& f, void* memory) {
    f.each("memory", static_cast<std::int64_t*>(memory), count);
  };
  element.run = [run = host.run, user](const HostCall& call, void* memory, int hook) {
    const riposte_call handle{{.call = &call}};
    return static_cast<NodeStatus>(
        run(user.get(), &handle, static_cast<riposte_state_hook>(hook), static_cast<std::int64_t*>(memory)));
  };
  element.halt = [halt = host.halt, user](const HostCall& call, void* memory) {
    const riposte_call handle{{.call = &call}};
    if (halt != nullptr) halt(user.get(), &handle, static_cast<std::int64_t*>(memory));
  };
  detail::HostUse::add(into, std::move(element));
  return RIPOSTE_OK;
}

}  // namespace

namespace riposte::detail::c {

std::shared_ptr<void> hold_user(void* user, riposte_release_fn release) {
  return {user, [release](void* held) {
            if (release != nullptr) release(held);
          }};
}

bool read_terrain(const riposte_terrain* terrain, std::shared_ptr<const Terrain>& into) {
  riposte_terrain host;
  if (!read_sized(terrain, host)) return false;
  if (terrain == nullptr) return true;
  const auto made = std::make_shared<CallbackTerrain>(host, hold_user(host.user, host.release));
  if (!made->read_variants(0))
    throw std::invalid_argument("a variant of the terrain lacks its size or its flag, or they nest more than 8 deep");
  into = made;
  return true;
}

riposte_status read_extensions(const riposte_load_options& options, Extensions& into) {
  if (options.extensions == nullptr && options.extension_count != 0) return fail_null();
  riposte_status status = RIPOSTE_OK;
  // Those after a bad one are still held for a moment, so that each is released.
  for (std::uint32_t i = 0; i < options.extension_count; ++i) {
    riposte_extension host;
    if (!read_sized(options.extensions, host, i)) return fail_size();
    const std::shared_ptr<void> user = hold_user(host.user, host.release);
    if (status == RIPOSTE_OK) status = add_c_extension(host, user, into);
  }
  return status;
}

}  // namespace riposte::detail::c

riposte_status riposte_call_get(const riposte_call* call, riposte_call_view* out) {
  if (call == nullptr) return fail_null();
  const HostCall& it = *call->units.call;
  return write_sized(
      out,
      {.tick = it.tick().value, .self = it.self().value, .target = it.target().value, .source = it.source().value});
}

const riposte_world* riposte_call_world(const riposte_call* call) { return call != nullptr ? &call->units : nullptr; }

riposte_number riposte_call_number(const riposte_call* call, uint32_t parameter) {
  return call != nullptr ? call->units.call->number(parameter).raw : 0;
}

int32_t riposte_call_time(const riposte_call* call, uint32_t parameter) {
  return call != nullptr ? call->units.call->time(parameter).value : 0;
}

riposte_status riposte_call_definition(const riposte_call* call, uint32_t parameter, riposte_ref* out) {
  if (call == nullptr || out == nullptr) return fail_null();
  *out = to_c(call->units.call->definition(parameter));
  return RIPOSTE_OK;
}

riposte_status riposte_call_give(const riposte_call* call, const riposte_input* input) {
  if (call == nullptr || input == nullptr) return fail_null();
  riposte_input given;
  if (!read_sized(input, given)) return fail_size();
  call->units.call->give(from_c(given));
  return RIPOSTE_OK;
}

uint32_t riposte_call_child_count(const riposte_call* call) {
  return call != nullptr ? count_to_c(call->units.call->child_count()) : 0;
}

riposte_node_status riposte_call_tick_child(const riposte_call* call, uint32_t child) {
  return static_cast<riposte_node_status>(call != nullptr ? call->units.call->tick_child(child) : NodeStatus::failure);
}

void riposte_call_halt_child(const riposte_call* call, uint32_t child) {
  if (call != nullptr) call->units.call->halt_child(child);
}
