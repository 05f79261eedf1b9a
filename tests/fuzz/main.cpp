// riposte_fuzz --target=NAME [--prepare=FOLDER] [libFuzzer's arguments]
// With --prepare it only writes FOLDER/corpus and FOLDER/dictionary.

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include "fuzz/target.hpp"
#include "soak/mutation.hpp"
#include "soak/specimens.hpp"
#include "storage/bytes.hpp"

namespace riposte::test {
namespace {

const FuzzTarget* chosen_target = nullptr;

void prepare(const std::filesystem::path& folder) {
  create_directories(folder / "corpus");
  int number = 0;
  for (const std::string& seed : chosen_target->seeds()) {
    std::ofstream(folder / "corpus" / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
  }
  std::vector<std::string> words{"\\xff\\xff\\xff\\xff\\x07", "\\xff\\xff\\xff\\xff\\xff\\xff\\xff\\xff\\xff\\x01"};
  if (chosen_target == &rules_target || chosen_target == &expression_target) {
    words = vocabulary();
    words.insert(words.end(), {"\\xef\\xbb\\xbf", "\\xff\\xfe", "<![CDATA[", "<!--", "&#x", "&amp;", " and ", " or ",
                               "not ", ":=", "target.", "1e14", "0.0001", "0x7fffffff", "min(", "pow(", "random("});
  }
  std::ofstream dictionary(folder / "dictionary");
  for (const std::string& word : words) dictionary << '"' << word << "\"\n";
}

void set_up(std::span<char*> arguments) {
  for (const std::string_view argument : arguments) {
    for (const auto* target : {&rules_target, &expression_target, &table_target, &snapshot_target, &replay_target,
                               &migration_target, &packet_target}) {
      if (argument == "--target=" + std::string(target->name)) chosen_target = target;
    }
    if (chosen_target != nullptr && argument.starts_with("--prepare=")) {
      prepare(argument.substr(argument.find('=') + 1));
      std::_Exit(0);
    }
  }
  if (chosen_target != nullptr) return;
  std::fputs("give --target= and one of rules, expression, table, snapshot, replay, migration and packet\n", stderr);
  std::_Exit(2);
}

}  // namespace

void require_no(const std::string& problem) {
  if (problem.empty()) return;
  std::fprintf(stderr, "broken: %s\n", problem.c_str());
  std::abort();
}

const Rules& take_rules(std::string_view& bytes) {
  static std::map<std::size_t, Rules> loaded;
  detail::ByteReader in(bytes);
  const std::size_t index = in.fixed(2) % specimens().size();
  bytes = in.rest();
  if (!loaded.contains(index)) loaded.emplace(index, parse_rules(specimens()[index].text).rules.value());
  return loaded.at(index);
}

std::vector<std::string> rules_choices(std::size_t stride) {
  std::vector<std::string> choices;
  for (std::size_t i = 0; i < specimens().size(); i += stride) {
    detail::ByteWriter out;
    out.fixed(i, 2);
    choices.push_back(out.bytes);
  }
  return choices;
}

}  // namespace riposte::test

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer fixes these.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** arguments) {
  riposte::test::set_up({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  riposte::test::chosen_target->run({reinterpret_cast<const char*>(data), size});
  return 0;
}

// Random bytes seldom leave a rules file valid, so half of its edits follow the schema.
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  namespace test = riposte::test;
  test::Dice dice(seed);
  if (test::chosen_target != &test::rules_target || dice.one_in(2)) return LLVMFuzzerMutate(data, size, room);
  const std::string text = test::mutate_rules({reinterpret_cast<const char*>(data), size}, dice);
  return text.copy(reinterpret_cast<char*>(data), room);
}
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
