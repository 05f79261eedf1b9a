#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <string>
#include <type_traits>

#include "riposte/detail/mul_div.hpp"

namespace riposte {

/// Decimal fixed point with four places, which gives the same bits on every machine. Results round to
/// the nearest, halves away from zero, and saturate at min() and max(). Division by zero gives 0.
struct Number {
  /// The value in ten-thousandths.
  std::int64_t raw = 0;

  /// The `raw` of 1.
  static constexpr std::int64_t scale = 10'000;

  /// Zero. No other constructor takes a value, so that `Vec3{300, 0, 0}` cannot pass for 300 ten-thousandths.
  constexpr Number() noexcept = default;

  /// The Number whose `raw` that is.
  static constexpr Number from_raw(std::int64_t ten_thousandths) noexcept {
    Number number;
    number.raw = ten_thousandths;
    return number;
  }
  /// The ends of the range, about ±922 million million. After `<windows.h>`, write `(Number::max)()`.
  static constexpr Number(min)() noexcept { return from_raw(INT64_MIN); }
  static constexpr Number(max)() noexcept { return from_raw(INT64_MAX); }

  /// A whole number, saturated.
  static constexpr Number of(std::int64_t whole) noexcept {
    if (whole > INT64_MAX / scale) {
      return (max)();
    }
    return whole < INT64_MIN / scale ? (min)() : from_raw(whole * scale);
  }

  /// The nearest Number to a fraction: `ratio(3, 2)` is 1.5.
  static constexpr Number ratio(std::int64_t numerator, std::int64_t denominator) noexcept {
    return from_raw(detail::mul_div(numerator, scale, denominator));
  }

  /// The nearest Number, saturated; 0 for a NaN. Convert once, where the input is made, and send the result: the
  /// arithmetic that gave the float can differ between machines.
  static constexpr Number from_double(double value) noexcept {
    const double scaled = value * static_cast<double>(scale);
    if (!(scaled > -0x1p63 && scaled < 0x1p63)) {
      return scaled > 0 ? (max)() : scaled < 0 ? (min)() : Number{};
    }
    const auto whole = static_cast<std::int64_t>(scaled);
    const double rest = scaled - static_cast<double>(whole);
    return from_raw(whole + (rest >= 0.5 ? 1 : 0) - (rest <= -0.5 ? 1 : 0));
  }
  /// These would drop a float's fraction. Use `from_double`.
  static Number from_raw(std::floating_point auto) = delete;
  static Number of(std::floating_point auto) = delete;
  template <class A, class B>
  static std::enable_if_t<std::floating_point<A> || std::floating_point<B>, Number> ratio(A, B) = delete;

  /// The whole number at or below this one.
  [[nodiscard]] constexpr std::int64_t floor() const noexcept { return raw / scale - (raw % scale < 0 ? 1 : 0); }
  /// The whole number at or above this one.
  [[nodiscard]] constexpr std::int64_t ceil() const noexcept { return raw / scale + (raw % scale > 0 ? 1 : 0); }
  /// The nearest whole number, halves away from zero.
  [[nodiscard]] constexpr std::int64_t round() const noexcept { return raw / scale + raw % scale / (scale / 2); }

  /// For presentation only: a float that is fed back into a world can differ between machines.
  [[nodiscard]] constexpr double to_double() const noexcept {
    return static_cast<double>(raw) / static_cast<double>(scale);
  }

  friend constexpr auto operator<=>(Number, Number) noexcept = default;

  friend constexpr Number operator+(Number a, Number b) noexcept {
#ifdef __GNUC__
    if (std::int64_t sum = 0; !__builtin_add_overflow(a.raw, b.raw, &sum)) [[likely]] {
      return from_raw(sum);
    }
    return b.raw > 0 ? (max)() : (min)();
#else
    if (b.raw > 0 ? a.raw > INT64_MAX - b.raw : a.raw < INT64_MIN - b.raw) {
      return b.raw > 0 ? (max)() : (min)();
    }
    return from_raw(a.raw + b.raw);
#endif
  }
  friend constexpr Number operator-(Number a, Number b) noexcept {
#ifdef __GNUC__
    if (std::int64_t difference = 0; !__builtin_sub_overflow(a.raw, b.raw, &difference)) [[likely]] {
      return from_raw(difference);
    }
    return b.raw < 0 ? (max)() : (min)();
#else
    if (b.raw < 0 ? a.raw > INT64_MAX + b.raw : a.raw < INT64_MIN + b.raw) {
      return b.raw < 0 ? (max)() : (min)();
    }
    return from_raw(a.raw - b.raw);
#endif
  }
  friend constexpr Number operator-(Number a) noexcept { return Number{} - a; }
  friend constexpr Number operator*(Number a, Number b) noexcept {
    return from_raw(detail::mul_div(a.raw, b.raw, scale));
  }
  friend constexpr Number operator/(Number a, Number b) noexcept {
    return from_raw(detail::mul_div(a.raw, scale, b.raw));
  }

  constexpr Number& operator+=(Number other) noexcept { return *this = *this + other; }
  constexpr Number& operator-=(Number other) noexcept { return *this = *this - other; }
  constexpr Number& operator*=(Number other) noexcept { return *this = *this * other; }
  constexpr Number& operator/=(Number other) noexcept { return *this = *this / other; }
};

/// The shortest exact decimal, such as "920" or "-0.25", whatever the locale.
[[nodiscard]] std::string to_string(Number number);

/// A position, or an offset between two. z is up. Arithmetic is that of Number, on each component.
struct Vec3 {
  Number x{};
  Number y{};
  Number z{};

  friend constexpr bool operator==(const Vec3&, const Vec3&) noexcept = default;

  friend constexpr Vec3 operator+(Vec3 a, Vec3 b) noexcept { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr Vec3 operator-(Vec3 a, Vec3 b) noexcept { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr Vec3 operator-(Vec3 a) noexcept { return {-a.x, -a.y, -a.z}; }
  friend constexpr Vec3 operator*(Vec3 a, Number k) noexcept { return {a.x * k, a.y * k, a.z * k}; }
  friend constexpr Vec3 operator/(Vec3 a, Number k) noexcept { return {a.x / k, a.y / k, a.z / k}; }

  constexpr Vec3& operator+=(Vec3 other) noexcept { return *this = *this + other; }
  constexpr Vec3& operator-=(Vec3 other) noexcept { return *this = *this - other; }
};

}  // namespace riposte
