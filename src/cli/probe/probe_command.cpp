#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "cli/probe/probe.hpp"
#include "cli/shared/command.hpp"
#include "cli/shared/replay_file.hpp"
#include "cli/shared/text.hpp"
#include "core/suggest.hpp"

namespace riposte::cli {
namespace {

struct ProbeArguments : SetupRequest {
  std::vector<std::string> only;

  bool own = false;
  bool quiet = false;
  bool csv = false;
  std::string cell;
  std::string out;
};

struct Subject {
  std::string name;  ///< a weapon's starts with "weapon:", since a skill may have the same id
  Ref definition;
};

std::vector<Subject> subjects_of(const Rules& rules) {
  std::vector<Subject> subjects;
  for (const Kind kind : {Kind::skill, Kind::weapon}) {
    for (std::uint32_t i = 1; i <= rules.count(kind); ++i) {
      const Ref definition{kind, static_cast<std::uint16_t>(i)};
      subjects.push_back({(kind == Kind::weapon ? "weapon:" : "") + std::string(rules.name(definition)), definition});
    }
  }
  return subjects;
}

/// One subject under every disturbance at every stage.
class SubjectProbe {
 public:
  SubjectProbe(const Subject& subject, const Setup& setup)
      : subject_(subject),
        setup_(setup),
        player_(setup),
        undisturbed_(player_.play_undisturbed()),
        stages_(stages_of(setup, undisturbed_)) {}

  /// Plays every cell, adds their rows to `sheet`, and gives the subject's section of the report.
  std::string report(Grid& sheet) {
    const std::string usual = outcome_text(setup_, undisturbed_, nullptr);
    sheet.push_back({subject_.name, "", "", usual});
    note_violations(subject_.name, undisturbed_);
    Grid table{{"Disturbance", "Stage", "What changes"}};
    std::vector<std::string> harmless;
    for (const Disturbance& disturbance : setup_.disturbances) {
      const std::size_t first_row = table.size();
      std::string previous;
      for (const Stage& stage : stages_) {
        const Play play = play_cell(disturbance, stage);
        note_violations(cell_name(disturbance, stage), play);
        const std::string outcome = outcome_text(setup_, play, &undisturbed_);
        sheet.push_back({subject_.name, disturbance.name, stage.name, outcome});
        if (!outcome.empty() && outcome == previous) table.back()[1] += ", " + stage.name;
        if (!outcome.empty() && outcome != previous) table.push_back({disturbance.name, stage.name, outcome});
        previous = outcome;
      }
      if (table.size() == first_row) harmless.push_back(disturbance.name);
    }
    std::vector<std::string> stages;
    for (const Stage& stage : stages_) stages.push_back(fmt::format("{} on tick {}", stage.name, stage.tick));
    const auto paragraph = [](std::string_view lead, const std::vector<std::string>& items) {
      return items.empty() ? "" : markdown_cell(fmt::format("{}: {}.", lead, fmt::join(items, ", "))) + "\n\n";
    };
    return markdown_cell(setup_.description) + "\n\n" + paragraph("Undisturbed", {usual.empty() ? "nothing" : usual}) +
           paragraph("Stages", stages) + (table.size() == 1 ? "" : grid_as_markdown(table) + '\n') +
           paragraph("No change at any stage", harmless);
  }

  /// Each violation once, with the first cell that shows it.
  [[nodiscard]] std::vector<std::string> violations() const {
    std::vector<std::string> lines;
    for (const auto& [text, cells] : cells_by_violation_) {
      const auto others = static_cast<std::int64_t>(cells.size()) - 1;
      lines.push_back(cells.front() + ": " + text +
                      (others == 0 ? "" : " (and in " + counted(others, "other cell") + ")"));
    }
    return lines;
  }

  /// Empty when no cell has the name. Adds the names that it passes over to `known`.
  std::optional<Play> play_named(const std::string& name, std::vector<std::string>& known) {
    if (name == subject_.name) return undisturbed_;
    for (const Disturbance& disturbance : setup_.disturbances) {
      for (const Stage& stage : stages_) {
        if (known.emplace_back(cell_name(disturbance, stage)) == name) return play_cell(disturbance, stage);
      }
    }
    return {};
  }

