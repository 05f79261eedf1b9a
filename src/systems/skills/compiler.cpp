#include "systems/skills/compiler.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "schema/form_text.hpp"
#include "schema/registry.hpp"
#include "systems/buffs/buff.hpp"
#include "systems/skills/caster.hpp"

namespace riposte::detail {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> refused_nodes{{
    {"ManualSelector", "it waits for a person at a terminal"},
    {"ConsumeQueue", "a queue on the blackboard has no bound; use <LoopInt> with a literal queue"},
    {"PopFromQueue", "a queue on the blackboard has no bound; use <LoopInt> with a literal queue"},
    {"QueueSize", "a queue on the blackboard has no bound"},
}};

bool read_preconditions(Form& f, TreeGuards& guards) {
  bool any = f.may("_failureIf", Script{guards.failure_if}, "If it holds as the node would start, the node fails.");
  any |= f.may("_successIf", Script{guards.success_if}, "If it holds as the node would start, the node succeeds.");
  any |= f.may("_skipIf", Script{guards.skip_if}, "If it holds as the node would start, the node is skipped.");
  any |= f.may("_while", Script{guards.keep_while}, "Once it does not hold, the node is halted and skipped.");
  return any;
}

bool read_postconditions(Form& f, TreeGuards& guards) {
  bool any = f.may("_onSuccess", Script{guards.on_success}, "Runs when the node succeeds.");
  any |= f.may("_onFailure", Script{guards.on_failure}, "Runs when the node fails.");
  any |= f.may("_onHalted", Script{guards.on_halted}, "Runs when the node is halted.");
  any |= f.may("_post", Script{guards.post}, "Runs when the node succeeds or fails.");
  return any;
}

void read_node_name(Form& f, std::string& name) { f.may("name", name, "A label for people and tools."); }

/// Whether at most one child runs at a time, so that their memory can overlap.
bool runs_one_child(TreeOp op) { return op == TreeOp::sequence || op == TreeOp::if_then_else; }

class TreeCompiler {
 public:
  explicit TreeCompiler(TreeProgram& program) : root(program, nullptr), program_(program) {}

  /// Adds the form's child nodes, and returns how many there were.
  std::size_t add_children(Form& f, Blackboard& board, std::uint16_t parent) {
    Scope* const outer = std::exchange(f.scope, &board);
    std::size_t count = 0;
    f.group(Group::node, [&](Form& child) {
      ++count;
      add(child, board, parent, find_spec(child));
    });
    for (const auto& refused : refused_nodes) {
      if (!f.reading()) break;
      f.each(refused.first, [&](Form& child) {
        ++count;
        child.error("<" + std::string(refused.first) + "> is not supported: " + std::string(refused.second));
        child.other_attributes([](std::string_view, std::string_view) {});
        add_children(child, board, parent);
      });
    }
    f.scope = outer;
    return count;
  }

  void add_tree(Form& f, Blackboard& board, std::uint16_t parent) {
    const std::size_t count = add_children(f, board, parent);
    if (count != 1) f.error("<BehaviorTree> takes one node, but has " + std::to_string(count));
  }

  void add(Form& f, Blackboard& board, std::uint16_t parent, const NodeSpec* spec) {
    NodeDraft draft{f, program_, board};
    draft.node.where = f.where();
    draft.detail.element = spec != nullptr ? spec->element : f.element();
    draft.detail.parent = parent;
    TreeGuards guards;
    read_node_name(f, draft.detail.name);
    bool guarded = read_preconditions(f, guards);
    read_own(draft, spec);
    const std::uint16_t index = append(draft.node, std::move(draft.detail));

    if (spec != nullptr && spec->op == TreeOp::subtree) {
      add_subtree(f, board, index);
    } else if (spec != nullptr &&
               (spec->shape == NodeType::Shape::control || spec->shape == NodeType::Shape::decorator)) {
      check_children(f, *spec, index, add_children(f, board, index));
    } else if (const LeafType* host = draft.node.leaf; draft.node.op == TreeOp::host_parent) {
      const auto shape = host->has_one_child ? NodeType::Shape::decorator : NodeType::Shape::control;
      check_children(f, {host->element, shape, TreeOp::host_parent, ""}, index, add_children(f, board, index));
    }
    // After the children, so that these scripts know the variables that the children create.
    guarded |= read_postconditions(f, guards);
    TreeNode& node = program_.nodes[index];
    node.end = static_cast<std::uint16_t>(program_.nodes.size());
    if (guards.keep_while.given) node.marks |= TreeNode::restless;
    if (guarded) {
      node.marks |= TreeNode::guarded;
      program_.details[index].guards = std::make_shared<TreeGuards>(std::move(guards));
    }
  }

