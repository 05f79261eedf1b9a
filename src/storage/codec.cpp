#include "storage/codec.hpp"

#include <type_traits>

#include "core/ids.hpp"
#include "core/random.hpp"
#include "schema/rule_set.hpp"
#include "sim/event_log.hpp"

namespace riposte::detail {
namespace {

// A packed struct is a mask of its members that are not zero, and then those members. Common members come first, so
// that the mask is short.

class Packer {
 public:
  explicit Packer(const Naming& naming) : naming_(naming) {}

  template <class T>
  void operator()(T& value) {
    if (!mark(value != T{})) return;
    if constexpr (std::is_signed_v<T>) {
      members_.integer(value);
    } else if constexpr (!std::is_same_v<T, bool>) {
      members_.natural(static_cast<std::uint64_t>(value));
    }
  }
  void operator()(EventKey& key) {
    if (mark(key.value != 0)) members_.fixed(key.value, 8);
  }
  void operator()(Ref& ref) {
    std::uint32_t code = std::uint32_t{ref.value} << 5 | (static_cast<std::uint32_t>(ref.kind) & 31);
    if (naming_.names != nullptr) {
      // A step refuses an input whose id is not defined, and accepts some with none, so the two must stay apart.
      const std::uint32_t word = naming_.names->add(*naming_.rules, ref);
      code = word == 0 && ref != Ref{} ? NameTable::absent : word;
    }
    (*this)(code);
  }
  void finish(ByteWriter& out) const {
    out.natural(mask_);
    out.bytes += members_.bytes;
  }

 private:
  bool mark(bool present) {
    if (present) mask_ |= bit_;
    bit_ <<= 1;
    return present;
  }
  const Naming& naming_;
  ByteWriter members_;
  std::uint64_t mask_ = 0;
  std::uint64_t bit_ = 1;
};

class Unpacker {
 public:
  Unpacker(ByteReader& in, const Naming& naming) : in_(in), naming_(naming), mask_(in.natural()) {}

  template <class T>
  void operator()(T& value) {
    if (!next()) return;
    if constexpr (std::is_same_v<T, bool>) {
      value = true;
    } else if constexpr (std::is_signed_v<T>) {
      const std::int64_t wide = in_.integer();
      value = static_cast<T>(wide);
      if (value != wide) in_.fail("a number is out of range");
    } else {
      value = static_cast<T>(in_.natural(UINT64_MAX >> (64 - 8 * sizeof(T))));
    }
  }
  void operator()(EventKey& key) {
    if (next()) key.value = in_.fixed(8);
  }
  void operator()(Ref& ref) {
    std::uint32_t code = 0;
    (*this)(code);
    if (naming_.names == nullptr) {
      ref = {static_cast<Kind>(code & 31), static_cast<std::uint16_t>(code >> 5)};
    } else if (code != 0 && naming_.rules != nullptr) {
      ref = naming_.names->definition(*naming_.rules, code);
      if (!ref) ref.value = 1;
    }
  }
  void finish() {
    if (mask_ != 0) in_.fail("an input or event has unknown members");
  }

 private:
  bool next() {
    const bool present = (mask_ & 1) != 0;
    mask_ >>= 1;
    return present;
  }
  ByteReader& in_;
  const Naming& naming_;
  std::uint64_t mask_;
};

template <class Visit, class... Members>
void each_member(Visit& visit, Members&... members) {
  (visit(members), ...);
}

template <class Visit>
void input_members(Visit& visit, Input& it) {
  each_member(visit, it.type, it.unit.value, it.what, it.target.value, it.has_point, it.point.x.raw, it.point.y.raw,
              it.point.z.raw, it.queued, it.approach, it.index, it.amount.raw, it.order);
}

template <class Visit>
void event_members(Visit& visit, Event& it) {
  each_member(visit, it.type, it.unit.value, it.other.value, it.what, it.by, it.reason, it.count, it.amount.raw,
              it.cause, it.rule.line, it.rule.column, it.rule.file, it.position.x.raw, it.position.y.raw,
              it.position.z.raw, it.direction.x.raw, it.direction.y.raw, it.direction.z.raw, it.obstacle, it.key,
              it.origin);
}

/// Most keys follow from the event's other members. A key is stored as its difference from this, which is then zero.
std::uint64_t likely_key(const Event& event) {
  using enum EventType;
  const EventType type = event.type;
  const std::uint64_t start = start_key(type, event.tick, event.unit, event.other, event.what, event.count).value;
  if (type == state_added || type == buff_applied || type == cast_started || type == action_started ||
      type == reload_started || type == projectile_launched || type == motion_started || type == order_started) {
    return start;
  }
  return mix(start, std::uint64_t{static_cast<std::uint16_t>(event.by.kind)} << 16 | event.by.value) | 1U;
}

}  // namespace

void write_input(ByteWriter& out, Input input, const Naming& naming) {
  Packer packer(naming);
  input_members(packer, input);
  packer.finish(out);
}

Input read_input(ByteReader& in, const Naming& naming) {
  Input input;
  Unpacker unpacker(in, naming);
  input_members(unpacker, input);
  unpacker.finish();
  return input;
}

void write_event(ByteWriter& out, Event event, const Naming& naming) {
  event.key.value ^= likely_key(event);
  Packer packer(naming);
  event_members(packer, event);
  packer.finish(out);
}

Event read_event(ByteReader& in, Tick tick, const Naming& naming) {
  Event event{.tick = tick};
  Unpacker unpacker(in, naming);
  event_members(unpacker, event);
  unpacker.finish();
  event.key.value ^= likely_key(event);
  return event;
}

void write_capacities(ByteWriter& out, const WorldOptions& options) {
  out.natural(options.max_units);
  out.natural(options.max_projectiles);
  out.natural(options.max_zones);
  out.natural(options.max_queued_effects);
}

WorldOptions read_capacities(ByteReader& in) {
  WorldOptions options;
  options.max_units = in.natural32();
  options.max_projectiles = in.natural32();
  options.max_zones = in.natural32();
  options.max_queued_effects = in.natural32();
  return options;
}

}  // namespace riposte::detail
