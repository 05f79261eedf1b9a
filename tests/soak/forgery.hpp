#pragma once

#include <string_view>
#include <vector>

#include "riposte/world.hpp"
#include "storage/stored_state.hpp"

namespace riposte::test {

/// Makes stored states that are well formed and that no play could reach, from moments of a scenario.
class Forger {
 public:
  static constexpr std::size_t edit_bytes = 6;
  explicit Forger(const Rules& rules);

  /// The first byte chooses the moment, and each `edit_bytes` more change a field. If the state loads, it is played on
  /// and the result is true.
  bool try_forgery(std::string_view recipe);

 private:
  void edit(detail::StoredState& state, std::string_view bytes) const;

  World world_;
  detail::NameTable names_;
  std::vector<detail::StoredState> moments_;
  std::vector<detail::StoredField> cells_;  ///< each field with each value that it had
};

/// Steps a world with random inputs, and reads it as a host would.
void play_on(World& world, int ticks);

}  // namespace riposte::test
