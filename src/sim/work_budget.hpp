#pragma once

#include <cstdint>

namespace riposte::detail {

/// Bounds what one step, spawn or despawn may do, however its rules multiply their work. It counts in operations of an
/// expression, and only what the state decides, so every machine runs out at the same place. Queries have no bound.
class WorkBudget {
 public:
  static constexpr std::int64_t base = std::int64_t{1} << 23;
  static constexpr std::int64_t per_unit = 4096;
  /// For each pair of units, up to a crowd in which all can reach each other.
  static constexpr std::int64_t per_pair = 512, crowd = 512;
  /// Prices: an effect, signal or pulse; and a unit, entry or buff that is looked at.
  static constexpr std::uint64_t effect = 16, look = 4;

  void open(std::uint32_t units) {
    const std::int64_t near = units < crowd ? units : crowd;
    left_ = base + per_unit * units + per_pair * near * near;
  }
  void close() { left_ = INT64_MAX; }
  void spend(std::uint64_t amount) { left_ -= static_cast<std::int64_t>(amount); }
  /// From then on effects, signals and triggers do not run, searches find nothing, and trees wait for the next tick.
  [[nodiscard]] bool spent() const { return left_ < 0; }

 private:
  std::int64_t left_ = INT64_MAX;
};

}  // namespace riposte::detail
