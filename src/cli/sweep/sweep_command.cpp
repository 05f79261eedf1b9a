#include <fmt/format.h>

#include <algorithm>
#include <boost/interprocess/sync/file_lock.hpp>
#include <charconv>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <set>
#include <stdexcept>
#include <thread>
#include <utility>

#include "cli/shared/command.hpp"
#include "cli/shared/play.hpp"
#include "cli/shared/text.hpp"
#include "cli/sweep/sweep.hpp"

#ifdef __linux__
#include <sched.h>
#endif

namespace riposte::cli {
namespace {

constexpr std::uint64_t most_matches = 10'000'000;

/// A scheduler such as Slurm may allow the process fewer cores than the machine has.
std::int32_t usable_cores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return static_cast<std::int32_t>(std::max(std::thread::hardware_concurrency(), 1U));
}

struct SweepArguments {
  std::vector<std::string> files;
  std::string seeds = "1..100";
  std::int32_t jobs = usable_cores();
  SweepSettings settings;
  std::string output;
  std::string report;
  bool resume = false;
  bool merge = false;
  bool quiet = false;
};

// A signal handler can reach nothing else.
std::atomic<bool> sweep_must_stop{false};  // NOLINT(*-avoid-non-const-global-variables)

void stop_sweep(int /*signal*/) { sweep_must_stop = true; }

std::filesystem::path sweep_path(const std::string& utf8) { return std::u8string(utf8.begin(), utf8.end()); }

/// Keeps a second sweep from the same output. The output itself is replaced as it is written, so the lock is on a file
/// beside it. The system lifts the lock when the process ends, however that happens.
class OutputLock {
 public:
  explicit OutputLock(const std::string& output) : path_(sweep_path(output + ".lock")) {
    if (!std::ofstream(path_, std::ios::app)) throw std::runtime_error(output + ": cannot write in its folder");
    lock_ = boost::interprocess::file_lock(path_.c_str());
    if (!lock_.try_lock()) throw std::runtime_error(output + ": another sweep is writing it");
  }
  OutputLock(const OutputLock&) = delete;
  OutputLock& operator=(const OutputLock&) = delete;
  ~OutputLock() {
    std::error_code ignored;
    std::filesystem::remove(path_, ignored);
  }

 private:
  std::filesystem::path path_;
  boost::interprocess::file_lock lock_;
};

int refuse_sweep_usage(const std::string& problem) {
  complain("riposte sweep: " + problem);
  return exit_bad_input;
}

std::optional<std::pair<std::uint64_t, std::uint64_t>> seed_range(std::string_view text) {
  const auto read = [](std::string_view part, std::uint64_t& into) {
    const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), into);
    return error == std::errc{} && end == part.data() + part.size();
  };
  const std::size_t dots = text.find("..");
  std::pair<std::uint64_t, std::uint64_t> range;
  const bool good =
      read(text.substr(0, dots), range.first) && read(dots == text.npos ? text : text.substr(dots + 2), range.second);
  return good && range.first <= range.second ? std::optional(range) : std::nullopt;
}

/// Plays matches on several threads. Rows go out in order as soon as they can, so even a kill keeps most of them.
class SweepRun {
 public:
  SweepRun(const SweepArguments& arguments, const SweepPlan& plan, SweepTable& table,
           std::vector<SweepTable::Key> matches)
      : arguments_(arguments), plan_(plan), table_(table), matches_(std::move(matches)) {
    if (!arguments.output.empty()) file_.open(sweep_path(arguments.output), std::ios::binary | std::ios::app);
  }

  /// Returns how many matches were not played. Rethrows what stopped a thread, once the rows are safe.
  std::size_t play() {
    std::vector<std::thread> threads;
    guarded([&] {
      const std::size_t jobs = std::min(static_cast<std::size_t>(arguments_.jobs), matches_.size());
      while (threads.size() < jobs) threads.emplace_back([this] { guarded([this] { work(); }); });
    });
    for (std::thread& thread : threads) thread.join();
    guarded([this] { write_rows(true); });
    if (failure_) std::rethrow_exception(failure_);
    return matches_.size() - played_;
  }

  /// How many matches were played and have no row.
  [[nodiscard]] std::size_t uncounted() const { return uncounted_.size(); }

 private:
  using Clock = std::chrono::steady_clock;

