#include "net/value_lists.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace riposte::detail {
namespace {

/// How a value is told. The numbers are in packets.
enum class Told : std::uint8_t {
  change,        ///< from the base's
  from_now,      ///< as a tick
  whole_change,  ///< a change by a whole `Number`
  other,         ///< 0, `never`, or a copy of an earlier value
};
constexpr std::uint64_t told_zero = 0, told_never = 1, told_last_value = 2;
/// A value's first byte has the way in which it is told, and a number below this.
constexpr std::uint64_t small_number = 32;
/// No list is longer than a unit's block.
constexpr std::uint64_t most_values = most_block_bytes;

void write_value(ByteWriter& out, std::int64_t base, ValueSpan values, std::size_t index, Tick now) {
  const std::int64_t value = values[index];
  const std::int64_t change = minus(value, base);
  std::pair<std::uint64_t, Told> best{zigzag(change), Told::change};
  if (best.first >= small_number) {
    best = std::min(best, {zigzag(minus(value, now.value)), Told::from_now});
    if (change % Number::scale == 0) best = std::min(best, {zigzag(change / Number::scale), Told::whole_change});
    if (value == 0 || value == never.value) best = {value == 0 ? told_zero : told_never, Told::other};
  }
  for (std::size_t back = 0; best.first >= small_number && back < std::min<std::size_t>(index, 30); ++back) {
    if (values[index - 1 - back] == value) best = {told_last_value + back, Told::other};
  }
  const auto [number, how] = best;
  out.bytes.push_back(static_cast<char>((number >= small_number ? 0x80U : 0U) | number % small_number << 2 |
                                        static_cast<std::uint8_t>(how)));
  if (number >= small_number) out.natural(number / small_number);
}

std::pair<std::uint64_t, Told> read_value(ByteReader& in) {
  const std::uint64_t first = in.fixed(1);
  return {(first >> 2) % small_number + (first >= 0x80 ? in.natural() * small_number : 0),
          static_cast<Told>(first & 3)};
}

/// Calls `each(index)` for the values that differ. A byte has a bit for each of seven, and says whether more follow.
template <class Each>
void read_changes(ByteReader& in, Each each) {
  for (std::size_t first = 0;; first += 7) {
    const std::uint64_t byte = in.fixed(1);
    for (std::uint64_t left = byte & 0x7f; left != 0; left &= left - 1)
      each(first + static_cast<std::size_t>(std::countr_zero(left)));
    if (byte < 0x80) return;
  }
}

}  // namespace

void ValuePool::assign(List& list, std::span<const std::byte> bytes) {
  const auto size = static_cast<std::uint32_t>(bytes.size() / 8);
  if (size > list.room) {
    release(list);
    list.room = std::bit_ceil(size);
    std::size_t& free = free_.at(static_cast<std::size_t>(std::countr_zero(list.room)));
    list.at = free != 0 ? free - 1 : values_.size();
    if (free == 0) values_.resize(values_.size() + list.room);
    free = static_cast<std::size_t>(values_[list.at]);
  }
  list.size = size;
  if (size != 0) std::memcpy(values_.data() + list.at, bytes.data(), bytes.size());
}

void ValuePool::release(List& list) {
  if (list.room == 0) return;
  std::size_t& free = free_.at(static_cast<std::size_t>(std::countr_zero(list.room)));
  values_[list.at] = static_cast<std::int64_t>(std::exchange(free, list.at + 1));
  list = {};
}

void ListLoader::start(ValueSpan values) {
  if (next_ != end_) reject("a list of values is too long");
  next_ = values.data();
  end_ = next_ + values.size();
}

void ListLoader::reject(std::string_view why) {
  if (problem.empty()) problem = why;
}

void ListLoader::store(const Field& row, std::byte* at, std::int64_t value) {
  if (row.type != Field::Type::reference) {
    write_integer(row, at, std::clamp(value, row.least, std::max(row.least, row.most)));
    return reject("its field " + std::string(row.name.text) + " is out of bounds");
  }
  const Ref ref = row.kind == Kind::none ? ListWriter::ref_of(static_cast<std::uint64_t>(value))
                                         : Ref{row.kind, static_cast<std::uint16_t>(value)};
  const bool defined = rules.holds(ref);
  write_reference(row, at, defined ? ref : Ref{});
  if (!defined && value != 0) reject("it names what the rules do not define");
}

void write_list(ByteWriter& out, ValueSpan base, ValueSpan values, Tick now) {
  std::size_t count = values.size();
  if (base.size() != count) {
    // What comes or goes at the top of a stack moves the rest along.
    const auto kept = static_cast<std::size_t>(
        std::mismatch(values.rbegin(), values.rend(), base.rbegin(), base.rend()).first - values.rbegin());
    out.natural(count -= kept);
    if (!base.empty()) out.natural(kept);
  }
  const auto base_at = [&](std::size_t index) { return index < base.size() ? base[index] : 0; };
  while (count != 0 && values[count - 1] == base_at(count - 1)) --count;
  for (std::size_t first = 0; first == 0 || first < count; first += 7) {
    const std::size_t mask_at = out.bytes.size();
    unsigned mask = first + 7 < count ? 0x80 : 0;
    out.bytes.push_back(0);
    for (std::size_t index = first; index < std::min(first + 7, count); ++index) {
      if (values[index] == base_at(index)) continue;
      mask |= 1U << (index - first);
      write_value(out, base_at(index), values, index, now);
    }
    out.bytes[mask_at] = static_cast<char>(mask);
  }
}

void read_list(ByteReader& in, ValueSpan base, bool resized, Tick now, Values& into) {
  const std::size_t count = resized ? static_cast<std::size_t>(in.natural(most_values)) : base.size();
  const std::size_t kept = resized && !base.empty() ? static_cast<std::size_t>(in.natural(base.size())) : 0;
  const std::size_t start = into.size();
  into.insert(into.end(), base.begin(), base.begin() + static_cast<std::ptrdiff_t>(std::min(count, base.size())));
  into.resize(start + count);
  read_changes(in, [&](std::size_t index) {
    const auto [number, how] = read_value(in);
    if (index >= count || (how == Told::other && number >= told_last_value + index))
      return in.fail("a value is outside its list");
    std::int64_t& value = into[start + index];
    switch (how) {
      case Told::change: value = plus(value, unzigzag(number)); break;
      case Told::from_now: value = plus(now.value, unzigzag(number)); break;
      case Told::whole_change:
        value = plus(value, static_cast<std::int64_t>(static_cast<std::uint64_t>(unzigzag(number)) * Number::scale));
        break;
      case Told::other:
        value = number == told_zero    ? 0
                : number == told_never ? never.value
                                       : into[start + index - 1 - static_cast<std::size_t>(number - told_last_value)];
    }
  });
  into.insert(into.end(), base.end() - static_cast<std::ptrdiff_t>(kept), base.end());
}

void skip_list(ByteReader& in, bool resized) {
  for (int numbers = resized ? 2 : 0; numbers > 0; --numbers) in.natural();
  read_changes(in, [&](std::size_t) { read_value(in); });
}

}  // namespace riposte::detail
