#pragma once

#include <cstring>
#include <span>

#include "riposte/world.hpp"
#include "sim/sim.hpp"

namespace riposte::detail {

/// The way from the public classes to what is behind them.
struct Access {
  static Rules wrap(std::shared_ptr<const RuleSet> set) { return Rules(std::move(set)); }
  static const RuleSet& set(const Rules& rules) { return *rules.set_; }
  static Sim& sim(const World& world) { return *world.sim_; }
  static const Sim& sim(const UnitView& view) { return *view.sim_; }
  static ConstUnit unit(const UnitView& view) {
    return {view.block_, &view.sim_->rules[reinterpret_cast<const UnitHeader*>(view.block_)->type]};
  }
  static UnitView view(const Sim& sim, ConstUnit unit) { return {&sim, unit.block()}; }

  /// Gives a snapshot its bytes, and says what they hold.
  static void fill(Snapshot& snapshot, std::span<const std::byte> bytes, std::uint64_t shape, UnitId unit) {
    if (snapshot.bytes_.size() < bytes.size()) snapshot.bytes_.resize(bytes.size() + bytes.size() / 2);
    std::memcpy(snapshot.bytes_.data(), bytes.data(), bytes.size());
    snapshot.size_ = bytes.size();
    snapshot.shape_ = shape;
    snapshot.unit_ = unit;
  }
  static const std::byte* bytes(const Snapshot& snapshot) { return snapshot.bytes_.data(); }
  static std::uint64_t shape(const Snapshot& snapshot) { return snapshot.shape_; }
  static auto& rules_hash(auto& snapshot) { return snapshot.rules_hash_; }
  static UnitId unit(const Snapshot& snapshot) { return snapshot.unit_; }
};

}  // namespace riposte::detail
