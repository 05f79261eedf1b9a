#pragma once

#include <span>

#include "sim/sim.hpp"

namespace riposte::detail {

/// The units that have despawned, as they last were, for as long as their projectiles, zones, buffs or motions go on.
/// Each record is a unit's header, values and skill values, with none of its parts. They are in id order.
class DepartedUnits {
 public:
  DepartedUnits(const RuleSet& rules, std::span<std::byte> bytes);
  explicit DepartedUnits(const Sim& sim) : DepartedUnits(sim.rules, sim.arena.part(WorldParts::slot<DepartedUnits>)) {}

  /// For a client: the records of `ids`, which are kept and in order, as onlookers are told of a unit, and their
  /// `public_values`. Loading replaces all records, and needs no `ids`.
  void visit_for_onlookers(FieldVisitor& f, std::span<const UnitId> ids, std::span<const Field> public_values) const;

  /// Null when it is not kept.
  [[nodiscard]] ConstUnit find(UnitId id) const;
  /// For `Registry::source_users`: says that the unit, which may be none or still here, can yet be read.
  void operator()(UnitId id) const;
  void operator()(const Context& context) const {
    (*this)(context.self);
    (*this)(context.source);
  }

  /// False when there is no room.
  [[nodiscard]] bool add(const Sim& sim, ConstUnit unit) const;
  /// Of a record that `find` gave.
  [[nodiscard]] std::span<KeptSkillValue> skill_values(ConstUnit record) const;
  /// Forgets those that nothing can read any more.
  void prune(const Sim& sim) const;
  void visit(FieldVisitor& f) const;
  [[nodiscard]] std::size_t live_bytes() const { return sizeof(Count) + size() * stride_; }

 private:
  using Count = std::uint64_t;

  [[nodiscard]] Count& count() const { return *reinterpret_cast<Count*>(bytes_.data()); }
  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(count()); }
  [[nodiscard]] std::size_t capacity() const { return (bytes_.size() - sizeof(Count)) / stride_; }
  [[nodiscard]] std::byte* at(std::size_t index) const { return bytes_.data() + sizeof(Count) + index * stride_; }
  [[nodiscard]] UnitHeader& header(std::size_t index) const { return *reinterpret_cast<UnitHeader*>(at(index)); }
  /// Of the first record whose id is not lower.
  [[nodiscard]] std::size_t place_of(UnitId id) const;

  const RuleSet& rules_;
  std::span<std::byte> bytes_;
  std::size_t stride_;
};

/// `Sim::seen`, but the call's own `self` or `source`, or the `other` that a buff's trigger answers, is given as it
/// last was if it is gone. Read only the header, the values and the type of the answer.
[[nodiscard]] RIPOSTE_INLINE ConstUnit last_seen(const Sim& sim, UnitId id, const Call& call) {
  const ConstUnit unit = sim.seen(id, call);
  if (unit) return unit;
  const Context& context = call.context;
  const bool kept =
      id == context.self || id == context.source || (id == context.other && context.by.kind == Kind::buff);
  return kept ? DepartedUnits(sim).find(id) : unit;
}

/// Keeps a unit that is about to be freed. When there is no room it gives `pool_full`.
void keep_departed(Sim& sim, ConstUnit unit);
void install_departed(Registry& registry);

}  // namespace riposte::detail
