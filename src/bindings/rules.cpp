#include "bindings/boundary.hpp"
#include "riposte/space.hpp"
#include "riposte/testing.hpp"
#include "scenario/scenario.hpp"
#include "sim/access.hpp"
#include "world/extensions.hpp"

using namespace riposte;
using namespace riposte::detail::c;

struct riposte_sink {
  std::string bytes;
  bool complete = true;
};

namespace {

void report(riposte_diagnostic_fn listener, void* user, const Diagnostic& it) {
  if (listener != nullptr) listener(user, it.file.c_str(), it.line, it.column, it.message.c_str(), it.warning);
}

template <class Load>
riposte_status load_for_c(const riposte_load_options* given, bool arguments_given, riposte_rules** out, Load load) {
  return guarded([&]() -> riposte_status {
    riposte_load_options host;
    if (!read_sized(given, host)) return fail_size();
    Extensions extensions;
    if (const riposte_status status = read_extensions(host, extensions)) return status;
    if (!arguments_given || out == nullptr) return fail_null();

    LoadOptions options{&extensions};
    if (host.scenario != nullptr) options.scenario = host.scenario;
    if (host.read != nullptr) {
      options.read_file = [&](const std::string& path) -> std::optional<std::string> {
        riposte_sink sink;
        if (host.read(host.user, path.c_str(), &sink) == 0 || !sink.complete) return {};
        return std::move(sink.bytes);
      };
    }
    const LoadResult result = load(options);
    std::string errors;
    for (const Diagnostic& each : result.diagnostics) {
      report(host.diagnostic, host.user, each);
      if (!each.warning) errors += (errors.empty() ? "" : "\n") + to_string(each);
    }
    if (!result.rules) return fail(RIPOSTE_BAD_RULES, errors);
    *out = new riposte_rules{*result.rules};
    return RIPOSTE_OK;
  });
}

}  // namespace

riposte_rules::riposte_rules(const Rules& loaded) : rules(loaded), scenario_names(riposte::scenario_names(loaded)) {
  Extensions extensions;
  for (const detail::HostUse& use : detail::Access::set(rules).shared<detail::HostElements>().uses)
    detail::HostUse::add(extensions, *use.element);
  declarations = extensions.declarations();
}

riposte_status riposte_sink_write(riposte_sink* sink, const void* bytes, uint64_t count) {
  if (sink == nullptr || (bytes == nullptr && count != 0)) return fail_null();
  const riposte_status status = guarded([&] {
    sink->bytes += bytes_from_c(bytes, count);
    return RIPOSTE_OK;
  });
  if (status != RIPOSTE_OK) sink->complete = false;
  return status;
}

riposte_status riposte_rules_load(const char* path, const riposte_load_options* options, riposte_rules** out) {
  return load_for_c(options, path != nullptr, out, [&](const LoadOptions& with) { return load_rules(path, with); });
}

riposte_status riposte_rules_parse(const void* bytes, uint64_t count, const char* path,
                                   const riposte_load_options* options, riposte_rules** out) {
  return load_for_c(options, bytes != nullptr || count == 0, out, [&](const LoadOptions& with) {
    return parse_rules(bytes_from_c(bytes, count), path != nullptr ? path : "rules.xml", with);
  });
}

void riposte_rules_destroy(riposte_rules* rules) { delete rules; }
int32_t riposte_rules_tick_rate(const riposte_rules* rules) { return rules != nullptr ? rules->rules.tick_rate() : 0; }
uint64_t riposte_rules_hash(const riposte_rules* rules) { return rules != nullptr ? rules->rules.hash() : 0; }

uint32_t riposte_rules_count(const riposte_rules* rules, riposte_kind kind) {
  return rules != nullptr ? rules->rules.count(static_cast<Kind>(kind)) : 0;
}

riposte_status riposte_rules_find(const riposte_rules* rules, riposte_kind kind, const char* name, riposte_ref* out) {
  if (rules == nullptr || name == nullptr || out == nullptr) return fail_null();
  return guarded([&]() -> riposte_status {
    const Ref found = rules->rules.find(static_cast<Kind>(kind), name);
    if (!found) return fail(RIPOSTE_NOT_FOUND, "nothing of that kind is named \"" + std::string(name) + "\"");
    *out = to_c(found);
    return RIPOSTE_OK;
  });
}

const char* riposte_rules_name(const riposte_rules* rules, riposte_ref definition) {
  return rules != nullptr ? to_c(rules->rules.name(from_c(definition))) : "";
}

const char* riposte_rules_file(const riposte_rules* rules, riposte_where where) {
  return rules != nullptr ? to_c(rules->rules.file({where.line, where.column, where.file})) : "";
}

int32_t riposte_rules_scenario_ticks(const riposte_rules* rules) {
  if (rules == nullptr) return 0;
  const auto& scenario = detail::Access::set(rules->rules).shared<detail::Scenario>();
  return scenario.present ? scenario.ticks.value : 0;
}

uint32_t riposte_rules_scenario_count(const riposte_rules* rules) {
  return rules != nullptr ? count_to_c(rules->scenario_names.size()) : 0;
}

const char* riposte_rules_scenario_name(const riposte_rules* rules, uint32_t index) {
  return index < riposte_rules_scenario_count(rules) ? rules->scenario_names[index].c_str() : "";
}

riposte_status riposte_rules_run_scenario(const riposte_rules* rules, const riposte_scenario_options* options,
                                          riposte_scenario_result* out) {
  riposte_scenario_options host;
  if (rules == nullptr || out == nullptr) return fail_null();
  if (!read_sized(options, host) || stated_size(out) == 0) return fail_size();
  if (!has_scenario(rules->rules)) return fail(RIPOSTE_NOT_FOUND, "the rules have no <Scenario>");
  return guarded([&] {
    ScenarioOptions with{.sync_ticks = {host.sync_ticks}};
    if (host.has_seed != 0) with.seed = host.seed;
    if (host.ticks > 0) with.ticks = Ticks{host.ticks};
    const ScenarioResult v = run_scenario(rules->rules, with);
    for (const Diagnostic& each : v.failures) report(host.failure, host.user, each);
    return write_sized(out, {.ticks = v.ticks.value,
                             .held = v.held,
                             .failed = v.failed,
                             .unreached = v.unreached,
                             .passed = v.failures.empty()});
  });
}

riposte_status riposte_rules_where(const riposte_rules* rules, riposte_ref definition, riposte_where* out) {
  return rules != nullptr ? write_plain(out, to_c(rules->rules.where(from_c(definition)))) : fail_null();
}

riposte_status riposte_rules_wall(const riposte_rules* rules, uint32_t index, riposte_wall_view* out) {
  if (rules == nullptr) return fail_null();
  if (index >= wall_count(rules->rules)) return fail_index();
  const WallView wall = wall_at(rules->rules, index);
  return write_sized(out, {.low = to_c(wall.low), .high = to_c(wall.high)});
}

const char* riposte_rules_declarations(const riposte_rules* rules) {
  return rules != nullptr ? rules->declarations.c_str() : "";
}
