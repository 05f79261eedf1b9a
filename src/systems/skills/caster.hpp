#pragma once

// What a unit's block holds for skills: its slots, its cooldowns and its running casts.

#include <cstddef>
#include <cstdint>
#include <span>

#include "schema/field_table.hpp"
#include "sim/sim.hpp"
#include "systems/skills/skill.hpp"
#include "systems/states/entry.hpp"

namespace riposte::detail {

struct SkillSlot {
  SkillId skill;
  std::uint16_t set_level;     ///< one more than the level that was set; 0 follows the skill's own `level`
  std::int16_t passive_level;  ///< at which its passive is held, or 0
  std::uint16_t switched;      ///< its autocast is not as the skill starts it
  constexpr void fields(FieldRows& f) {
    f("skill", skill);
    f("setLevel", set_level).within(0, INT16_MAX + 1);
    f("passiveLevel", passive_level);
    f("switched", switched).within(0, 1);
  }
};

/// A cooldown that is running. It belongs to the unit and not to a slot, so it goes on while its skill is elsewhere.
/// Those in use come first, in the order in which they started.
struct CooldownTimer {
  std::int64_t work;  ///< left at `since` for the next charge, in ten-thousandths of a tick at rate 1
  std::int32_t rate;  ///< the work done in each tick
  Ticks period;       ///< of each further charge, at rate 1
  Tick since;
  Tick locked_until;    ///< the end of the skill's `interval`
  SkillId key;          ///< see `SkillDef::cooldown_key`; none for a timer that is not in use
  SkillId skill;        ///< the last one to start it
  std::uint16_t spent;  ///< charges still to come back
  std::int16_t level;

  void check_loaded(FieldVisitor& f);
  constexpr void fields(FieldRows& f) {
    constexpr std::int64_t most_work = std::int64_t{never.value} * Number::scale;
    f("skill", skill);
    f("work", work).within(-most_work, most_work);
    f("rate", rate).within(0, INT32_MAX);
    f("period", period).within(0, INT32_MAX);
    f("since", since);
    f("lockedUntil", locked_until);
    f("spent", spent);
    f("level", level);
    f.derived(key);
    f.check<&CooldownTimer::check_loaded>();
  }
};

/// What each node of a running tree has.
struct TreeCell {
  static constexpr std::uint16_t running = 1;
  static constexpr std::uint16_t passed = 2, failed = 4;  ///< kept for a parallel parent
  static constexpr int value_shift = 3;
  /// Values of a WithState.
  static constexpr std::size_t paused = 1, lost = 2;

  std::uint16_t bits;
  [[nodiscard]] bool is(std::uint16_t mask) const { return (bits & mask) != 0; }
  [[nodiscard]] std::size_t value() const { return static_cast<std::size_t>(bits >> value_shift); }
  void set(std::uint16_t mask) { bits |= mask; }
  void clear(std::uint16_t mask) { bits &= static_cast<std::uint16_t>(~mask); }
  void set_value(std::size_t value) { bits = static_cast<std::uint16_t>((bits & 7U) | value << value_shift); }
};

struct HeldBuffMemory {
  UnitId holder;
  Tick since;

  constexpr void fields(FieldRows& f) {
    f("holder", holder);
    f("since", since);
  }
};

/// Each node's hold on a buff is its own. Passives use the numbers with the top bit set.
[[nodiscard]] constexpr std::uint32_t hold_serial(std::uint32_t cast_serial, std::size_t node) {
  return static_cast<std::uint32_t>((cast_serial * tree_limits::nodes + node) & 0x7fffffffU);
}

struct ChannelMemory {
  Tick since;  ///< on the node's clock
  Ticks length;
  std::int32_t pulses;

  constexpr void fields(FieldRows& f) {
    f("since", since);
    f("length", length).within(0, never.value);
    f("pulses", pulses).within(0, never.value);
  }
};

/// The head of a running cast. Its tree's memory follows it.
struct CastRecord {
  /// Bits of `flags`.
  static constexpr std::uint16_t committed = 1, has_point = 2;
  static constexpr std::uint16_t relative = 4;  ///< the point is an offset from the caster
  static constexpr std::uint16_t unpaid = 8;    ///< an echo or a free cast
  static constexpr std::uint16_t lasting_flags = 15;
  // These are clear between steps.
  static constexpr std::uint16_t busy = 16;       ///< its tree is being ticked or halted, further up the call stack
  static constexpr std::uint16_t disturbed = 32;  ///< meanwhile one of its entries changed, or it was ended
  static constexpr std::uint16_t ended = 64;

  std::uint32_t serial;  ///< later casts of a unit have greater ones
  UnitId target;
  UnitId proxy;
  Tick started_at;  ///< of the last recast, if there was one
  SkillId skill;
  std::int16_t level;
  std::uint16_t flags;
  StateId broken_by;  ///< what cancelled a WithState since the tree was last ticked, or the motion or action of a leaf
  SkillId outer;      ///< see `Origin`
  std::uint16_t reflected;
  std::uint32_t copy;  ///< the serial of the copy of an item that it is cast from, or 0

  [[nodiscard]] bool is(std::uint16_t mask) const { return (flags & mask) != 0; }
  void set(std::uint16_t mask) { flags |= mask; }
  void clear(std::uint16_t mask) { flags &= static_cast<std::uint16_t>(~mask); }

