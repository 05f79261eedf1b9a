#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <string>

namespace riposte::test {

struct Outcome {
  int code = 0;
  std::string out;
  std::string err;
};

/// Runs the command as a user would, in a folder of its own.
class Shell : public testing::Test {
 protected:
  Shell() { std::filesystem::create_directories(folder); }
  ~Shell() override { std::filesystem::remove_all(folder); }

  void write(const std::string& name, const std::string& text) const {
    std::ofstream(folder / name, std::ios::binary) << text;
  }
  [[nodiscard]] std::string read(const std::string& name) const {
    std::ifstream file(folder / name, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  [[nodiscard]] Outcome riposte(const std::string& arguments) const {
    const std::string line =
        "cd \"" + folder.string() + "\" && \"" RIPOSTE_COMMAND "\" " + arguments + " >out.txt 2>err.txt";
    const int status = std::system(line.c_str());
#ifdef _WIN32
    return {status, read("out.txt"), read("err.txt")};
#else
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("out.txt"), read("err.txt")};
#endif
  }

  /// Writes duel.xml, in which a's bolt stuns b on tick 9. `more` goes in its scenario, on line 15.
  void write_duel(const std::string& more = "") const {
    write("duel.xml", R"(<Riposte format="1" tickRate="30">
  <Flags>Move Cast Stun Magic</Flags><State id="Idle"/>
  <State id="Run" flags="Move" priority="10" conflicts="Stun"/>
  <State id="Casting" flags="Cast" priority="30" conflicts="Stun"/>
  <State id="Stunned" flags="Stun" priority="80"/>
  <Buff id="stun" kind="debuff" flags="Magic" state="Stunned" duration="2s"><Modifier attribute="moveSpeed" percent="-25"/></Buff>
  <Skill id="bolt" state="Casting" cooldown="10s" cost="100">
    <Sequence><Wait time="0.3s"/><Commit/><Damage amount="80"/><ApplyBuff buff="stun"/></Sequence>
  </Skill>
  <UnitType id="hero" base="Idle" skills="bolt"><Base attribute="maxHealth" value="1000"/>
    <Base attribute="maxMana" value="300"/><Base attribute="moveSpeed" value="300"/></UnitType>
  <Scenario ticks="90"><Unit id="a" type="hero" team="1"/><Unit id="b" type="hero" team="2" x="300"/>
    <At tick="0" unit="b"><PushState state="Run"/></At>
    <At tick="0" unit="a"><Cast skill="bolt" target="b"/></At>
)" + more + "\n</Scenario></Riposte>");
  }

  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("riposte-test-" + std::to_string(std::random_device{}()));
};

}  // namespace riposte::test
