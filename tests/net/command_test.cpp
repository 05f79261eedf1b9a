#include <gmock/gmock.h>

#include <chrono>
#include <thread>

#include "cli/shell.hpp"

#if defined(RIPOSTE_WITH_ENET) && !defined(_WIN32)
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

namespace riposte::test {
namespace {

using Replays = Shell;

TEST_F(Replays, ReplayPrintsWhatRunDidAndCanSeek) {
  write_duel();
  const Outcome run = riposte("run duel.xml --trace --record a.replay");
  EXPECT_EQ(riposte("replay a.replay --trace").out, run.out);
  const Outcome sought = riposte("replay a.replay --trace --from 9 --to 9");
  EXPECT_THAT(sought.out, testing::StartsWith("{\"tick\":9,"));
  EXPECT_THAT(run.out, testing::HasSubstr(sought.out));
  EXPECT_EQ(riposte("replay a.replay --from 500").code, 2);
  EXPECT_EQ(riposte("replay a.replay --save a.replay").code, 2);
}

TEST_F(Replays, OneIsShownExplainedAndSavedWithNoOtherFile) {
  write_duel();
  const Outcome run = riposte("run duel.xml -v --record a.replay");
  const Outcome explained = riposte("explain duel.xml --unit b --tick 20");
  std::filesystem::remove(folder / "duel.xml");
  const Outcome replay = riposte("replay a.replay -v --html a.html --save a.world");
  EXPECT_EQ(replay.code, 0);
  EXPECT_THAT(replay.out, testing::StartsWith(run.out.substr(0, run.out.find("90 ticks"))));
  EXPECT_EQ(riposte("explain a.replay --unit b --tick 20").out, explained.out);
  EXPECT_EQ(riposte("explain a.replay --unit b --tick 90").code, 2);
  EXPECT_EQ(riposte("replay a.world").code, 0);
  EXPECT_THAT(riposte("explain a.world --unit b --tick 89").out, testing::StartsWith("b at the end of tick 89"));
  EXPECT_THAT(riposte("explain a.world --unit b --tick 5").err, testing::HasSubstr("holds only the end of tick 89"));
}

TEST_F(Replays, ACutFileIsRefusedAndTheCommandSaysHowToRecoverIt) {
  write_duel();
  ASSERT_EQ(riposte("run duel.xml -q --ticks 300 --record a.replay").code, 0);
  write("b.replay.partial", read("a.replay").substr(0, read("a.replay").size() - 40));
  for (const std::string file : {"b.replay", "b.replay.partial"}) {
    const Outcome refused = riposte("replay " + file);
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, testing::HasSubstr("run: riposte replay b.replay.partial --recover OUT"));
  }
  EXPECT_EQ(riposte("replay b.replay.partial --recover b.replay").out, "Recovered 240 ticks (8s).\nWrote b.replay\n");
  const Outcome played = riposte("replay b.replay -q");
  EXPECT_EQ(played.code, 0);
  EXPECT_THAT(played.err, testing::HasSubstr("it was recovered"));
}

TEST_F(Replays, AnOutputThatCannotBeWrittenIsRefusedBeforeTheMatch) {
  write_duel();
  ASSERT_EQ(riposte("run duel.xml -q --record a.replay").code, 0);
  for (const std::string command : {"run duel.xml -v --record", "run duel.xml -v --html", "replay a.replay --save"}) {
    const Outcome refused = riposte(command + " none/out");
    EXPECT_EQ(refused.code, 2);
    EXPECT_EQ(refused.out, "");
    EXPECT_THAT(refused.err, testing::StartsWith("none/out: cannot write it"));
  }
}

TEST_F(Replays, DiffNamesTheTickUnitAndFieldAndOtherRulesShowWhatTheyChange) {
  write_duel();
  ASSERT_EQ(riposte("run duel.xml -q --record a.replay").code, 0);
  write_duel("<At tick='40' unit='b'><Damage amount='5'/></At>");
  ASSERT_EQ(riposte("run duel.xml -q --record b.replay").code, 0);
  EXPECT_EQ(riposte("diff a.replay a.replay").code, 0);
  const Outcome diff = riposte("diff a.replay b.replay");
  EXPECT_EQ(diff.code, 1);
  EXPECT_EQ(diff.out, "tick 40, unit b: values.health is 920 in a.replay, and 915 in b.replay\n");
  EXPECT_THAT(diff.err, testing::HasSubstr("different rules: <Scenario> changed"));
  const Outcome patched = riposte("replay b.replay -q --rules duel.xml");
  EXPECT_EQ(patched.code, 0);
  write("duel.xml", read("duel.xml").replace(read("duel.xml").find("\"80\"/><Apply"), 4, "\"90\""));
  const Outcome harder = riposte("replay b.replay -q --rules duel.xml");
  EXPECT_EQ(harder.code, 1);
  EXPECT_THAT(harder.err, testing::HasSubstr(R"(note: it was made with other rules: <Skill id="bolt"> changed)"));
  EXPECT_THAT(harder.err, testing::HasSubstr("tick 9, unit b: values.health was recorded as 920, and is now 910"));
}

#if defined(RIPOSTE_WITH_ENET) && !defined(_WIN32)

class Loopback : public Shell {
 protected:
  ~Loopback() override {
    while (!running_.empty()) stop(running_.back(), SIGKILL);
  }

