#include "core/number.hpp"

#include "core/wide.hpp"

#include <algorithm>
#include <utility>

namespace riposte {

std::string to_string(Number number) {
  constexpr auto scale = static_cast<std::uint64_t>(Number::scale);
  const std::uint64_t size = detail::magnitude(number.raw);
  std::string text = number.raw < 0 ? "-" : "";
  text += std::to_string(size / scale);
  if (size % scale != 0) {
    std::string places = std::to_string(scale + size % scale);
    places.front() = '.';
    text.append(places, 0, places.find_last_not_of('0') + 1);
  }
  return text;
}

namespace detail {
namespace {

constexpr std::int64_t right_angle = 90 * Number::scale;

/// `half_turn` in raw degrees is to `pi_turns` as a degree is to a radian in units of Turn::one.
constexpr std::int64_t half_turn = 2 * right_angle;
constexpr std::int64_t pi_turns = 6'746'518'852;

std::int64_t mul_div_directed(std::int64_t a, std::int64_t b, std::int64_t divisor, bool upwards) {
  if (divisor == 0) {
    return 0;
  }
  const bool negative = ((a < 0) != (b < 0)) != (divisor < 0);
  const auto [size, rest] = wide_divide(wide_product(magnitude(a), magnitude(b)), magnitude(divisor));
  const bool grows = rest != 0 && negative != upwards && size != UINT64_MAX;
  return with_sign(grows ? size + 1 : size, negative);
}

/// Taylor series, for 0 to 45 degrees.
Turn turn_in_first_octant(std::int64_t raw_degrees) {
  const std::int64_t x = mul_div(raw_degrees, pi_turns, half_turn);
  const std::int64_t square = x * x / Turn::one;
  std::int64_t sine = Turn::one;
  std::int64_t cosine = Turn::one;
  // A fold makes each divisor a constant, which costs a multiplication instead of a division.
  [&]<std::int64_t... N>(std::integer_sequence<std::int64_t, N...> /*terms*/) {
    ((sine = Turn::one - sine * square / Turn::one / (N * (N + 1))), ...);
    ((cosine = Turn::one - cosine * square / Turn::one / (N * (N - 1))), ...);
  }
  (std::integer_sequence<std::int64_t, 12, 10, 8, 6, 4, 2>{});
  return {sine * x / Turn::one, cosine};
}

/// Raw degrees for a slope from 0 to Turn::one.
std::int64_t angle_of_slope(std::int64_t slope) {
  if (slope == 0) return 0;
  // The series is slow near 1, so steep slopes are measured from the diagonal.
  const bool steep = slope > Turn::one * 5 / 12;
  const std::int64_t x = steep ? mul_div(slope - Turn::one, Turn::one, slope + Turn::one) : slope;
  const auto square = static_cast<std::uint64_t>(x * x) / Turn::one;
  // 1/23, 1/21 and so on to 1. No sum is negative, and a fold makes each term a constant.
  std::uint64_t sum = 0;
  [&]<std::uint64_t... N>(std::integer_sequence<std::uint64_t, N...> /*terms*/) {
    ((sum = Turn::one / (23 - 2 * N) - sum * square / Turn::one), ...);
  }
  (std::make_integer_sequence<std::uint64_t, 12>{});
  return (steep ? right_angle / 2 : 0) + mul_div(static_cast<std::int64_t>(sum) * x / Turn::one, half_turn, pi_turns);
}

}  // namespace

std::uint64_t mul_div_wide(std::uint64_t a, std::uint64_t b, std::uint64_t divisor) noexcept {
  return wide_divide_nearest(wide_product(a, b), divisor);
}

std::int64_t mul_div_floor(std::int64_t a, std::int64_t b, std::int64_t divisor) noexcept {
  return mul_div_directed(a, b, divisor, false);
}

std::int64_t mul_div_ceil(std::int64_t a, std::int64_t b, std::int64_t divisor) noexcept {
  return mul_div_directed(a, b, divisor, true);
}

Number sqrt(Number number) noexcept {
  if (number.raw <= 0) {
    return {};
  }
  return Number::from_raw(with_sign(wide_root(wide_product(magnitude(number.raw), Number::scale)), false));
}

Number wrap_degrees(Number degrees) noexcept {
  const std::int64_t raw = degrees.raw % (2 * half_turn);
  if (raw > half_turn) {
    return Number::from_raw(raw - 2 * half_turn);
  }
  return Number::from_raw(raw <= -half_turn ? raw + 2 * half_turn : raw);
}

Turn turn_of(Number degrees) noexcept {
  if (degrees.raw == 0) return {};
  const std::int64_t angle = wrap_degrees(degrees).raw;
  const std::int64_t size = std::max(angle, -angle);
  const std::int64_t acute = std::min(size, half_turn - size);
  Turn turn = turn_in_first_octant(std::min(acute, right_angle - acute));
  if (acute > right_angle / 2) {
    turn = {turn.cosine, turn.sine};
  } else if (acute == right_angle / 2) {
    turn.sine = turn.cosine;  // mirrored set-ups must give mirrored results
  }
  return {angle < 0 ? -turn.sine : turn.sine, size > right_angle ? -turn.cosine : turn.cosine};
}

Number sin(Number degrees) noexcept { return Number::ratio(turn_of(degrees).sine, Turn::one); }

Number cos(Number degrees) noexcept { return Number::ratio(turn_of(degrees).cosine, Turn::one); }

Number atan2(Number y, Number x) noexcept {
  const std::int64_t rise = abs(y).raw;
  const std::int64_t run = abs(x).raw;
  std::int64_t angle = angle_of_slope(mul_div(std::min(rise, run), Turn::one, std::max(rise, run)));
  if (rise > run) {
    angle = right_angle - angle;
  }
  if (x.raw < 0) {
    angle = half_turn - angle;
  }
  return Number::from_raw(y.raw < 0 ? -angle : angle);
}

}  // namespace detail
}  // namespace riposte
