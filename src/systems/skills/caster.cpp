#include "systems/skills/caster.hpp"

#include <algorithm>
#include <cstring>

#include "schema/registry.hpp"
#include "sim/fields.hpp"

namespace riposte::detail {
namespace {

const SkillKit& kit_of(const UnitTypeDef& type) { return type.facet<SkillKit>(); }

std::size_t count_skill_slots(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  return static_cast<std::size_t>(kit_of(type).slots);
}

void visit_cooldowns(FieldVisitor& f, std::span<std::byte> bytes) {
  visit_used<CooldownTimer>(f, "cooldownCount", "cooldowns", bytes, [](const CooldownTimer& it) { return it.key; });
}

/// Whether the runner could have left a node so. It relies on this to stay within the tree.
bool is_sound(const TreeProgram& program, const TreeCell* cells, std::size_t index) {
  const TreeNode& node = program.nodes[index];
  const TreeDetail& detail = program.details[index];
  const TreeCell cell = cells[index];
  if (cell.is(TreeCell::running) && !cells[detail.parent].is(TreeCell::running)) return false;
  if (cell.value() != 0 && !cell.is(TreeCell::running) && (node.marks & TreeNode::remembers) == 0) return false;
  switch (node.op) {
    case TreeOp::sequence:
    case TreeOp::try_catch:
    case TreeOp::if_then_else: {
      // Its children share memory, so only the one that it has reached may be running.
      const std::size_t reached = index + 1 + cell.value() / 2;
      bool is_child = false;
      for (std::size_t child = index + 1; child < node.end; child = program.nodes[child].end) {
        is_child |= child == reached;
        if (child != reached && cells[child].is(TreeCell::running)) return false;
      }
      return is_child;
    }
    case TreeOp::stub: return cell.value() < detail.letters.size();
    case TreeOp::loop: return cell.value() <= detail.items.size();
    default: return cell.value() <= 3;
  }
}

void visit_node_memory(FieldVisitor& f, const TreeNode& node, const TreeMemory& memory) {
  if (node.leaf != nullptr) {
    node.leaf->fields(f, node.def, &memory.of(node));
  } else if (node.op == TreeOp::with_buff) {
    f.rows(memory.of<HeldBuffMemory>(node));
  } else if (node.op == TreeOp::channel) {
    f.rows(memory.of<ChannelMemory>(node));
  } else if (node.op == TreeOp::repeat) {
    f("count", memory.of<std::int32_t>(node), 0);
  } else if (node.memory_size != 0) {
    f(node.op == TreeOp::with_state ? FieldName("clock") : FieldName("deadline"), memory.of<Tick>(node));
  }
}

void visit_tree_memory(FieldVisitor& f, CastRecord& cast) {
  const TreeProgram& program = f.rules[cast.skill].program;
  const TreeMemory memory(program, cast);
  if (program.has_amount) f("amount", memory.amount());
  if (program.has_point) f("point", memory.point());
  f.each("variables", memory.variables());
  f.renumber(memory.variables());
  for (std::size_t index = 0; index < program.nodes.size(); ++index) {
    f.enter("nodes", static_cast<std::int32_t>(index));
    f("cell", memory.cells()[index].bits);
    if (memory.cells()[index].is(TreeCell::running)) visit_node_memory(f, program.nodes[index], memory);
    f.leave();
  }
  for (std::size_t index = 0; f.loading && index < program.nodes.size(); ++index) {
    if (!is_sound(program, memory.cells(), index)) return f.reject("a running tree does not fit its skill");
  }
}

void load_casts(FieldVisitor& f, const CastList& casts, std::size_t count) {
  for (std::size_t index = 0; index < count; ++index) {
    CastRecord* added = nullptr;
    const bool kept = f.item("casts", index, [&] {
      CastRecord head{};
      f.rows(head);
      if (!head.skill || !casts.has_room(head.skill) || head.serial == 0 || head.serial > casts.header().serial ||
          casts.after(head.serial - 1) != nullptr) {
        return f.reject("a running cast does not fit its unit");
      }
      added = &(casts.add(head.skill) = head);
      visit_tree_memory(f, *added);
    });
    if (kept || added == nullptr) continue;
    added->flags = CastRecord::ended;
    casts.sweep();
  }
}

void visit_casts(FieldVisitor& f, std::span<std::byte> bytes) {
  const CastList casts(f.rules, bytes);
  f.rows(casts.header());
  std::size_t count = 0;
  casts.find([&](const CastRecord&) { return ++count == 0; });
  count = f.length("castCount", count, bytes.size() / sizeof(CastRecord));
  if (f.loading) return load_casts(f, casts, count);
  std::size_t index = 0;
  casts.find([&](CastRecord& cast) {
    return !f.item("casts", index++, [&] {
      f.rows(cast);
      visit_tree_memory(f, cast);
    });
  });
}

}  // namespace

void CooldownTimer::check_loaded(FieldVisitor& f) {
  if (!skill) return f.reject("a cooldown has no skill");
  key = f.rules[skill].cooldown_key;
}

bool is_live_node(const TreeProgram& program, const TreeCell* cells, std::size_t index) {
  while (index != 0) {
    index = program.details[index].parent;
    if (program.nodes[index].op == TreeOp::with_state && cells[index].value() != 0) return false;
  }
  return true;
}

CastRecord& CastList::add(SkillId skill) const {
  assert(has_room(skill));
  CastRecord& cast = at(header().used);
  header().used += static_cast<std::uint32_t>(cast_bytes(rules_[skill]));
  cast.skill = skill;
  return cast;
}

void CastList::sweep() const {
  const std::size_t used = header().used;
  for (std::size_t offset = 0; offset < used; offset += cast_bytes(rules_[at(offset).skill])) {
    if (at(offset).is(CastRecord::busy)) return;
  }
  std::size_t kept = 0;
  for (std::size_t offset = 0, size = 0; offset < used; offset += size) {
    size = cast_bytes(rules_[at(offset).skill]);
    if (at(offset).is(CastRecord::ended)) continue;
    if (kept != offset) std::memmove(&at(kept), &at(offset), size);
    kept += size;
  }
  std::fill_n(bytes_.data() + sizeof(CasterHeader) + kept, used - kept, std::byte{});
  header().used = static_cast<std::uint32_t>(kept);
  header().unswept = 0;
}

void install_caster_parts(Registry& registry) {
  static_assert(std::has_unique_object_representations_v<CooldownTimer>);
  registry.unit_part<SkillSlot, &count_skill_slots>("skills");
  registry.unit_parts.push_back({"cooldowns", UnitParts::slot<CooldownTimer>,
                                 [](const RuleSet&, const UnitTypeDef& type) {
                                   return static_cast<std::size_t>(kit_of(type).max_cooldowns) * sizeof(CooldownTimer);
                                 },
                                 custom_part(visit_cooldowns)});
  registry.unit_parts.push_back({"casts", UnitParts::slot<CasterHeader>,
                                 [](const RuleSet&, const UnitTypeDef& type) {
                                   const std::size_t bytes = kit_of(type).cast_bytes;
                                   return bytes == 0 ? 0 : sizeof(CasterHeader) + bytes;
                                 },
                                 custom_part(visit_casts),
                                 [](const RuleSet& rules, ConstUnit unit) {
                                   return sizeof(CasterHeader) + ConstCastList(rules, unit).header().used;
                                 }});
}

}  // namespace riposte::detail