  /// Past the limit it overwrites the last node, since the load fails anyway.
  std::uint16_t append(TreeNode node, TreeDetail detail) {
    if (program_.nodes.size() > tree_limits::nodes) {
      program_.nodes.pop_back();
      program_.details.pop_back();
    }
    node.end = static_cast<std::uint16_t>(program_.nodes.size() + 1);
    program_.nodes.push_back(node);
    program_.details.push_back(std::move(detail));
    return static_cast<std::uint16_t>(program_.nodes.size() - 1);
  }

  void finish(Form& f) {
    const auto too_many = [&](std::size_t limit, const char* things) {
      f.error("with each SubTree written out, the tree has more than " + std::to_string(limit) + " " + things);
    };
    if (program_.nodes.size() > tree_limits::nodes) return too_many(tree_limits::nodes, "nodes");
    if (program_.nodes.empty()) return;
    for (std::size_t i = 0; i < program_.nodes.size(); ++i) note(static_cast<std::uint16_t>(i));
    if (program_.variables.size() > tree_limits::variables) return too_many(tree_limits::variables, "variables");
    if (!program_.write_counts.empty()) program_.write_counts.resize(program_.variables.size(), TreeProgram::unwatched);
    const std::size_t memory = place(0, 0);
    if (memory > tree_limits::memory_bytes) return too_many(tree_limits::memory_bytes, "bytes of node memory");

    const std::size_t aim = (program_.has_point ? sizeof(Vec3) : 0) + (program_.has_amount ? sizeof(Number) : 0);
    program_.variables_at = static_cast<std::uint32_t>(aim);
    program_.memory_at = static_cast<std::uint32_t>(aim + program_.variables.size() * sizeof(Number));
    program_.cells_at = static_cast<std::uint32_t>(program_.memory_at + round_up(memory, sizeof(TreeCell)));
    program_.bytes =
        static_cast<std::uint32_t>(round_up(program_.cells_at + program_.nodes.size() * sizeof(TreeCell), 8));
  }

  Blackboard root;

 private:
  static std::size_t round_up(std::size_t size, std::size_t step) { return (size + step - 1) / step * step; }

  static const NodeSpec* find_spec(const Form& f) {
    const std::string_view element = f.element();
    // A host's element takes the place of a newer node of the same name.
    if (f.rules().registry().find_node(element) == nullptr) return nullptr;
    for (const NodeSpec& spec : node_specs()) {
      if (spec.element == element) return &spec;
    }
    return nullptr;
  }

  static void read_own(NodeDraft& draft, const NodeSpec* spec) {
    Form& f = draft.f;
    TreeNode& node = draft.node;
    if (spec != nullptr) {
      f.about(spec->doc);
      node.op = spec->op;
      node.marks = spec->marks;
      node.goes_on = spec->goes_on;
      if (spec->read != nullptr) spec->read(draft);
    } else if (const LeafType* leaf = f.rules().registry().find_leaf(f.element())) {
      draft.detail.effect.def = leaf->read(f);
      node.op = leaf->tick_with_children != nullptr ? TreeOp::host_parent : TreeOp::leaf;
      node.marks = TreeNode::restless;
      node.leaf = leaf;
      node.def = draft.detail.effect.def.get();
      node.memory_size = static_cast<std::uint16_t>(std::min(leaf->memory_size, tree_limits::memory_bytes + 1));
    } else {
      node.op = TreeOp::effect;
      draft.detail.effect = f.effect(*f.rules().registry().find_effect(f.element()));
    }
  }

