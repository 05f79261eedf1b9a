#include "systems/skills/caster.hpp"

#include <algorithm>
#include <cstring>

#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

const SkillKit& kit_of(const UnitTypeDef& type) { return type.facet<SkillKit>(); }

std::size_t count_skill_slots(const RuleSet& /*rules*/, const UnitTypeDef& type) {
  return static_cast<std::size_t>(kit_of(type).slots);
}

void visit_cooldowns(Fields& f, std::string_view name, const RuleSet& rules, const UnitTypeDef& /*type*/,
                     std::span<std::byte> bytes) {
  const std::span timers(reinterpret_cast<CooldownTimer*>(bytes.data()), bytes.size() / sizeof(CooldownTimer));
  if (timers.empty()) return;
  auto count = std::count_if(timers.begin(), timers.end(), [](const CooldownTimer& t) { return t.key.value != 0; });
  f.bounded("cooldownCount", count, 0, static_cast<std::int64_t>(timers.size()));
  std::int32_t index = 0;
  for (CooldownTimer& timer : timers.first(static_cast<std::size_t>(count))) {
    constexpr std::int64_t most_work = std::int64_t{never.value} * Number::scale;
    f.enter(name, index++);
    f("skill", timer.skill);
    f.bounded("work", timer.work, -most_work, most_work);
    f.bounded("rate", timer.rate, 0, INT32_MAX);
    f.bounded("period", timer.period.value, 0, INT32_MAX);
    f("since", timer.since);
    f("lockedUntil", timer.locked_until);
    f("spent", timer.spent);
    f("level", timer.level);
    f.leave();
    if (!f.loading()) continue;
    if (!rules.holds(timer.skill)) return f.reject("a cooldown has no skill");
    timer.key = rules[timer.skill].cooldown_key;
  }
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

void visit_node_memory(Fields& f, const TreeNode& node, const TreeMemory& memory) {
  if (node.op == TreeOp::leaf) {
    node.leaf->fields(f, node.def, &memory.of(node));
  } else if (node.op == TreeOp::with_buff) {
    f("holder", memory.of<HeldBuffMemory>(node).holder);
    f("since", memory.of<HeldBuffMemory>(node).since);
  } else if (node.op == TreeOp::repeat) {
    f.bounded("count", memory.of<std::int32_t>(node), 0, INT32_MAX);
  } else if (node.memory_size != 0) {
    f(node.op == TreeOp::with_state ? "clock" : "deadline", memory.of<Tick>(node));
  }
}

void visit_cast(Fields& f, const TreeProgram& program, CastRecord& cast) {
  f("serial", cast.serial);
  f("target", cast.target);
  f("proxy", cast.proxy);
  f("startedAt", cast.started_at);
  f("level", cast.level);
  f.bounded("flags", cast.flags, 0, CastRecord::lasting_flags);
  f("brokenBy", cast.broken_by);
  const TreeMemory memory(program, cast);
  if (program.has_point) f("point", memory.point());
  f.each("variables", memory.variables().data(), memory.variables().size());
  for (std::size_t index = 0; index < program.nodes.size(); ++index) {
    f.enter("nodes", static_cast<std::int32_t>(index));
    f("cell", memory.cells()[index].bits);
    if (memory.cells()[index].is(TreeCell::running)) visit_node_memory(f, program.nodes[index], memory);
    f.leave();
  }
  for (std::size_t index = 0; f.loading() && index < program.nodes.size(); ++index) {
    if (!is_sound(program, memory.cells(), index)) return f.reject("a running tree does not fit its skill");
  }
}

void load_casts(Fields& f, std::string_view name, const RuleSet& rules, const CastList& casts, std::int32_t count) {
  std::uint32_t last = 0;
  for (std::int32_t index = 0; index < count; ++index) {
    f.enter(name, index);
    SkillId skill;
    f("skill", skill);
    bool fits = rules.holds(skill) && casts.has_room(skill);
    if (fits) {
      CastRecord& cast = casts.add(skill);
      visit_cast(f, rules[skill].program, cast);
      fits = cast.serial > last && cast.serial <= casts.header().serial;
      last = cast.serial;
    }
    f.leave();
    if (!fits) return f.reject("a running cast does not fit its unit");
  }
}

void visit_casts(Fields& f, std::string_view name, const RuleSet& rules, const UnitTypeDef& /*type*/,
                 std::span<std::byte> bytes) {
  const CastList casts(rules, bytes);
  if (!casts) return;
  f("castSerial", casts.header().serial);
  f("lastCast", casts.header().last_cast);
  f("lastCastLevel", casts.header().last_level);
  std::int32_t count = 0;
  casts.find([&](const CastRecord&) { return ++count == 0; });
  f.bounded("castCount", count, 0, static_cast<std::int64_t>(bytes.size() / sizeof(CastRecord)));
  if (f.loading()) return load_casts(f, name, rules, casts, count);
  std::int32_t index = 0;
  casts.find([&](CastRecord& cast) {
    f.enter(name, index++);
    f("skill", cast.skill);
    visit_cast(f, rules[cast.skill].program, cast);
    f.leave();
    return false;
  });
}

}  // namespace

void SkillSlot::fields(Fields& f) {
  f("skill", skill);
  f.bounded("setLevel", set_level, 0, INT16_MAX + 1);
  f("passiveLevel", passive_level);
}

bool is_live_node(const TreeProgram& program, const TreeCell* cells, std::size_t index) {
  while (index != 0) {
    index = program.details[index].parent;
    if (program.nodes[index].op == TreeOp::with_state && cells[index].value() != 0) return false;
  }
  return true;
}

CastRecord& CastList::add(SkillId skill) const {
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
                                 &visit_cooldowns});
  registry.unit_parts.push_back({"casts", UnitParts::slot<CasterHeader>,
                                 [](const RuleSet&, const UnitTypeDef& type) {
                                   const std::size_t bytes = kit_of(type).cast_bytes;
                                   return bytes == 0 ? 0 : sizeof(CasterHeader) + bytes;
                                 },
                                 &visit_casts});
}

}  // namespace riposte::detail