  template <class Body>
  void guarded(Body body) {
    try {
      body();
    } catch (const std::exception&) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      sweep_must_stop = true;
    }
  }

  void work() {
    for (std::size_t index = next_++; index < matches_.size(); index = next_++) {
      const auto [seed, variant] = matches_[index];
      std::optional<SweptMatch> match = plan_.play(seed, static_cast<std::size_t>(variant - 1), sweep_must_stop);
      if (!match) return;
      const std::lock_guard lock(mutex_);
      tell_losses(matches_[index], *match);
      if (match->row.empty()) {
        uncounted_.insert(matches_[index]);
      } else {
        table_.rows.emplace(matches_[index], std::move(match->row));
      }
      ++played_;
      write_rows(false);
      show_progress();
    }
  }

  /// Tells of the first match that does not count, and of the first that dropped events.
  void tell_losses(SweepTable::Key key, const SweptMatch& match) {
    if (match.losses.empty() || (match.row.empty() ? !uncounted_.empty() : std::exchange(warned_, true))) return;
    for (Diagnostic loss : match.losses) {
      loss.message.insert(0, fmt::format("seed {}, variant {}, ", key.first, key.second));
      complain(to_string(loss));
    }
  }

  void write_rows(bool past_gaps) {
    std::string text;
    for (; written_ < std::min(next_.load(), matches_.size()); ++written_) {
      const auto row = table_.rows.find(matches_[written_]);
      if (row == table_.rows.end() && !past_gaps && !uncounted_.contains(matches_[written_])) break;
      if (row != table_.rows.end()) text += row->second + '\n';
    }
    if (arguments_.output.empty()) {
      print(text);
      if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
    } else if (!(file_ << text << std::flush)) {
      throw std::runtime_error(arguments_.output + ": cannot write it");
    }
  }

  /// A line for each tenth of the work, or each ten seconds, which reads as well in a log as on a terminal.
  void show_progress() {
    const Clock::time_point now = Clock::now();
    const bool tenth = played_ * 10 / matches_.size() != (played_ - 1) * 10 / matches_.size();
    if (arguments_.quiet || (!tenth && now - shown_ < std::chrono::seconds(10))) return;
    shown_ = now;
    const double each = std::chrono::duration<double>(now - started_).count() / static_cast<double>(played_);
    complain(fmt::format("Played {} of {}, about {:.0f}s left", played_, matches_.size(),
                         each * static_cast<double>(matches_.size() - played_)));
  }

  const SweepArguments& arguments_;
  const SweepPlan& plan_;
  SweepTable& table_;
  const std::vector<SweepTable::Key> matches_;
  std::atomic<std::size_t> next_{0};
  std::mutex mutex_;  ///< guards the table and all below
  std::ofstream file_;
  std::set<SweepTable::Key> uncounted_;
  bool warned_ = false;
  std::size_t played_ = 0;
  std::size_t written_ = 0;
  const Clock::time_point started_ = Clock::now();
  Clock::time_point shown_ = started_;
  std::exception_ptr failure_;
};

bool write_sweep_table(const SweepArguments& a, const SweepTable& table) {
  std::string text = table.csv();
  // Rows that are appended later may hold values of `--set` that no row has yet, so those decide the mark too.
  const bool marked =
      !is_ascii(text) || !std::all_of(a.settings.overrides.begin(), a.settings.overrides.end(), is_ascii);
  if (marked) text.insert(0, byte_order_mark);
  if (!a.output.empty()) return write_or_complain(a.output, text);
  print(text);
  return true;
}

bool write_sweep_report(const SweepArguments& a, const std::vector<VariantSummary>& variants) {
  const std::string title = a.files.front() + (a.files.size() > 1 ? " and other parts" : "");
  return a.report.empty() || write_or_complain(a.report, summary_as_html(variants, title));
}

bool show_sweep_summary(const SweepArguments& a, const SweepTable& table) {
  const std::vector<VariantSummary> variants = summarise(table);
  std::fflush(stdout);
  fmt::print(a.output.empty() ? stderr : stdout, "{}", summary_as_text(variants));
  return write_sweep_report(a, variants);
}

int merge_sweeps(const SweepArguments& a) {
  SweepTable table;
  if (!std::all_of(a.files.begin(), a.files.end(), [&](const std::string& file) { return table.read(file, false); }))
    return exit_bad_input;
  if (table.rows.empty()) return refuse_sweep_usage("the parts have no rows");
  const std::uint64_t first = table.rows.begin()->first.first;
  const std::uint64_t last = table.rows.rbegin()->first.first;
  if (table.rows.size() % table.stamps.size() != 0 || table.rows.size() / table.stamps.size() - 1 != last - first) {
    std::uint64_t gap = first;
    const auto played = [&](const auto& stamp) { return table.rows.contains({gap, stamp.first}); };
    while (std::all_of(table.stamps.begin(), table.stamps.end(), played)) ++gap;
    complain(fmt::format("riposte sweep: warning: some matches between seeds {} and {} are missing, from seed {}",
                         first, last, gap));
  }
  return write_sweep_table(a, table) && show_sweep_summary(a, table) ? exit_ok : exit_bad_input;
}

