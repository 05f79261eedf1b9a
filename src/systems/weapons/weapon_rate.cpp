#include <algorithm>
#include <numeric>
#include <string>

#include "core/number.hpp"
#include "schema/form.hpp"
#include "systems/weapons/weapon.hpp"

namespace riposte::detail {
namespace {

// With these, the attack clock's products fit in 64 bits at every speed.
constexpr std::int64_t finest_weapon_step = 1'000'000'000;
constexpr std::int64_t longest_weapon_step = 100'000'000'000'000;

ExactTicks weapon_fraction(std::int64_t numerator, std::int64_t denominator) {
  const std::int64_t common = std::gcd(numerator, denominator);
  return {numerator / common, denominator / common};
}

/// Puts the gaps, and then the rest of the cycle, over one denominator. Returns the problem, or nothing.
std::string set_weapon_steps(WeaponDef& weapon, ExactTicks cycle, const std::vector<ExactTicks>& gaps) {
  const char* const too_fine = "the rate is too slow, or has too many digits, to be kept exactly";
  std::int64_t denominator = cycle.denominator;
  for (const ExactTicks gap : gaps) {
    if (std::max(denominator, gap.denominator) > finest_weapon_step) return too_fine;
    denominator = std::lcm(denominator, gap.denominator);
  }
  std::int64_t rest = mul_div(cycle.numerator, denominator, cycle.denominator);
  if (denominator > finest_weapon_step || rest > longest_weapon_step) return too_fine;
  if (static_cast<std::int64_t>(gaps.size() + 1) * denominator > rest * WeaponDef::most_shots_a_tick) {
    return "the rate is more than " + std::to_string(WeaponDef::most_shots_a_tick) + " shots a tick";
  }
  weapon.denominator = denominator;
  weapon.steps.clear();
  for (const ExactTicks gap : gaps) {
    weapon.steps.push_back(mul_div(gap.numerator, denominator, gap.denominator));
    rest -= weapon.steps.back();
    if (rest <= 0) return "the gaps of a burst must add up to less than its cycle";
  }
  weapon.steps.push_back(rest);
  return {};
}

/// One gap between each two shots: those written, the last repeating, or else even ones.
std::vector<ExactTicks> read_burst_gaps(Form& f, const std::vector<std::string>& texts, ExactTicks cycle,
                                        std::int32_t burst) {
  std::vector<ExactTicks> gaps;
  for (const std::string& text : texts) {
    std::string problem;
    const std::optional<ExactTicks> gap = parse_time(text, f.rules().tick_rate, problem);
    if (gap) {
      gaps.push_back(*gap);
    } else {
      f.error(problem, "burstGaps");
    }
  }
  const auto count = static_cast<std::size_t>(burst - 1);
  if (gaps.size() > count) {
    f.error("a burst of " + std::to_string(burst) + " has only " + std::to_string(count) + " gaps", "burstGaps");
  }
  const ExactTicks even = weapon_fraction(cycle.numerator, std::min(cycle.denominator, longest_weapon_step) * burst);
  const ExactTicks filler = gaps.empty() ? even : gaps.back();
  gaps.resize(count, filler);
  return gaps;
}

}  // namespace

void describe_weapon_rate(Form& f, WeaponDef& weapon) {
  Expr rpm;
  ExactTicks cycle;
  std::int32_t burst = 3;
  std::vector<std::string> gaps;
  const bool has_rpm = f.may("rpm", rpm, "Shots a minute at speed 1. Give this or cycle.");
  const bool has_cycle = f.may("cycle", cycle, "From one shot, or one burst, to the next at speed 1.");
  const bool has_burst = f.may("burst", Bounded{burst, 2, 64}, "Shots in a burst.");
  const bool has_gaps = f.may("burstGaps", gaps, "The times between a burst's shots; the last repeats.");
  f.may("speed", weapon.speed, "Multiplies the rate and divides the wind-up. The default is {attackSpeed}.");
  if (!f.reading()) return;

  if (weapon.speed.given && weapon.speed.is_constant() && weapon.speed.constant.raw <= 0) {
    f.error("speed must be more than zero", "speed");
  }
  if (weapon.mode != FireMode::burst) {
    if (has_burst || has_gaps) f.error("a burst needs fireMode=\"burst\"", has_burst ? "burst" : "burstGaps");
    burst = 1;
    gaps.clear();
  }
  if (has_rpm == has_cycle) {
    f.error(has_rpm ? "give either rpm or cycle, not both" : "a weapon needs a rate: give rpm or cycle", "cycle");
    return;
  }
  const char* const attribute = has_rpm ? "rpm" : "cycle";
  if (has_rpm && !rpm.is_constant()) {
    if (!gaps.empty()) f.error("burstGaps needs a constant rate; compute speed instead", "rpm");
    weapon.computed_rpm = std::move(rpm);
    rpm = Expr(Number::of(1));
  }
  if (has_rpm ? rpm.constant.raw <= 0 : cycle.numerator <= 0) {
    f.error(std::string(attribute) + " must be more than zero", attribute);
    return;
  }
  if (has_rpm) cycle = weapon_fraction(Number::scale * 60 * f.rules().tick_rate * burst, rpm.constant.raw);
  const std::string problem = set_weapon_steps(weapon, cycle, read_burst_gaps(f, gaps, cycle, burst));
  if (!problem.empty()) f.error(problem, attribute);
}

}  // namespace riposte::detail