  void check_children(Form& f, const NodeSpec& spec, std::uint16_t index, std::size_t count) {
    const std::size_t most = spec.shape == NodeType::Shape::decorator ? 1 : spec.most_children;
    const std::string tag = "<" + std::string(spec.element) + ">";
    if (count < spec.least_children || (count > most && most != tree_limits::nodes)) {
      std::string wanted = std::to_string(spec.least_children);
      if (most != spec.least_children)
        wanted += most == tree_limits::nodes ? " or more" : " or " + std::to_string(most);
      return f.error(tag + " takes " + wanted + (most == 1 ? " node" : " nodes") + ", but has " +
                     std::to_string(count));
    }
    if (spec.op != TreeOp::parallel && spec.op != TreeOp::parallel_all) return;
    const TreeDetail& detail = program_.details[index];
    for (const Expr* threshold : {&detail.first, &detail.second}) {
      if (threshold->is_constant() && threshold->constant.floor() > static_cast<std::int64_t>(count)) {
        f.error(tag + " waits for " + to_string(threshold->constant) + " children, but has " + std::to_string(count));
      }
    }
  }

  void add_subtree(Form& f, Blackboard& outer, std::uint16_t index) {
    TreeId tree;
    Blackboard inner(program_, &outer);
    f.need("ID", tree, "The `<BehaviorTree>`.");
    f.may("_autoremap", inner.autoremap, "Shares every variable whose name does not start with `_`.");
    std::vector<std::string> ports;
    f.other_attributes([&](std::string_view port, std::string_view text) {
      ports.emplace_back(port);
      const bool braced = text.size() > 2 && text.front() == '{' && text.back() == '}';
      std::string_view key = braced ? text.substr(1, text.size() - 2) : "";
      if (key == "=") key = port;
      if (braced && names_variable(f, outer, key)) return inner.remap(port, key);
      Expr value = read_port_value(f, port, braced ? "{" + std::string(key) + "}" : std::string(text));
      auto& bindings = value.is_constant() ? program_.initial : program_.details[index].bindings;
      bindings.push_back({inner.add(port), std::move(value)});
    });
    if (!tree) return;
    f.expand(tree, [&](Form& body) { add_tree(body, inner, index); });
    for (const std::string& port : ports) {
      if (inner.mentions(port)) continue;
      f.warn("the tree " + in_quotes(f.rules().name(tree)) + " never uses the port " + in_quotes(port), port);
    }
  }

  /// Whether `key` is a variable, or a word with no other meaning, which the subtree may then create.
  static bool names_variable(Form& f, Blackboard& board, std::string_view key) {
    if (!name_problem(key.substr(key.starts_with('@') ? 1 : 0)).empty()) return false;
    if (key.find_first_of(".+-*/") != std::string_view::npos) return false;
    std::string problem;
    return board.variable(key) || !compile(key, Syntax::formula, f.rules(), nullptr, problem);
  }

  void note(std::uint16_t index) {
    TreeDetail& detail = program_.details[index];
    if (index != 0) ++program_.details[detail.parent].children;
    switch (program_.nodes[index].op) {
      case TreeOp::with_state: program_.holds.push_back(index); break;
      case TreeOp::wait_for: program_.listeners.push_back(index); break;
      case TreeOp::effect:
      case TreeOp::with_buff: program_.has_amount = true; break;
      case TreeOp::commit: program_.has_commit = true; break;
      case TreeOp::recast:
        program_.recasts.push_back(index);
        program_.has_point |= detail.demands->aim != CastAim::none;
        break;
      case TreeOp::watch: {
        program_.write_counts.resize(program_.variables.size() + 1, TreeProgram::unwatched);
        std::uint16_t& count = program_.write_counts[detail.variable];
        if (count == TreeProgram::unwatched) count = root.add({});
        break;
      }
      default: break;
    }
  }

