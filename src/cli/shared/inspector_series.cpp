#include "cli/shared/inspector_series.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace riposte::cli {

void append_integer(std::string& stream, std::int64_t value) {
  constexpr std::int64_t most = (std::int64_t{1} << 52) - 1;
  value = std::clamp(value, -most, most);
  auto folded = static_cast<std::uint64_t>(value < 0 ? -2 * value - 1 : 2 * value);
  for (; folded >= 128; folded >>= 7) stream += static_cast<char>(folded % 128 + 128);
  stream += static_cast<char>(folded);
}

std::int64_t hundredths_of(Number number) {
  // The step between any two must survive `append_integer`.
  constexpr std::int64_t most = (std::int64_t{1} << 50) * 100;
  const std::int64_t raw = number.raw > most ? most : number.raw < -most ? -most : number.raw;
  return (raw + (raw < 0 ? -50 : 50)) / 100;
}

void Points::add(std::int32_t tick, std::int64_t value) {
  append_integer(steps_, tick - tick_);
  append_integer(steps_, value - value_);
  tick_ = tick;
  value_ = value;
  ++count_;
}

void Points::write(std::string& stream) const {
  append_integer(stream, count_);
  stream += steps_;
}

void Curve::sample(std::int32_t tick, Number number) {
  const Sample next{tick, hundredths_of(number)};
  const Sample last = std::exchange(last_, next);
  const bool first = last.tick < 0;
  if (!first) {
    // Along a flat stretch, only the last sample narrows the slopes.
    if (last.tick == corner_.tick || (next.value == last.value && last.value == corner_.value)) return;
    const auto slope = [&](Sample to, std::int64_t off) {
      return static_cast<double>(to.value + off - corner_.value) / (to.tick - corner_.tick);
    };
    least_slope_ = std::max(least_slope_, slope(last, -1));
    most_slope_ = std::min(most_slope_, slope(last, 1));
    if (slope(next, 0) >= least_slope_ && slope(next, 0) <= most_slope_) return;
  }
  corner_ = first ? next : last;
  corners_.add(corner_.tick, corner_.value);
  most_slope_ = std::numeric_limits<double>::max();
  least_slope_ = -most_slope_;
}

void Curve::write(std::string& stream) const {
  Points all = corners_;
  if (last_.value != corner_.value) all.add(last_.tick, last_.value);
  all.write(stream);
}

std::int64_t ValueTable::index_of(const Value& value) {
  return indices_.try_emplace(value, static_cast<std::int64_t>(indices_.size())).first->second;
}

std::vector<Value> ValueTable::list() const {
  std::vector<Value> values(indices_.size());
  for (const auto& [value, index] : indices_) values[static_cast<std::size_t>(index)] = value;
  return values;
}

}  // namespace riposte::cli
