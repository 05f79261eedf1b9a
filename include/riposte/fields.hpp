#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>

#include "riposte/ids.hpp"
#include "riposte/number.hpp"

namespace riposte {

/// Visits the fields of a struct that lives in the world's state. The one list drives the checksum, the diff, and both
/// writing and reading the stored form, where fields are found by name and a missing one is zero.
///
///     struct Charge {
///       Tick since;
///       std::int32_t steps;
///       void fields(Fields& f) {
///         f("since", since);
///         f("steps", steps);
///       }
///     };
class Fields {
 public:
  /// Takes integers, enumerations, this library's value types, `std::array`s, and structs with a `fields` function.
  template <class T>
  void operator()(std::string_view name, T& value) {
    if constexpr (std::is_enum_v<T>) {
      auto bits = static_cast<std::underlying_type_t<T>>(value);
      (*this)(name, bits);
      value = static_cast<T>(bits);
    } else if constexpr (std::is_integral_v<T>) {
      using Limits = std::numeric_limits<std::conditional_t<sizeof(T) == 8, std::int64_t, T>>;
      bounded(name, value, (Limits::min)(), (Limits::max)());
    } else {
      enter(name, -1);
      value.fields(*this);
      leave();
    }
  }
  void operator()(std::string_view name, Tick& tick) { (*this)(name, tick.value); }
  void operator()(std::string_view name, Ticks& length) { (*this)(name, length.value); }
  void operator()(std::string_view name, UnitId& unit) { (*this)(name, unit.value); }
  void operator()(std::string_view name, Number& value) { number(name, value); }
  void operator()(std::string_view name, Ref& ref) { definition(name, ref, Kind::none); }
  void operator()(std::string_view name, Vec3& point) {
    enter(name, -1);
    (*this)("x", point.x);
    (*this)("y", point.y);
    (*this)("z", point.z);
    leave();
  }
  template <Kind K>
  void operator()(std::string_view name, Id<K>& id) {
    Ref ref = id;
    definition(name, ref, K);
    id = Id<K>::of(ref);
  }
  template <class T, std::size_t N>
  void operator()(std::string_view name, std::array<T, N>& items) {
    each(name, items.data(), N);
  }

  /// Visits `count` items as a list.
  template <class T>
  void each(std::string_view name, T* items, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      enter(name, static_cast<std::int32_t>(i));
      if constexpr (requires { items[i].fields(*this); }) {
        items[i].fields(*this);
      } else {
        (*this)("", items[i]);
      }
      leave();
    }
  }

  /// An integer or enumeration that stored data must keep within bounds: use it for whatever serves as an index.
  template <class T>
  void bounded(std::string_view name, T& value, std::int64_t least, std::int64_t most) {
    auto wide = static_cast<std::int64_t>(value);
    integer(name, wide, least, most);
    value = static_cast<T>(wide);
  }

  /// True when the visit fills the struct in, starting from zeroed memory.
  [[nodiscard]] virtual bool loading() const { return false; }
  /// While loading, refuses the whole load. The visit goes on, so the caller must still stay within its memory.
  virtual void reject(std::string_view /*why*/) {}

  /// Opens a nested struct, or element `index` of a list when that is not negative.
  virtual void enter(std::string_view name, std::int32_t index) = 0;
  /// Closes what `enter` opened.
  virtual void leave() = 0;

 protected:
  ~Fields() = default;
  virtual void integer(std::string_view name, std::int64_t& value, std::int64_t least, std::int64_t most) = 0;
  virtual void number(std::string_view name, Number& value) { (*this)(name, value.raw); }
  /// `kind` is none where any kind will do.
  virtual void definition(std::string_view name, Ref& ref, Kind kind) = 0;
};

}  // namespace riposte