 private:
  [[nodiscard]] std::string cell_name(const Disturbance& disturbance, const Stage& stage) const {
    return subject_.name + '/' + disturbance.name + '/' + stage.name;
  }
  Play play_cell(const Disturbance& disturbance, const Stage& stage) {
    return player_.play({&disturbance, stage.tick, std::max(undisturbed_.ticks, stage.tick + 3), &undisturbed_});
  }
  void note_violations(const std::string& cell, const Play& play) {
    for (const Violation& violation : play.violations) cells_by_violation_[violation.text].push_back(cell);
  }

  const Subject& subject_;
  const Setup& setup_;
  Player player_;
  Play undisturbed_;
  std::vector<Stage> stages_;
  std::map<std::string, std::vector<std::string>> cells_by_violation_;
};

Diagnostic about(const Rules& rules, const Subject& subject, std::string message, bool warning) {
  const Where where = rules.where(subject.definition);
  return {std::string(rules.file(where)), where.line, where.column, std::move(message), warning};
}

int refuse_probe(const ProbeArguments& arguments, const std::string& problem) {
  complain(arguments.file + ": " + problem);
  return exit_bad_input;
}

int print_report(const ProbeArguments& arguments, const Rules& rules, const std::vector<Subject>& subjects) {
  Grid sheet{{"subject", "disturbance", "stage", "outcome"}};
  std::int64_t violations = 0;
  std::int64_t unused = 0;
  const bool sections = !arguments.quiet && !arguments.csv;
  for (const Subject& subject : subjects) {
    const Setup setup = find_setup(rules, subject.definition, arguments);
    if (sections) print("## " + markdown_cell(subject.name) + "\n\n");
    if (!setup.rules) {
      ++unused;
      sheet.push_back({subject.name, "", "", "not probed: " + setup.description});
      if (sections) print("Not probed: " + markdown_cell(setup.description) + ".\n\n");
      complain(to_string(about(rules, subject, subject.name + " is not probed: " + setup.description, true)));
      continue;
    }
    SubjectProbe probe(subject, setup);
    const std::string section = probe.report(sheet);
    if (sections) print(section);
    for (const std::string& line : probe.violations()) {
      complain(to_string(about(rules, subject, line, false)));
      ++violations;
    }
  }
  if (arguments.csv) print(csv_file(grid_as_csv(sheet)));
  if (sections) {
    print(fmt::format("{} of {}: {}.\n", counted(static_cast<std::int64_t>(sheet.size()) - 1 - unused, "play"),
                      counted(static_cast<std::int64_t>(subjects.size()) - unused, "subject"),
                      counted(violations, "fault")));
  }
  if (violations != 0) complain("To play a cell: riposte probe FILE --cell CELL --out OUT, and then riposte run OUT");
  return violations == 0 ? exit_ok : exit_failed;
}

/// A right outcome is pinned as it is. A wrong one gets the expectations that it fails.
std::string cell_scenario(const ProbeArguments& arguments, const Setup& setup, const Play& play) {
  std::string body;
  for (const auto& [tick, step] : play.steps)
    body += fmt::format("    <At tick=\"{}\" unit=\"{}\">{}</At>\n", tick, step->unit, step->element);
  for (const Violation& violation : play.violations) {
    if (!violation.expectation.empty()) body += "    " + violation.expectation + '\n';
  }
  if (play.violations.empty()) body += play.final_state;
  const auto path = [](const std::string& text) {
    return std::filesystem::absolute(std::u8string(text.begin(), text.end()));
  };
  const std::filesystem::path folder = path(arguments.out.empty() ? "out" : arguments.out).parent_path();
  const std::u8string include = std::filesystem::proximate(path(arguments.file), folder).generic_u8string();
  return scenario_xml(setup, setup.rules->tick_rate(), {include.begin(), include.end()}, play.ticks, body);
}

int write_cell(const ProbeArguments& arguments, const Rules& rules, const std::vector<Subject>& subjects) {
  for (Where where{1}; !arguments.out.empty() && !rules.file(where).empty(); ++where.file) {
    if (same_file(rules.file(where), arguments.out))
      return refuse_probe(arguments, "writing " + arguments.out + " would overwrite a rules file");
  }
  std::vector<std::string> known;
  for (const Subject& subject : subjects) {
    known.push_back(subject.name);
    if (!(arguments.cell + '/').starts_with(subject.name + '/')) continue;
    const Setup setup = find_setup(rules, subject.definition, arguments);
    if (!setup.rules) return refuse_probe(arguments, subject.name + " cannot be probed: " + setup.description);
    const std::optional<Play> play = SubjectProbe(subject, setup).play_named(arguments.cell, known);
    if (!play) continue;
    const std::string scenario = cell_scenario(arguments, setup, *play);
    if (!arguments.out.empty()) return write_or_complain(arguments.out, scenario) ? exit_ok : exit_bad_input;
    print(scenario);
    return exit_ok;
  }
  const std::vector<std::string_view> names(known.begin(), known.end());
  return refuse_probe(arguments,
                      "there is no cell \"" + arguments.cell + '"' + detail::did_you_mean(arguments.cell, names));
}

int probe_file(const ProbeArguments& arguments) {
  const std::optional<Rules> rules = load_or_complain(arguments.file);
  if (!rules) return exit_bad_input;
  std::vector<Subject> subjects = subjects_of(*rules);
  std::vector<std::string_view> names;
  for (const Subject& subject : subjects) names.emplace_back(subject.name);
  for (const std::string& name : arguments.only) {
    if (std::count(names.begin(), names.end(), name) == 0)
      return refuse_probe(arguments,
                          "there is no skill, item or weapon \"" + name + '"' + detail::did_you_mean(name, names));
  }
  for (const std::string& name : arguments.extra_buffs) {
    if (!rules->find<BuffId>(name)) return refuse_probe(arguments, "there is no buff \"" + name + '"');
  }
  if (!arguments.preparation.empty() && !rules->find(Kind::effects, arguments.preparation))
    return refuse_probe(arguments, "there is no <Effects> called \"" + arguments.preparation + '"');
  if (!arguments.cell.empty()) return write_cell(arguments, *rules, subjects);
  std::erase_if(subjects, [&](const Subject& subject) {
    const bool listed =
        arguments.only.empty() || std::count(arguments.only.begin(), arguments.only.end(), subject.name) != 0;
    return !listed || (arguments.own && rules->file(rules->where(subject.definition)) != rules->file({1}));
  });
  if (subjects.empty() && !arguments.own) return refuse_probe(arguments, "there is no skill, item or weapon to probe");
  return print_report(arguments, *rules, subjects);
}

}  // namespace

Command probe_command() {
  const auto a = std::make_shared<ProbeArguments>();
  return {"probe",
          "Use each skill, item and weapon on a dummy, disturb it at every stage, and tabulate what happens",
          {{"FILE", &a->file, "A rules file"},
           {"--only", &a->only, "Probe only this skill, item or weapon:NAME; it may be repeated", "NAME"},
           {"--own", &a->own, "Leave out what the file only includes"},
           {"--with", &a->extra_buffs, "Also disturb with a second of this buff; it may be repeated", "BUFF"},
           {"--prepare", &a->preparation, "First have the caster run this <Effects> on the dummy", "EFFECTS"},
           {"--csv", &a->csv, "Print one row of CSV for each cell"},
           {.name = "-q,--quiet", .into = &a->quiet, .help = "Print only faults and problems", .excludes = {"--csv"}},
           {.name = "--cell",
            .into = &a->cell,
            .help = "Print one cell, SUBJECT/DISTURBANCE/STAGE, as a scenario",
            .value_name = "CELL",
            .excludes = {"--only", "--own", "--csv", "--quiet"}},
           {.name = "--out",
            .into = &a->out,
            .help = "Write the scenario to this file",
            .value_name = "OUT",
            .needs = {"--cell"}}},
          [a] { return probe_file(*a); }};
}

}  // namespace riposte::cli