  constexpr void fields(FieldRows& f) {
    f("skill", skill);
    f("serial", serial);
    f("target", target);
    f("proxy", proxy);
    f("startedAt", started_at);
    f("level", level);
    f("flags", flags).within(0, lasting_flags);
    f("brokenBy", broken_by);
    f("outer", outer);
    f("reflected", reflected).within(0, 1);
    f("copy", copy);
  }
};
static_assert(std::has_unique_object_representations_v<CastRecord> && sizeof(CastRecord) % 8 == 0);

[[nodiscard]] inline std::size_t cast_bytes(const SkillDef& skill) { return sizeof(CastRecord) + skill.program.bytes; }

/// A cast's tree memory, as its program lays it out.
class TreeMemory {
 public:
  TreeMemory(const TreeProgram& program, CastRecord& cast)
      : program_(program),
        bytes_(reinterpret_cast<std::byte*>(&cast) + sizeof(CastRecord)),
        nodes_(bytes_ + program.memory_at) {}

  /// Only if the program has one.
  [[nodiscard]] Vec3& point() const { return *reinterpret_cast<Vec3*>(bytes_); }
  /// Only if the program has one.
  [[nodiscard]] Number& amount() const {
    return *reinterpret_cast<Number*>(bytes_ + program_.variables_at - sizeof(Number));
  }
  [[nodiscard]] std::span<Number> variables() const {
    return {reinterpret_cast<Number*>(bytes_ + program_.variables_at),
            (program_.memory_at - program_.variables_at) / sizeof(Number)};
  }
  [[nodiscard]] TreeCell* cells() const { return reinterpret_cast<TreeCell*>(bytes_ + program_.cells_at); }
  /// A node has its memory only while it runs.
  template <class T = std::byte>
  [[nodiscard]] T& of(const TreeNode& node) const {
    return *reinterpret_cast<T*>(nodes_ + node.memory);
  }

 private:
  const TreeProgram& program_;
  std::byte* bytes_;
  std::byte* nodes_;
};

[[nodiscard]] inline const TreeCell* cells_of(const TreeProgram& program, const CastRecord& cast) {
  return TreeMemory(program, const_cast<CastRecord&>(cast)).cells();
}

/// Whether no WithState around the node is suspended or lost.
[[nodiscard]] bool is_live_node(const TreeProgram& program, const TreeCell* cells, std::size_t index);

struct CasterHeader {
  std::uint32_t serial;  ///< of its last cast
  std::uint32_t used;    ///< bytes of casts, which follow
  SkillId last_cast;
  std::int16_t last_level;
  std::uint32_t unswept;  ///< a cast has ended and is not yet freed; never so between steps

  constexpr void fields(FieldRows& f) {
    f("castSerial", serial);
    f("lastCast", last_cast);
    f("lastCastLevel", last_level);
    f.derived(used, unswept);
  }
};

/// A unit's running casts, oldest first and packed end to end. They move only in `sweep`.
template <class Record>
class BasicCastList {
 public:
  template <class T>
  using Like = std::conditional_t<std::is_const_v<Record>, const T, T>;

  BasicCastList(const RuleSet& rules, std::span<Like<std::byte>> bytes) : rules_(rules), bytes_(bytes) {}
  BasicCastList(const RuleSet& rules, UnitHandle auto unit)
      : BasicCastList(rules, unit.template bytes<CasterHeader>()) {}

  /// False for a unit whose type cannot cast, which has no header.
  explicit operator bool() const { return !bytes_.empty(); }
  [[nodiscard]] Like<CasterHeader>& header() const {
    assert(*this);
    return *reinterpret_cast<Like<CasterHeader>*>(bytes_.data());
  }

  /// The oldest cast for which `wanted` holds, or null. Those that have ended do not count.
  template <class Wanted>
  Record* find(Wanted wanted) const {
    for (std::size_t offset = 0; *this && offset < header().used; offset += cast_bytes(rules_[at(offset).skill])) {
      if (!at(offset).is(CastRecord::ended) && wanted(at(offset))) return &at(offset);
    }
    return nullptr;
  }

  /// For loops whose body can start and end casts.
  [[nodiscard]] Record* after(std::uint32_t serial) const {
    return find([serial](const CastRecord& cast) { return cast.serial > serial; });
  }

  /// The cast of the skill that an order started.
  [[nodiscard]] Record* ordered(SkillId skill) const {
    return find([skill](const CastRecord& cast) { return cast.skill == skill && !cast.is(CastRecord::unpaid); });
  }

  [[nodiscard]] bool has_room(SkillId skill) const {
    return *this && sizeof(CasterHeader) + header().used + cast_bytes(rules_[skill]) <= bytes_.size();
  }

 protected:
  [[nodiscard]] Record& at(std::size_t offset) const {
    return *reinterpret_cast<Record*>(bytes_.data() + sizeof(CasterHeader) + offset);
  }

  const RuleSet& rules_;
  std::span<Like<std::byte>> bytes_;
};

using ConstCastList = BasicCastList<const CastRecord>;

class CastList : public BasicCastList<CastRecord> {
 public:
  using BasicCastList::BasicCastList;

  /// A record that is zero but for its skill. There must be room.
  CastRecord& add(SkillId skill) const;
  /// Frees the casts that have ended, unless any cast is busy: then whoever made it so sweeps later.
  void sweep() const;
};

/// Who holds the entry of a cast's WithState node.
[[nodiscard]] inline Owner owner_of(const CastRecord& cast, std::size_t node) {
  return {OwnerKind::skill, 0, static_cast<std::uint16_t>(node), cast.skill, cast.serial};
}

/// The key of its `cast_started` event.
[[nodiscard]] inline EventKey key_of(UnitId unit, const CastRecord& cast) {
  return start_key(EventType::cast_started, cast.started_at, unit, cast.target, cast.skill);
}

void install_caster_parts(Registry& registry);

}  // namespace riposte::detail