int run_sweep(const SweepArguments& a) {
  std::error_code ignored;
  const auto is_report = [&](const std::string& file) {
    return std::filesystem::weakly_canonical(sweep_path(file), ignored) ==
           std::filesystem::weakly_canonical(sweep_path(a.report), ignored);
  };
  if (!a.report.empty() && (is_report(a.output) || std::any_of(a.files.begin(), a.files.end(), is_report)))
    return refuse_sweep_usage("--report needs a file of its own");
  if (std::filesystem::is_regular_file(sweep_path(a.report), ignored) &&
      !std::filesystem::is_empty(sweep_path(a.report), ignored) &&
      !read_or_complain(a.report).value_or("").starts_with("<!DOCTYPE html>")) {
    return refuse_sweep_usage(a.report + ": writing the report would overwrite a file that is not a page");
  }
  std::optional<OutputLock> lock;
  if (!a.output.empty() && !std::filesystem::is_other(sweep_path(a.output), ignored)) lock.emplace(a.output);
  const bool has_rows = std::filesystem::is_regular_file(sweep_path(a.output), ignored) &&
                        !std::filesystem::is_empty(sweep_path(a.output), ignored);
  if (has_rows && !a.resume) {
    return refuse_sweep_usage(
        a.output + (a.merge ? " exists; remove it first" : " exists; remove it, or go on from it with --resume"));
  }
  if (a.merge) return merge_sweeps(a);
  if (a.files.size() != 1) return refuse_sweep_usage("give one rules file, or --merge and the parts");
  const auto seeds = seed_range(a.seeds);
  if (!seeds)
    return refuse_sweep_usage("--seeds \"" + a.seeds + "\" is neither a seed nor a rising range such as 1..10000");
  const std::optional<SweepPlan> plan = SweepPlan::load(a.files.front(), a.settings);
  if (!plan) return exit_bad_input;
  if (seeds->second - seeds->first >= most_matches / plan->variants()) {
    return refuse_sweep_usage(fmt::format("that is more than {} matches; split the seeds between runs", most_matches));
  }

  SweepTable table{plan->header()};
  for (std::size_t variant = 0; variant < plan->variants(); ++variant) table.stamps[variant + 1] = plan->stamp(variant);
  if (has_rows && !table.read(a.output, true)) return exit_bad_input;
  std::vector<SweepTable::Key> matches;
  for (std::uint64_t offset = 0; offset <= seeds->second - seeds->first; ++offset) {
    for (std::uint64_t variant = 1; variant <= plan->variants(); ++variant) {
      if (!table.rows.contains({seeds->first + offset, variant})) matches.emplace_back(seeds->first + offset, variant);
    }
  }
  std::signal(SIGINT, &stop_sweep);
  std::signal(SIGTERM, &stop_sweep);
  if (!write_sweep_report(a, {}) || !write_sweep_table(a, table)) return exit_bad_input;
  SweepRun run(a, *plan, table, std::move(matches));
  const std::size_t left = run.play();
  // The new rows were appended, and may belong between the old.
  if (has_rows && !write_sweep_table(a, table)) return exit_bad_input;
  if (!show_sweep_summary(a, table)) return exit_bad_input;
  if (run.uncounted() != 0)
    complain(fmt::format("riposte sweep: not counting {} of the matches, in which gameplay was dropped at a limit.",
                         run.uncounted()));
  if (left == 0) return run.uncounted() == 0 ? exit_ok : exit_failed;
  complain(
      fmt::format("riposte sweep: interrupted with {} still to play. The finished rows are kept; go on from them with "
                  "--output and --resume.",
                  left));
  return exit_failed;
}

}  // namespace

Command sweep_command() {
  const auto a = std::make_shared<SweepArguments>();
  return {"sweep",
          "Play a scenario under many seeds and overrides, and write a CSV row for each match",
          {{"FILE", &a->files, "Rules with a scenario; with --merge, the CSV files of the parts"},
           {"--seeds", &a->seeds, "The seeds, both ends included, or one seed; 1..100 unless given", "FROM..TO"},
           {.name = "--jobs",
            .into = &a->jobs,
            .help = "Matches at a time; one for each core that the process may use, unless given",
            .least = 1,
            .most = 1024},
           {"--set", &a->settings.overrides,
            "Change an attribute, as in bolt/Damage.amount=90. Repeat a place to compare values", "PLACE=VALUE"},
           scenario_option(a->settings.scenario),
           {"--unit", &a->settings.units, "Add columns for these units of the scenario", "ID"},
           {"--control", &a->settings.control, "The flags that count as being under control", "FLAG"},
           {.name = "--ticks",
            .into = &a->settings.ticks,
            .help = "End undecided matches here, not where the scenario does",
            .least = 1},
           {"--output", &a->output, "Write the rows here, and the summary to standard output", "CSV"},
           {"--report", &a->report, "Also write the summary as a page with plots", "HTML"},
           {.name = "--resume",
            .into = &a->resume,
            .help = "Keep the output's rows, and play only what is missing",
            .needs = {"--output"}},
           {.name = "--merge",
            .into = &a->merge,
            .help = "Join the parts of a sweep, and summarise the whole",
            .excludes = {"--seeds", "--set", "--scenario", "--unit", "--control", "--ticks", "--resume"}},
           {"--quiet", &a->quiet, "Show no progress"}},
          [a] { return run_sweep(*a); }};
}

}  // namespace riposte::cli
