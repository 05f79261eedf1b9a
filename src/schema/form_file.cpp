#include "schema/form_file.hpp"

#include "schema/form.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {

void RulesHeader::describe(Form& f) {
  f.about("The root of a rules file. It holds definitions in any order, includes, tables and scenarios.");
  std::string written = "1";
  f.may("format", written, "1 or 2. It chooses the defaults of the definitions that are written in this file.");
  if (written != "1" && written != "2") {
    f.error("format " + in_quotes(written) + " is not supported; this version reads formats 1 and 2", "format");
  }
  format = written == "2" ? 2 : 1;
  has_tick_rate = f.may("tickRate", Bounded{tick_rate, 1, 1000},
                        "Ticks a second, from 1 to 1000. An included file may not state a different one.");
  f.may("scenario", scenario, "The id of the scenario to play, when this is the loaded file; by default its first.");
}

void TreesHeader::describe(Form& f) {
  f.about("The root of a file of behaviour trees, as BehaviorTree.CPP 4 and Groot2 write it.");
  std::string format = "4";
  f.may("BTCPP_format", format, "The version of the file format.");
  if (format != "4") {
    f.error("BTCPP_format " + in_quotes(format) + " is not supported; convert the file to format 4", "BTCPP_format");
  }
  f.may("main_tree_to_execute", main_tree, "The tree that `riposte tree` runs, when the file has several.");
  std::string project;
  f.may("project_name", project, "The name of a Groot2 project. It has no effect.");
}

void IncludeLine::describe(Form& f) {
  f.about("Reads another file of rules or trees. A file is read once, however often it is included.");
  if (f.need("path", path, "The file, relative to this one.") && path.empty()) f.error("the path is empty", "path");
}

void TableLine::describe(Form& f) {
  f.about("Reads a sheet saved as CSV. Each row amends the definition with that `id`, as an override does.");
  if (f.need("path", path, "The file, relative to this one.") && path.empty()) f.error("the path is empty", "path");
  if (f.need("of", of, "The element that the rows amend, such as `Skill`.") && of.empty())
    f.error("\"of\" is empty", "of");
  f.may("encoding", encoding, "The code page of a file that has no byte-order mark, such as `GBK`.");
}

std::optional<Draws> describe_draws(Form& f) {
  Draws draws{};
  const bool written =
      f.choice_by_format("draws", draws, {"shared", "own"}, Draws::shared, Draws::own,
                         "What its `random` and `chance` depend on: with `own`, on nothing else in the rules; with "
                         "`shared`, also on how many others have the same text.");
  return written ? std::optional(draws) : std::nullopt;
}

void DefinitionHeader::describe(Form& f, Kind kind) {
  // A tree's name is never in a list or an expression, so it may be any text, as in Groot2.
  if (kind == Kind::tree) {
    if (!f.may("ID", id, "Its name.") && !f.may("id", id, "The same as `ID`.")) id = "BehaviorTree";
    if (id.empty()) f.error("a name cannot be empty", "ID");
  } else {
    if (f.need("id", id, "Its name.")) {
      if (const std::string problem = name_problem(id); !problem.empty()) f.error(problem, "id");
    }
    f.may("extends", extends, "Another of its kind, whose attributes and children it starts from.");
  }
  f.may("override", amends, "Amends the definition of this name in place, as `extends` would amend a copy.");
  draws = describe_draws(f);
}

}  // namespace riposte::detail