  /// Gives a node and its descendants memory from `at` on, and returns where that ends.
  std::size_t place(std::size_t index, std::size_t at) {
    TreeNode& node = program_.nodes[index];
    if (node.memory_size != 0) at = round_up(at, node.leaf != nullptr ? 8 : 4);
    node.memory = static_cast<std::uint16_t>(at);
    at += node.memory_size;
    std::size_t end = at;
    for (std::size_t child = index + 1; child < node.end; child = program_.nodes[child].end) {
      end = std::max(end, place(child, runs_one_child(node.op) ? at : end));
    }
    return end;
  }

  TreeProgram& program_;
};

}  // namespace

Expr read_port_value(Form& f, std::string_view port, std::string_view text) {
  std::string problem;
  if (const auto truth = parse_truth(text)) return Expr(Number::of(*truth ? 1 : 0));
  if (auto value = compile(text, Syntax::number, f.rules(), f.scope, problem)) return std::move(*value);
  if (text.starts_with('{')) {
    f.error(std::string(port) + "=" + in_quotes(text) + ": " + problem, port);
    return {};
  }
  if (text.empty()) return {};
  const Ref symbol = f.rules().use(Kind::symbol, text, problem);
  if (!symbol) f.error(problem, port);
  return Expr(to_number(symbol));
}

bool compile_skill_tree(Form& f, SkillDef& skill, TreeId named) {
  TreeProgram& program = skill.program;
  TreeCompiler compiler(program);
  for (const SkillValue& value : skill.values) {
    program.initial.push_back({compiler.root.add(value.name), value.amount});
    if (value.is_time) program.times.push_back(program.initial.back().variable);
  }
  // Buffs are described before skills.
  for (std::size_t i = 0; skill.is_item && skill.passive && i < f.rules()[skill.passive].variables.size(); ++i) {
    const std::string name(f.rules().name(f.rules()[skill.passive].variables[i].name));
    if (std::find(program.variables.begin(), program.variables.end(), name) != program.variables.end())
      f.error("\"" + name + "\" is both a <Value> of the item and a <Var> of its passive", "passive");
    compiler.root.add(name);
    ++program.shared_variables;
  }
  program.has_amount = !skill.values.empty();
  program.has_point = skill.demands.aim != CastAim::none;
  program.holds_skill_state = static_cast<bool>(skill.state);

  TreeNode node;
  node.where = f.where();
  TreeDetail detail;
  if (skill.state) {
    TreeNode hold = node;
    hold.op = TreeOp::with_state;
    hold.memory_size = sizeof(Tick);
    detail.element = "WithState";
    detail.what = skill.state;
    compiler.append(hold, std::exchange(detail, {}));
  }
  const std::size_t count = compiler.add_children(f, compiler.root, 0);
  if (count > 1) {
    f.error("<Skill> takes one node, but has " + std::to_string(count) + "; put them in a <Sequence>");
  } else if (named && count == 1) {
    f.error("<Skill> takes either a node or the attribute \"tree\"", "tree");
  } else if (named) {
    f.expand(named, [&](Form& body) { compiler.add_tree(body, compiler.root, 0); });
  } else if (count == 0) {
    detail.element = "AlwaysSuccess";
    compiler.append(node, std::move(detail));
  }
  if (skill.state) program.nodes.front().end = static_cast<std::uint16_t>(program.nodes.size());
  compiler.finish(f);
  return named || count != 0;
}

void TreeDef::describe(Form& f) {
  f.about("A behaviour tree, for skills and SubTree nodes to name. It has one node.");
  TreeCompiler compiler(program);
  const bool is_main = f.reading() && Ref(f.rules().main_tree) == ref;
  if (!is_main) compiler.root.takes_any_name = &f.rules();
  compiler.add_tree(f, compiler.root, 0);
  if (is_main) compiler.finish(f);
}

void install_tree_nodes(Registry& registry) {
  for (const NodeSpec& spec : node_specs()) {
    registry.nodes.push_back({spec.element, spec.shape, [&spec](Form& f) {
                                TreeProgram program;
                                TreeCompiler compiler(program);
                                compiler.add(f, compiler.root, 0, &spec);
                              }});
  }
}

}  // namespace riposte::detail
