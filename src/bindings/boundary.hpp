#pragma once

#include <algorithm>
#include <cstring>
#include <exception>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "riposte/extensions.hpp"
#include "riposte/riposte.h"
#include "riposte/terrain.hpp"
#include "riposte/world.hpp"

namespace riposte::detail::c {

/// A world and what it points to, shared with the sessions that use it.
struct OwnedWorld {
  std::shared_ptr<const Terrain> terrain;
  World world;
  bool busy = false;
  std::vector<Input> stepped_with{};  ///< the last step's inputs, for a recorder
};

/// Converts a step's inputs without allocating, as long as they fit.
struct InputBuffer {
  static constexpr std::size_t capacity = 256;
  std::vector<Input> items;
  riposte_status append(const riposte_input* inputs, std::uint32_t count);
};

}  // namespace riposte::detail::c

struct riposte_rules {
  explicit riposte_rules(const riposte::Rules& loaded);
  riposte::Rules rules;
  std::vector<std::string> scenario_names;
  std::string declarations;
};

/// The host's own world, a session's, or the units that one callback may read.
struct riposte_world {
  std::shared_ptr<riposte::detail::c::OwnedWorld> owned{};
  const riposte::World* readable = nullptr;
  const bool* busy = nullptr;
  const riposte::HostCall* call = nullptr;
  riposte::detail::c::InputBuffer inputs{};
  mutable std::string stored{};
  mutable std::string text{};
  std::shared_ptr<const riposte::Terrain> terrain{};  ///< what `readable` points to, for a clone to keep alive
};

namespace riposte::detail::c {

/// Notes the message for `riposte_last_error`, and returns the status. Allocates nothing.
riposte_status fail(riposte_status status, std::string_view message) noexcept;
riposte_status fail_null() noexcept;
riposte_status fail_size() noexcept;
riposte_status fail_busy() noexcept;
riposte_status fail_index() noexcept;
/// For the exception being handled.
riposte_status fail_thrown() noexcept;

template <class Body>
riposte_status guarded(Body body) noexcept {
  try {
    return body();
  } catch (...) {
    return fail_thrown();
  }
}

/// Marks a handle as being inside a call that may call the host.
class Busy {
 public:
  explicit Busy(bool& flag) : flag_(flag) { flag_ = true; }
  Busy(const Busy&) = delete;
  Busy& operator=(const Busy&) = delete;
  ~Busy() { flag_ = false; }

 private:
  bool& flag_;
};

/// Whether the whole world may be read, or changed, now.
riposte_status check_readable(const riposte_world* world);
riposte_status check_writable(const riposte_world* world);
riposte_status check_definition(const UnitView& unit, riposte_ref definition, Kind kind);

/// These run `body` on the world, or on one of its units, if that may be read now.
template <class Body>
riposte_status read_world(const riposte_world* world, Body body) {
  if (const riposte_status status = check_readable(world)) return status;
  return guarded([&] { return body(*world->readable); });
}
template <class Body>
riposte_status read_unit(const riposte_world* world, riposte_unit_id unit, Body body) {
  if (world == nullptr) return fail_null();
  if (world->call == nullptr && *world->busy) return fail_busy();
  return guarded([&] {
    const std::optional<UnitView> view =
        world->call != nullptr ? world->call->unit({unit}) : world->readable->unit({unit});
    return view ? body(*view) : fail(RIPOSTE_NOT_FOUND, "there is no such unit");
  });
}
/// The same, with a definition that must be of one kind and in the unit's rules: `body(unit, id)`.
template <class IdType, class Body>
riposte_status read_unit(const riposte_world* world, riposte_unit_id unit, riposte_ref definition, Body body) {
  return read_unit(world, unit, [&](const UnitView& it) -> riposte_status {
    const riposte_status status = check_definition(it, definition, IdType::kind);
    return status != RIPOSTE_OK ? status : body(it, IdType{definition.value});
  });
}

/// For an answer that has no size.
template <class T>
riposte_status write_plain(T* out, std::type_identity_t<T> value) {
  if (out == nullptr) return fail_null();
  *out = value;
  return RIPOSTE_OK;
}

/// The host's struct may be shorter or longer than ours, so it is only ever touched as bytes.
inline std::uint32_t stated_size(const void* sized) {
  std::uint32_t size = 0;
  std::memcpy(&size, sized, sizeof size);
  return size > sizeof size && size <= 4096 ? size : 0;
}

/// Fields that the host's struct lacks read as zero, and so does all of a null one.
template <class T>
[[nodiscard]] bool read_sized(const T* from, T& into, std::size_t index = 0) {
  into = {};
  if (from == nullptr) return true;
  const std::size_t size = stated_size(from);
  std::memcpy(&into, reinterpret_cast<const char*>(from) + index * size, std::min(size, sizeof(T)));
  return size != 0;
}

template <class T>
riposte_status write_sized(T* out, T value) {
  if (out == nullptr) return fail_null();
  value.size = stated_size(out);
  if (value.size == 0) return fail_size();
  std::memcpy(out, &value, std::min<std::size_t>(value.size, sizeof(T)));
  return RIPOSTE_OK;
}

/// Calls the host's `release` when the last copy goes.
std::shared_ptr<void> hold_user(void* user, riposte_release_fn release);
/// Leaves `into` empty for a null terrain. False for an unset size; throws `std::invalid_argument` for a bad variant.
[[nodiscard]] bool read_terrain(const riposte_terrain* terrain, std::shared_ptr<const Terrain>& into);
riposte_status read_extensions(const riposte_load_options& options, Extensions& into);

inline riposte_vec3 to_c(Vec3 v) { return {v.x.raw, v.y.raw, v.z.raw}; }
inline riposte_ref to_c(Ref ref) { return {static_cast<riposte_kind>(ref.kind), ref.value}; }
inline riposte_where to_c(Where where) { return {where.line, where.column, where.file}; }
/// The library's names all end in a NUL.
inline const char* to_c(std::string_view name) { return name.empty() ? "" : name.data(); }
riposte_event to_c(const Event& event);
riposte_input to_c(const Input& input);
riposte_verdict to_c(const Verdict& verdict);
inline Vec3 from_c(const riposte_vec3& v) {
  return {Number::from_raw(v.x), Number::from_raw(v.y), Number::from_raw(v.z)};
}
inline Ref from_c(riposte_ref ref) { return {static_cast<Kind>(ref.kind), ref.value}; }
Input from_c(const riposte_input& input);
Event from_c(const riposte_event& event);
inline std::string_view bytes_from_c(const void* bytes, std::uint64_t count) {
  return {static_cast<const char*>(bytes), static_cast<std::size_t>(count)};
}
inline std::uint32_t count_to_c(std::size_t count) { return static_cast<std::uint32_t>(count); }

template <class T>
void set_unless_zero(T& option, T given) {
  if (given != 0) option = given;
}

}  // namespace riposte::detail::c
