#include "core/geometry.hpp"

#include <algorithm>

namespace riposte::detail {
namespace {

/// An exact sum of up to three products.
class ProductSum {
 public:
  ProductSum& plus(std::int64_t a, std::int64_t b) { return add(a, b, false); }
  ProductSum& minus(std::int64_t a, std::int64_t b) { return add(a, b, true); }

  [[nodiscard]] Number over(std::int64_t divisor) const {
    const bool negative = losses_ > gains_;
    const Wide size = negative ? losses_ - gains_ : gains_ - losses_;
    return Number::from_raw(with_sign(wide_divide_nearest(size, magnitude(divisor)), negative));
  }

 private:
  ProductSum& add(std::int64_t a, std::int64_t b, bool negated) {
    Wide& side = ((a < 0) != (b < 0)) != negated ? losses_ : gains_;
    side = side + wide_product(magnitude(a), magnitude(b));
    return *this;
  }

  Wide gains_;
  Wide losses_;
};

}  // namespace

bool long_offset_within(Number x, Number y, Number z, Number radius) noexcept {
  return radius.raw >= 0 && length_squared({x, y, z}) <= wide_product(magnitude(radius.raw), magnitude(radius.raw));
}

Number length(Vec3 v) noexcept { return Number::from_raw(with_sign(wide_root(length_squared(v)), false)); }

Number dot(Vec3 a, Vec3 b) noexcept {
  return ProductSum().plus(a.x.raw, b.x.raw).plus(a.y.raw, b.y.raw).plus(a.z.raw, b.z.raw).over(Number::scale);
}

Number cross_z(Vec3 a, Vec3 b) noexcept {
  return ProductSum().plus(a.x.raw, b.y.raw).minus(a.y.raw, b.x.raw).over(Number::scale);
}

Vec3 scaled_to(Vec3 v, Number new_length) noexcept {
  // The rounded length of a short vector is too coarse to divide by, so it is magnified first.
  const int spare_bits = std::countl_zero(magnitude(v.x.raw) | magnitude(v.y.raw) | magnitude(v.z.raw)) - 33;
  const std::int64_t zoom = std::int64_t{1} << std::max(spare_bits, 0);
  const Vec3 big{Number::from_raw(v.x.raw * zoom), Number::from_raw(v.y.raw * zoom), Number::from_raw(v.z.raw * zoom)};
  const Number size = length(big);
  return {mul_div(big.x, new_length, size), mul_div(big.y, new_length, size), mul_div(big.z, new_length, size)};
}

Vec3 rotated(Vec3 v, Turn turn) noexcept {
  if (is_short(flat(v))) {
    // A turn has length one, so neither sum can pass 2^62 times the root of 2.
    return {Number::from_raw(mul_div(v.x.raw * turn.cosine - v.y.raw * turn.sine, 1, Turn::one)),
            Number::from_raw(mul_div(v.x.raw * turn.sine + v.y.raw * turn.cosine, 1, Turn::one)), v.z};
  }
  return {ProductSum().plus(v.x.raw, turn.cosine).minus(v.y.raw, turn.sine).over(Turn::one),
          ProductSum().plus(v.x.raw, turn.sine).plus(v.y.raw, turn.cosine).over(Turn::one), v.z};
}

}  // namespace riposte::detail