  /// Runs the command in the background, with all its output in a file.
  pid_t start(const std::string& arguments, const std::string& log) {
    const std::string line =
        "cd \"" + folder.string() + "\" && exec \"" RIPOSTE_COMMAND "\" " + arguments + " >" + log + " 2>&1";
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start a process");
    if (child == 0) _exit(execl("/bin/sh", "sh", "-c", line.c_str(), nullptr));
    running_.push_back(child);
    return child;
  }

  int stop(pid_t child, int signal) {
    int status = 0;
    kill(child, signal);
    waitpid(child, &status, 0);
    std::erase(running_, child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  [[nodiscard]] testing::AssertionResult shows(const std::string& log, const std::string& text) const {
    for (int tries = 0; tries < 3000; ++tries) {
      if (read(log).find(text) != std::string::npos) return testing::AssertionSuccess();
      std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return testing::AssertionFailure() << log << " never showed \"" << text << "\":\n" << read(log);
  }

 private:
  std::vector<pid_t> running_;
};

TEST_F(Loopback, AKilledClientReconnectsWhileAnotherPlaysOn) {
  const std::string rules = "\"" RIPOSTE_SOURCE_DIR "/tests/net/skirmish.xml\"";
  const pid_t server =
      start("serve " + rules + " --port 0 --ticks 100000 --players 2 --record match.replay", "server.log");
  ASSERT_TRUE(shows("server.log", "\n"));
  ASSERT_THAT(read("server.log"), testing::StartsWith("Serving on 127.0.0.1:"));
  const std::string port = " --port " + std::to_string(std::stoi(read("server.log").substr(21)));

  const pid_t scripted = start("join " + rules + port + " --unit a --events", "a.log");
  const pid_t doomed = start("join " + rules + port + " --unit d --bot", "d.log");
  ASSERT_TRUE(shows("d.log", "Playing d"));
  stop(doomed, SIGKILL);
  const Outcome again = riposte("join " + rules + port + " --unit d --bot --ticks 45");
  EXPECT_EQ(again.code, 0) << again.err;
  EXPECT_THAT(again.out, testing::HasSubstr("Playing d"));
  EXPECT_TRUE(shows("server.log", "d joined again"));
  EXPECT_TRUE(shows("a.log", "bolt"));

  write_duel();
  const Outcome stranger = riposte("join duel.xml --unit a" + port);
  EXPECT_EQ(stranger.code, 2);
  EXPECT_THAT(stranger.err, testing::HasSubstr("the rules differ"));

  EXPECT_EQ(stop(scripted, SIGINT), 0);
  EXPECT_EQ(stop(server, SIGINT), 0);
  EXPECT_THAT(read("server.log"),
              testing::AllOf(testing::HasSubstr("a: 1 orders run"), testing::Not(testing::HasSubstr("d: 0 orders"))));
  const std::string log = read("server.log");
  EXPECT_THAT(riposte("replay match.replay").out,
              testing::EndsWith("as recorded. " + log.substr(log.rfind("Checksum"))));
}

#endif

}  // namespace
}  // namespace riposte::test
