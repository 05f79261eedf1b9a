#include <algorithm>

#include "riposte/world.hpp"
#include "schema/field_table.hpp"
#include "schema/registry.hpp"
#include "sim/evaluate.hpp"
#include "world/install.hpp"

namespace riposte::detail {

struct MatchMemory {
  Tick ended_at;
  std::int16_t winner;
  std::int16_t ended;

  constexpr void fields(FieldRows& f) {
    f("ended", ended).shown();
    f("endedAt", ended_at).shown();
    f("winner", winner).shown();
  }
};

namespace {

MatchMemory& match_memory(std::span<std::byte> bytes) { return *reinterpret_cast<MatchMemory*>(bytes.data()); }

struct EndMatchEffect {
  Expr winner;
  void describe(Form& f) {
    f.about(
        "Decides the match. Only the first tick's decision counts, and different winners on that tick make a draw.");
    f.may("winner", winner, "The winning team; a draw unless given.");
  }
  static void run(Sim& sim, const Call& call, const EndMatchEffect& def) {
    MatchMemory& match = match_memory(sim.arena.part(WorldParts::slot<MatchMemory>));
    const auto winner = static_cast<std::int16_t>(
        std::clamp<std::int64_t>(evaluate(sim, def.winner, call).round(), INT16_MIN, INT16_MAX));
    if (match.ended != 0 && (match.ended_at != sim.now() || match.winner == winner || match.winner == 0)) return;
    match = {sim.now(), match.ended != 0 ? std::int16_t{0} : winner, 1};
    sim.emit({.type = EventType::match_ended,
              .unit = call.context.self,
              .by = call.context.by,
              .count = match.winner,
              .rule = call.where});
  }
};

}  // namespace

void install_match(Registry& registry) {
  registry.effect<EndMatchEffect, &EndMatchEffect::run>("EndMatch", Traits::none, Reach::here);
  registry.world_parts.push_back(
      {"match", WorldParts::slot<MatchMemory>, [](const RuleSet&, const WorldOptions&) { return sizeof(MatchMemory); },
       [](const RuleSet&, std::span<const std::byte> bytes) { return bytes.size(); }, part_of<MatchMemory>("match")});
}

}  // namespace riposte::detail

std::optional<riposte::MatchResult> riposte::World::result() const {
  const auto& match = detail::match_memory(sim_->arena.part(detail::WorldParts::slot<detail::MatchMemory>));
  if (match.ended == 0) return {};
  return MatchResult{match.winner, match.ended_at};
}
