// Loading the roster once and ten times over, from memory.

#include <cctype>
#include <fstream>
#include <iterator>
#include <map>
#include <set>

#include "bench/support.hpp"

namespace riposte::bench {
namespace {

using Files = std::map<std::string, std::string>;

/// The roster and all that it includes, by their paths under configs/.
Files roster_files() {
  Files files;
  LoadOptions options;
  options.read_file = [&](const std::string& path) -> std::optional<std::string> {
    std::ifstream file(repository_path("tests/compatibility/release-0.1/configs/" + path), std::ios::binary);
    if (!file) return {};
    return files[path] = std::string(std::istreambuf_iterator<char>(file), {});
  };
  benchmark::DoNotOptimize(must_load(load_rules("moba/roster.xml", options)));
  return files;
}

/// The text with a suffix on each use of the names.
std::string renamed(const std::string& text, const std::set<std::string>& names, const std::string& suffix) {
  const auto in_word = [](char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; };
  std::string copy;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at + 1;
    while (in_word(text[at]) && end < text.size() && in_word(text[end])) ++end;
    const std::string word = text.substr(at, end - at);
    const bool is_markup = at == 0 || text[at - 1] == '<' || text[at - 1] == '/' || text[end] == '.' ||
                           text[end] == '=' || text[end] == '(';
    copy += !is_markup && names.contains(word) ? word + suffix : word;
    at = end;
  }
  return copy;
}

bool is_hero_file(const std::string& path) {
  return path.starts_with("moba/heroes/") || path.starts_with("abilities/");
}

/// Adds copies of the heroes and their abilities, and an all.xml that includes them.
Files multiplied(Files files, std::int64_t times) {
  const Files originals = files;
  std::set<std::string> names;
  for (const auto& [path, text] : originals) {
    // A definition is a line that is indented once.
    for (std::size_t at = text.find("\n  <"); is_hero_file(path) && at != text.npos; at = text.find("\n  <", at + 1)) {
      const std::size_t id = text.find(' ', at + 3);
      if (id != text.npos && text.compare(id, 5, " id=\"") == 0)
        names.insert(text.substr(id + 5, text.find('"', id + 5) - id - 5));
    }
  }
  std::string all = R"(<Riposte tickRate="30"><Include path="moba/roster.xml"/>)";
  for (std::int64_t copy = 1; copy < times; ++copy) {
    const std::string suffix = "_" + std::to_string(copy);
    for (const auto& [path, text] : originals) {
      if (!is_hero_file(path)) continue;
      files[path + suffix] = renamed(text, names, suffix);
      all += "<Include path=\"" + path + suffix + "\"/>";
    }
  }
  files["all.xml"] = all + "</Riposte>";
  return files;
}

/// An item is one load.
void loading(benchmark::State& state) {
  const Files files = multiplied(roster_files(), state.range(0));
  LoadOptions options;
  options.read_file = [&](const std::string& path) { return std::optional(files.at(path)); };
  state.counters["skills"] = must_load(load_rules("all.xml", options)).count(Kind::skill);
  Meter meter(state, "loading/" + std::to_string(state.range(0)));
  while (state.KeepRunning()) {
    meter.run([&] {
      benchmark::DoNotOptimize(load_rules("all.xml", options));
      return 1;
    });
  }
}
BENCHMARK(loading)->Arg(1)->Arg(10)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace riposte::bench
