#include "bindings/boundary.hpp"

#include <array>
#include <stdexcept>

#include "riposte/weapons.hpp"
#include "sim/access.hpp"

namespace riposte::detail::c {
namespace {

thread_local std::array<char, 1024> last_error{};

}  // namespace

riposte_status fail(riposte_status status, std::string_view message) noexcept {
  std::size_t length = std::min(message.size(), last_error.size() - 1);
  // A message that is cut short must still be UTF-8.
  while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xC0U) == 0x80U)
    --length;
  last_error[message.copy(last_error.data(), length)] = '\0';
  return status;
}

riposte_status fail_null() noexcept { return fail(RIPOSTE_INVALID_ARGUMENT, "a required handle or pointer is null"); }
riposte_status fail_size() noexcept {
  return fail(RIPOSTE_INVALID_ARGUMENT, "a struct's size is not set to its sizeof");
}
riposte_status fail_index() noexcept { return fail(RIPOSTE_NOT_FOUND, "the index is past the end of the list"); }
riposte_status fail_busy() noexcept {
  return fail(
      RIPOSTE_BUSY,
      "a callback may not use the world or session that is calling it; read units through the world that it was given");
}

riposte_status fail_thrown() noexcept {
  try {
    throw;
  } catch (const std::bad_alloc&) {
    return fail(RIPOSTE_OUT_OF_MEMORY, "there is not enough memory");
  } catch (const std::invalid_argument& problem) {
    return fail(RIPOSTE_INVALID_ARGUMENT, problem.what());
  } catch (const std::exception& problem) {
    return fail(RIPOSTE_INTERNAL, problem.what());
  } catch (...) {
    return fail(RIPOSTE_INTERNAL, "a callback threw an exception");
  }
}

riposte_status check_readable(const riposte_world* world) {
  if (world == nullptr) return fail_null();
  return world->readable == nullptr || *world->busy ? fail_busy() : RIPOSTE_OK;
}

riposte_status check_writable(const riposte_world* world) {
  if (const riposte_status status = check_readable(world)) return status;
  return world->owned ? RIPOSTE_OK : fail(RIPOSTE_INVALID_ARGUMENT, "a session's or a replay's world can only be read");
}

riposte_status check_definition(const UnitView& unit, riposte_ref definition, Kind kind) {
  if (from_c(definition).kind == kind && Access::sim(unit).rules.holds(from_c(definition))) return RIPOSTE_OK;
  return fail(RIPOSTE_INVALID_ARGUMENT, "the definition is no " + std::string(noun_of(kind)) + " of these rules");
}

riposte_status InputBuffer::append(const riposte_input* inputs, std::uint32_t count) {
  if (inputs == nullptr && count != 0) return fail_null();
  for (std::uint32_t i = 0; i < count; ++i) {
    riposte_input input;
    if (!read_sized(inputs, input, i)) return fail_size();
    items.push_back(from_c(input));
  }
  return RIPOSTE_OK;
}

Input from_c(const riposte_input& input) {
  return {static_cast<InputType>(input.type),
          {input.unit},
          from_c(input.what),
          {input.target},
          from_c(input.point),
          input.has_point != 0,
          input.queued != 0,
          input.approach != 0,
          input.index,
          Number::from_raw(input.amount),
          from_c(input.order)};
}

riposte_event to_c(const Event& event) {
  return {.type = static_cast<riposte_event_type>(event.type),
          .reason = static_cast<riposte_reason>(event.reason),
          .tick = event.tick.value,
          .unit = event.unit.value,
          .other = event.other.value,
          .what = to_c(event.what),
          .by = to_c(event.by),
          .count = event.count,
          .amount = event.amount.raw,
          .position = to_c(event.position),
          .direction = to_c(event.direction),
          .rule = to_c(event.rule),
          .obstacle = event.obstacle.value,
          .cause = event.cause.value,
          .key = event.key.value,
          .origin = to_c(event.origin)};
}

Event from_c(const riposte_event& event) {
  return {static_cast<EventType>(event.type),
          static_cast<Reason>(event.reason),
          {event.unit},
          {event.other},
          from_c(event.what),
          from_c(event.by),
          event.count,
          Number::from_raw(event.amount),
          from_c(event.position),
          from_c(event.direction),
          {event.rule.line, event.rule.column, event.rule.file},
          {event.obstacle},
          {event.cause},
          {event.key},
          {event.tick},
          from_c(event.origin)};
}

riposte_input to_c(const Input& input) {
  return {.type = static_cast<riposte_input_type>(input.type),
          .unit = input.unit.value,
          .what = to_c(input.what),
          .target = input.target.value,
          .index = input.index,
          .has_point = input.has_point,
          .queued = input.queued,
          .approach = input.approach,
          .point = to_c(input.point),
          .amount = input.amount.raw,
          .order = to_c(input.order)};
}

riposte_verdict to_c(const Verdict& verdict) {
  return {.reason = static_cast<riposte_reason>(verdict.reason),
          .by = to_c(verdict.by),
          .rule = to_c(verdict.rule),
          .obstacle = verdict.obstacle.value};
}

}  // namespace riposte::detail::c

using namespace riposte;
using namespace riposte::detail::c;

const char* riposte_version() { return to_c(version()); }
const char* riposte_last_error() { return last_error.data(); }
const char* riposte_event_type_name(riposte_event_type type) { return to_c(name_of(static_cast<EventType>(type))); }
const char* riposte_reason_name(riposte_reason reason) { return to_c(name_of(static_cast<Reason>(reason))); }
const char* riposte_input_type_name(riposte_input_type type) { return to_c(name_of(static_cast<InputType>(type))); }
const char* riposte_weapon_phase_name(riposte_weapon_phase phase) {
  return to_c(name_of(static_cast<WeaponPhase>(phase)));
}
const char* riposte_weapon_motion_name(riposte_weapon_motion motion) {
  return to_c(name_of(static_cast<WeaponMotion>(motion)));
}
riposte_number riposte_number_ratio(int64_t a, int64_t b, int64_t divisor) { return detail::mul_div(a, b, divisor); }
