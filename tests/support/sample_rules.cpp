#include "support/sample_rules.hpp"

namespace riposte::test {
namespace {

std::string numbered(Dice& dice, const char* prefix, int count) { return prefix + std::to_string(dice.roll(count)); }
std::string sample_time(Dice& dice) { return std::to_string(1 + dice.roll(12)) + "t"; }

/// Writes elements one draw at a time, since the order in which a compiler evaluates operands is not fixed.
class SampleWriter {
 public:
  explicit SampleWriter(Dice& dice) : dice_(dice) {}

  void state(int number, const std::string& more) {
    text += "<State id='S" + std::to_string(number) + "' " + more;
    flags("flags", 1);
    flags("conflicts", 1);
    flags("refusedBy", 5);
    flags("replaces", 5);
    set("priority", std::to_string(dice_.roll(5) - 1));
    if (dice_.one_in(2)) set("force", std::to_string(dice_.roll(5)));
    set("onConflict", dice_.pick({"cancel", "suspend", "wait"}));
    if (!dice_.one_in(3)) set("duration", sample_time(dice_));
    text += ">";
    if (dice_.one_in(5)) effects(dice_.pick({"OnEnter", "OnExit", "OnActivated", "OnRemoved"}));
    text += "</State>";
  }

  void buff(int number) {
    text += "<Buff id='B" + std::to_string(number) + "'";
    set("kind", dice_.pick({"buff", "debuff"}));
    set("stacking", dice_.pick({"refresh", "extend", "stack", "ignore", "replace", "independent"}));
    set("duration", sample_time(dice_));
    flags("flags", 2);
    if (!dice_.one_in(3)) set("state", numbered(dice_, "S", 10));
    text += "><Modifier attribute='moveSpeed'";
    const std::string how = dice_.pick({"add", "percent", "multiply"});
    set(how, dice_.pick({"0.3333", "1.7", "13"}));
    text += "/>";
    if (dice_.one_in(4)) text += "<Immunity flags='F0 F1'/>";
    if (dice_.one_in(2)) effects("Every", " period='0.11s'");
    text += "</Buff>";
  }

  void skill(int number) {
    text += "<Skill id='K" + std::to_string(number) + "'";
    set("state", numbered(dice_, "S", 10));
    set("cooldown", sample_time(dice_));
    text += "><Sequence>";
    effect();
    text += "<WithState";
    set("state", numbered(dice_, "S", 10));
    text += "><Repeat num_cycles='2'><Sequence><Wait";
    set("time", sample_time(dice_));
    text += "/>";
    effect();
    text += "</Sequence></Repeat></WithState></Sequence></Skill>";
  }

  std::string text;

 private:
  void set(const std::string& name, const std::string& value) { text += " " + name + "='" + value + "'"; }

  void flags(const char* name, int one_in) {
    if (!dice_.one_in(one_in)) return;
    const int first = dice_.roll(6);
    set(name, "F" + std::to_string(first) + (dice_.one_in(2) ? " F" + std::to_string((first + 1) % 6) : ""));
  }

  void effect() {
    switch (dice_.roll(6)) {
      case 0: text += "<PushState state='" + numbered(dice_, "S", 10) + "'/>"; break;
      case 1: text += "<RemoveState flags='" + numbered(dice_, "F", 6) + "'/>"; break;
      case 2: text += "<Purge kind='any'/>"; break;
      case 3: text += "<Damage amount='{random(1, 9)}'/>"; break;
      default: text += "<ApplyBuff buff='" + numbered(dice_, "B", 6) + "'/>"; break;
    }
  }

  void effects(const std::string& element, const char* attributes = "") {
    text += "<" + element + attributes + ">";
    effect();
    text += "</" + element + ">";
  }

  Dice& dice_;
};

}  // namespace

std::string sample_rules(Dice& dice, const std::string& state_attributes) {
  SampleWriter writer(dice);
  for (int i = 0; i < 10; ++i) writer.state(i, state_attributes);
  for (int i = 0; i < 6; ++i) writer.buff(i);
  for (int i = 0; i < 4; ++i) writer.skill(i);
  return "<Flags>F0 F1 F2 F3 F4 F5</Flags><State id='Idle' " + state_attributes + "/>" + writer.text +
         "<UnitType id='unit' base='Idle' maxStates='8' maxBuffs='4' skills='K0 K1 K2 K3'><Base attribute='moveSpeed' "
         "value='300'/></UnitType>";
}

Input sample_input(Dice& dice, const World& world) {
  const std::span<const UnitId> units = world.units();
  const auto any_unit = [&] { return units[static_cast<std::size_t>(dice.roll(static_cast<int>(units.size())))]; };
  Input input{.unit = any_unit()};
  const int choice = dice.roll(6);
  input.type = choice < 2    ? InputType::push_state
               : choice == 2 ? InputType::remove_state
               : choice == 3 ? InputType::apply_buff
                             : InputType::cast;
  const Kind kind = choice < 3 ? Kind::state : choice == 3 ? Kind::buff : Kind::skill;
  input.what = {kind, static_cast<std::uint16_t>(1 + dice.roll(static_cast<int>(world.rules().count(kind))))};
  if (choice >= 3) input.target = any_unit();
  return input;
}

}  // namespace riposte::test
