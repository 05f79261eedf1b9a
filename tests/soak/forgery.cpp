#include "soak/forgery.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "riposte/stored.hpp"
#include "sim/access.hpp"
#include "soak/driving.hpp"

namespace riposte::test {

Forger::Forger(const Rules& rules) : world_(small_world(rules, 12, 512)) {
  Dice dice(1);
  std::set<std::pair<std::uint32_t, std::int64_t>> seen;
  for (int tick = 0; tick < 48; ++tick) {
    world_.step(random_inputs(dice, world_, tick < 24 ? 0 : 3));
    if (tick % 4 != 1) continue;
    for (const auto& [subject, fields] : moments_.emplace_back(state_of(detail::Access::sim(world_), names_))) {
      for (const detail::StoredField& cell : *fields) {
        if (seen.emplace(cell.field, cell.value).second) cells_.push_back(cell);
      }
    }
  }
}

void Forger::edit(detail::StoredState& state, std::string_view bytes) const {
  static constexpr auto extremes = std::to_array<std::int64_t>(
      {0, -1, 255, 32767, -32768, 65535, INT32_MAX - 1, INT32_MAX, INT32_MIN, UINT32_MAX, INT64_MAX, INT64_MIN});
  detail::ByteReader in(bytes);
  auto& shared = std::next(state.begin(), static_cast<std::ptrdiff_t>(in.fixed(1) % state.size()))->second;
  detail::StoredFields fields = *shared;
  const std::uint64_t how = in.fixed(1) % 5;
  const std::uint64_t which = in.fixed(2);
  const std::uint64_t value = in.fixed(2);
  detail::StoredField cell = how == 0 || fields.empty() ? cells_[which % cells_.size()] : fields[which % fields.size()];
  if (how == 1) cell.value = static_cast<std::int64_t>(value % 8);
  if (how == 2 || how == 3) cell.value = extremes[value % extremes.size()];
  if (how == 4) cell.value = cells_[value % cells_.size()].value;
  std::erase_if(fields, [&](const detail::StoredField& old) { return old.field == cell.field; });
  if (cell.value != 0) fields.push_back(cell);
  detail::sort_fields(fields);
  shared = std::make_shared<const detail::StoredFields>(std::move(fields));
}

bool Forger::try_forgery(std::string_view recipe) {
  if (recipe.empty() || cells_.empty()) return false;
  detail::StoredState state = moments_[static_cast<std::uint8_t>(recipe[0]) % moments_.size()];
  for (recipe.remove_prefix(1); recipe.size() >= edit_bytes; recipe.remove_prefix(edit_bytes)) edit(state, recipe);
  if (!load_state(detail::Access::sim(world_), state, names_).empty()) return false;
  play_on(world_, 12);
  return true;
}

void play_on(World& world, int ticks) {
  Dice dice(2);
  for (int tick = 0; tick < ticks && !ran_out_of_work(world); ++tick) {
    const std::vector<Input> inputs = random_inputs(dice, world, tick < 2 ? 0 : 3);
    for (const Input& input : inputs) static_cast<void>(world.check(input));
    world.step(inputs);
  }
  for (const UnitId id : world.units()) static_cast<void>(world.unit(id)->animation());
  static_cast<void>(world.checksum());
  while (!world.units().empty() && ticks-- > 0) world.despawn(world.units().front());
}

}  // namespace riposte::test
