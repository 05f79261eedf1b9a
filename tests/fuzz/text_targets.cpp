#include <fmt/format.h>

#include <array>
#include <set>

#include "fuzz/target.hpp"
#include "sim/access.hpp"
#include "soak/driving.hpp"
#include "soak/invariants.hpp"
#include "soak/specimens.hpp"
#include "xml/table_export.hpp"

namespace riposte::test {
namespace {

void load_and_step(std::string_view text, const LoadOptions& options, int ticks) {
  const LoadResult loaded = parse_rules(text, "0", options);
  if (!loaded.rules) return require_no(loaded.diagnostics.empty() ? "it was refused with no reason" : "");
  World world = small_world(*loaded.rules, 8, 1024);
  Dice dice(1);
  if (world.units().empty()) static_cast<void>(world.spawn(random_spawn(dice, world.rules())));
  for (int tick = 0; tick < ticks && !ran_out_of_work(world); ++tick) {
    world.step(random_inputs(dice, world, tick % 2));
    require_no(broken_invariant(world));
  }
}

/// Form feeds divide an input into files, named "0", "1" and so on. Nothing is read from the disk.
void run_rules(std::string_view bytes) {
  std::vector<std::string_view> files;
  for (std::size_t end = 0; end != std::string_view::npos; bytes.remove_prefix(end + 1)) {
    end = bytes.find('\f');
    files.push_back(bytes.substr(0, end));
  }
  LoadOptions options;
  options.read_file = [&](const std::string& path) -> std::optional<std::string> {
    for (std::size_t i = 0; i < files.size(); ++i) {
      if (path == std::to_string(i)) return std::string(files[i]);
    }
    return {};
  };
  load_and_step(files[0], options, 24);
}

std::vector<std::string> rules_seeds() {
  std::vector<std::string> seeds{
      "<Riposte format='1'><Include path='1'/><Include path='a/../2'/><State id='B' extends='A'/></Riposte>\f"
      "<?xml version='1.0' encoding='GBK'?><Riposte format='1'><State id='A'/><State id='\xd6\xd0'/></Riposte>\f"
      "<root BTCPP_format='4'><BehaviorTree ID='a'><SubTree ID='b'/></BehaviorTree>"
      "<BehaviorTree ID='b'><Sleep msec='10'/></BehaviorTree></root>"};
  for (const Specimen& specimen : specimens()) {
    if (specimen.text.size() < 6000) seeds.push_back(specimen.text);
  }
  return seeds;
}

/// The first byte chooses where the rest stands.
void run_expression(std::string_view bytes) {
  if (bytes.empty()) return;
  std::string text;
  for (const char letter : bytes.substr(1)) {
    text += letter == '<' ? "&lt;" : letter == '&' ? "&amp;" : letter == '"' ? "&quot;" : std::string(1, letter);
  }
  static constexpr std::array places{R"(<Damage amount="{{{}}}"/>)", R"(<Script code="{}"/>)",
                                     R"(<ApplyBuff buff="stun" duration="{}"/>)", R"(<Wait time="{{{}}}s"/>)",
                                     R"(<ForEach radius="500" where="{}"><Heal amount="1"/></ForEach>)"};
  const std::string node =
      fmt::format(fmt::runtime(places.at(static_cast<std::uint8_t>(bytes[0]) % places.size())), text);
  load_and_step(R"(<Riposte format="1"><Flags>Stun Move</Flags><State id="Idle"/><Buff id="stun"/>
    <Skill id="bolt"><Sequence>)" +
                    node + R"(</Sequence></Skill><UnitType id="hero" base="Idle" skills="bolt"/>
    <Scenario ticks="3"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="30"/>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At></Scenario></Riposte>)",
                {}, 2);
}

/// What stands in braces in the repository's files, one of each length.
std::vector<std::string> expression_seeds() {
  std::vector<std::string> seeds{"\1a := 2; a += a > 1 ? sqrt(a) : -a", "\0021.5s", "\3level / 0",
                                 "\4has(target, Stun)"};
  std::set<std::size_t> lengths;
  for (const Specimen& specimen : specimens()) {
    const std::string& text = specimen.text;
    for (std::size_t at = text.find('{'); at != std::string::npos; at = text.find('{', at + 1)) {
      const std::string inside = text.substr(at + 1, text.find('}', at) - at - 1);
      if (lengths.insert(inside.size()).second) seeds.push_back('\0' + inside);
    }
  }
  return seeds;
}

/// The input is a sheet of skills. Whatever loads is also written out again.
void run_table(std::string_view bytes) {
  static constexpr std::string_view rules = R"(<Riposte format="2"><Table path="sheet" of="Skill"/>
    <Skill id="bolt" cooldown="10/9s"><Value id="damage" amount="1"/><Damage amount="{damage}"/></Skill>
    <Skill id="jab" extends="bolt" range="{2 * level}"/></Riposte>)";
  const LoadResult loaded =
      parse_rules(rules, "0", {.read_file = [bytes](const std::string&) { return std::string(bytes); }});
  if (!loaded.rules) return require_no(loaded.diagnostics.empty() ? "it was refused with no reason" : "");
  std::string problem;
  const auto grid = detail::table_of(detail::Access::set(*loaded.rules), "Skill", problem);
  require_no(grid.size() == 3 ? problem : "a skill has no row");
}

std::vector<std::string> table_seeds() {
  return {"id,cooldown,damage.1,damage.2,Value:more,toggle\nbolt,1.5s,20,42.5,{level},true\njab,'1s,,,1/2,\n",
          "\xEF\xBB\xBFTitle\r\n\r\nID;# note;Skill:range;cooldown.3\r\n\"jab\";\"a \"\"b\"\"\nc\";1,500;2,5s",
          "id\tdamage\nbolt\t10/09/2008\n"};
}

}  // namespace

const FuzzTarget table_target{"table", &run_table, &table_seeds};
const FuzzTarget rules_target{"rules", &run_rules, &rules_seeds};
const FuzzTarget expression_target{"expression", &run_expression, &expression_seeds};

}  // namespace riposte::test
