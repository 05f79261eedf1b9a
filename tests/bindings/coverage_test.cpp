// Holds C to all that C++ can ask, and C# to all of C. It reads the sources: a query has a C form when the bindings
// call it, and a member has one when they read or write it.

#include <gmock/gmock.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace coverage {
namespace {

/// A whole header, a whole class or struct, or one name, with the reason why C does without it.
const std::map<std::string, std::string> only_in_cpp{
    {"enet.hpp", "a C host carries packets over its own transport"},
    {"fields.hpp", "a C extension's memory is a plain list of integers"},
    {"number.hpp", "a number is a plain integer in C, with riposte_number_ratio for rounding"},
    {"Desync", "riposte_rules_run_scenario runs the sync test, and tells a desync in words"},
    {"Element", "it is private"},
    {"Parameter::required", "C has its opposite, `optional`, so that zero is the default"},
    {"PeerOptions::on_confirmed", "it is for a recorder, and one in C records only the host's own world"},
    {"Recorder::amend", "a recorder in C notes changes with the next step"},
    {"ScenarioOptions::after_step", "riposte_world_step_scenario plays a scenario step by step"},
    {"SpectatorOptions::delay", "it is a parameter of riposte_server_spectate"},
    {"Snapshot::raw_hash", "riposte_world_checksum serves"},
    {"World::check_input", "it is another name for `check`"},
    {"is_order", "it compares with RIPOSTE_INPUT_PUSH_STATE"},
    {"order_choices", "riposte_unit_order_choice gives them one at a time"},
    {"report_hit", "it only fills in an input"},
    {"weapon_in_hand", "it is the weapon whose view has `in_hand`"},
    {"write_atomically", "it writes a file, and asks nothing of a world"},
};

/// Functions of the C API that C# does without.
const std::map<std::string, std::string> only_in_c{
    {"riposte_event_type_name", "a C# enumeration has its names"},
    {"riposte_input_type_name", "a C# enumeration has its names"},
    {"riposte_reason_name", "a C# enumeration has its names"},
    {"riposte_weapon_motion_name", "a C# enumeration has its names"},
    {"riposte_weapon_phase_name", "a C# enumeration has its names"},
};

using Words = std::vector<std::string>;

bool is_letter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

/// Names and single marks, without line comments and directives.
Words words_of(std::istream&& source) {
  Words words;
  for (std::string line; std::getline(source, line);) {
    line = line.starts_with('#') ? "" : line.substr(0, line.find("//"));
    for (std::size_t at = 0, end = 1; at < line.size(); at = end++) {
      while (is_letter(line[at]) && end < line.size() && is_letter(line[end])) ++end;
      if (line[at] != ' ') words.push_back(line.substr(at, end - at));
    }
  }
  return words;
}

std::map<std::string, Words> read_folder(const std::string& folder, std::string_view extension) {
  std::map<std::string, Words> files;
  for (const auto& entry : std::filesystem::directory_iterator(RIPOSTE_SOURCE_DIR "/" + folder)) {
    const std::string name = entry.path().filename().string();
    if (name.ends_with(extension) && !name.ends_with(".g.cs")) files[name] = words_of(std::ifstream(entry.path()));
  }
  return files;
}

struct Declared {
  std::string owner;  ///< the class or struct, or empty
  std::string name;
  bool is_query = false;
};

/// The `[[nodiscard]]` functions of a header, and the data members of its structs.
std::vector<Declared> declared_in(const Words& words) {
  struct Scope {
    std::string owner;
    bool is_struct = false;
  };
  std::vector<Declared> found;
  std::vector<Scope> scopes{{}};
  std::size_t statement = 0;
  int parentheses = 0;
  for (std::size_t i = 0; i + 1 < words.size(); ++i) {
    const std::string& word = words[i];
    if (word == "nodiscard") {
      std::size_t open = i;
      while (words[open] != "(") ++open;
      const bool guarded = words[open + 2] == ")" && words[open + 3] == "(";  // as in `Verdict (check)(`
      found.push_back({scopes.back().owner, words[guarded ? open + 1 : open - 1], true});
    }
    const bool ends_name = words[i + 1] == ";" || words[i + 1] == "=" || words[i + 1] == "{";
    const std::set<std::string> not_data{"struct", "enum", "static", "friend", "using", "explicit", "[", "void"};
    if (scopes.back().is_struct && parentheses == 0 && ends_name && is_letter(word[0]) && i > statement &&
        words[i - 1] != "=" && words[i - 1] != ":" && !not_data.contains(words[statement])) {
      found.push_back({scopes.back().owner, word});
    }
    parentheses += word == "(" ? 1 : word == ")" ? -1 : 0;
    if (word == "{") {
      const bool is_type = words[statement] == "struct" || words[statement] == "class";
      scopes.push_back({is_type ? words[statement + 1] : "", words[statement] == "struct"});
    } else if (word == "}") {
      scopes.pop_back();
    }
    if (word == "{" || word == "}" || word == ";") statement = i + 1;
  }
  return found;
}

/// Each that the sources do not use: a query is followed by `(`, and a member follows `.` or `->`.
std::vector<Declared> unreached(const std::vector<Declared>& all, const std::map<std::string, Words>& sources) {
  std::set<std::string> called;
  std::set<std::string> members;
  for (const auto& [file, words] : sources) {
    for (std::size_t i = 1; i + 1 < words.size(); ++i) {
      if (words[i + 1] == "(") called.insert(words[i]);
      if (words[i - 1] == "." || words[i - 1] == ">") members.insert(words[i]);
    }
  }
  std::vector<Declared> missing;
  for (const Declared& each : all) {
    if (!(each.is_query ? called : members).contains(each.name)) missing.push_back(each);
  }
  return missing;
}

TEST(Coverage, NoticesAQueryOrAMemberThatIsNotBound) {
  const Words header = words_of(std::istringstream(R"(namespace riposte {
    struct Mood { int bound = 0; Tick unbound = never; };
    [[nodiscard]] std::optional<Mood> mood_of(const UnitView& unit);
    class Thing { public: [[nodiscard]] int lost(int bound = 1) const; };
  } // namespace)"));
  std::string missing;
  for (const Declared& each :
       unreached(declared_in(header), {{"", words_of(std::istringstream("x = mood_of(u)->bound;"))}}))
    missing += each.owner + "::" + each.name + " ";
  EXPECT_EQ(missing, "Mood::unbound Thing::lost ");
}

TEST(Coverage, EveryPublicQueryHasACFormOrAReason) {
  const std::map<std::string, Words> bindings = read_folder("src/bindings", "pp");
  std::map<std::string, std::string> outdated_reasons = only_in_cpp;
  for (const auto& [header, words] : read_folder("include/riposte", ".hpp")) {
    const auto keys_of = [&header = header](const Declared& it) {
      return Words{header, it.owner, it.owner.empty() ? it.name : it.owner + "::" + it.name};
    };
    const std::vector<Declared> all = declared_in(words);
    for (const Declared& each : all) {
      for (const std::string& key : keys_of(each)) outdated_reasons.erase(key);
    }
    for (const Declared& each : unreached(all, bindings)) {
      const Words keys = keys_of(each);
      EXPECT_TRUE(std::any_of(keys.begin(), keys.end(), [](const auto& key) { return only_in_cpp.contains(key); }))
          << header << ": " << keys.back() << " has no C form. Bind it, or list it here with a reason.";
    }
  }
  EXPECT_THAT(outdated_reasons, testing::IsEmpty());
}

TEST(Coverage, CSharpCallsEveryFunctionOfTheCApi) {
  std::map<std::string, Words> headers = read_folder("include/riposte/c", ".h");
  headers.merge(read_folder("include/riposte", ".h"));
  std::vector<Declared> functions;
  for (const auto& [header, words] : headers) {
    for (std::size_t i = 0; i + 2 < words.size(); ++i) {
      if (words[i].starts_with("riposte_") && words[i + 1] == "(" && words[i + 2] != "*")
        functions.push_back({"", words[i], true});
    }
  }
  ASSERT_GT(functions.size(), 100U);
  std::map<std::string, std::string> unused_reasons = only_in_c;
  for (const Declared& each : unreached(functions, read_folder("src/bindings/unity/Runtime", ".cs")))
    EXPECT_EQ(unused_reasons.erase(each.name), 1U) << each.name << " has no C# form.";
  EXPECT_THAT(unused_reasons, testing::IsEmpty());
}

}  // namespace
}  // namespace coverage
