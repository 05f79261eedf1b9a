#include "schema/form_file.hpp"

#include "schema/form.hpp"
#include "schema/form_text.hpp"

namespace riposte::detail {

void RulesHeader::describe(Form& f) {
  f.about("The root of a rules file. It holds definitions in any order, includes, and at most one scenario.");
  std::string format = "1";
  f.may("format", format, "The version of the file format.");
  if (format != "1")
    f.error("format " + in_quotes(format) + " is not supported; this version reads format 1", "format");
  has_tick_rate = f.may("tickRate", Bounded{tick_rate, 1, 1000},
                        "Ticks a second, from 1 to 1000. An included file may not state a different one.");
}

void TreesHeader::describe(Form& f) {
  f.about("The root of a file of behaviour trees, as BehaviorTree.CPP 4 and Groot2 write it.");
  std::string format = "4";
  f.may("BTCPP_format", format, "The version of the file format.");
  if (format != "4") {
    f.error("BTCPP_format " + in_quotes(format) + " is not supported; convert the file to format 4", "BTCPP_format");
  }
  f.may("main_tree_to_execute", main_tree, "The tree that `riposte tree` runs, when the file has several.");
}

void IncludeLine::describe(Form& f) {
  f.about("Reads another file of rules or trees. A file is read once, however often it is included.");
  if (f.need("path", path, "The file, relative to this one.") && path.empty()) f.error("the path is empty", "path");
}

void DefinitionHeader::describe(Form& f, Kind kind) {
  // A tree's name is never in a list or an expression, so it may be any text, as in Groot2.
  if (kind == Kind::tree) {
    if (!f.may("ID", id, "Its name.") && !f.may("id", id, "The same as `ID`.")) id = "BehaviorTree";
    if (id.empty()) f.error("a name cannot be empty", "ID");
    return;
  }
  if (f.need("id", id, "Its name.")) {
    if (const std::string problem = name_problem(id); !problem.empty()) f.error(problem, "id");
  }
  f.may("extends", extends, "Another of its kind, whose attributes and children it starts from.");
}

}  // namespace riposte::detail
