#include "storage/migration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "scenario/scenario.hpp"
#include "schema/registry.hpp"
#include "sim/access.hpp"
#include "systems/actions/state.hpp"
#include "systems/buffs/apply.hpp"
#include "systems/buffs/attribute_values.hpp"
#include "systems/buffs/edit.hpp"
#include "systems/buffs/gauge.hpp"
#include "systems/items/inventory.hpp"
#include "systems/orders/definitions.hpp"
#include "systems/orders/state.hpp"
#include "systems/skills/caster.hpp"
#include "systems/skills/slots.hpp"
#include "systems/states/stack.hpp"
#include "systems/weapons/state.hpp"
#include "world/step.hpp"

namespace riposte::detail {
namespace {

bool has_cast(const RuleSet& rules, ConstUnit unit, Ref skill, std::uint32_t serial) {
  return unit && ConstCastList(rules, unit).find([&](const CastRecord& it) {
    return it.skill == skill && it.serial == serial;
  }) != nullptr;
}

/// Whether what holds the entry is no longer there.
bool is_orphan(const RuleSet& rules, ConstUnit unit, const Entry& entry) {
  const Owner& owner = entry.owner;
  switch (owner.kind) {
    case OwnerKind::buff: return ConstBuffList(rules, unit).find(owner.instance) == nullptr;
    case OwnerKind::skill: return !has_cast(rules, unit, owner.def, owner.instance);
    case OwnerKind::action: return playing_of(unit) == nullptr || !owner.def || playing_of(unit)->action != owner.def;
    case OwnerKind::weapon:
      return weapons_of(unit.type()).empty() || weapons_of(unit.type())[unit.part<Hand>()[0].held] != owner.def;
    case OwnerKind::machine: {
      const std::vector<MachineId>& machines = unit.type().facet<MachineList>().machines;
      const auto found = std::find(machines.begin(), machines.end(), MachineId::of(owner.def));
      return found == machines.end() ||
             unit.part<MachineMemory>()[static_cast<std::size_t>(found - machines.begin())].status ==
                 MachineStatus::stopped;
    }
    default: return false;
  }
}

/// Puts right what a loaded state says that the new rules do not allow.
class Repairer {
 public:
  Repairer(Sim& sim, const Repairs& repairs, LossList& losses)
      : sim_(sim), rules_(sim.rules), repairs_(repairs), losses_(losses) {}

  void run() {
    const std::vector<UnitId> units(sim_.units().begin(), sim_.units().end());
    // No effect may run while any unit has an entry with no owner, so those go first, and silently.
    for (const UnitId id : units) drop_orphans(sim_.write(id));
    for (const BuffHolder& holder : repairs_.holders) follow_holder(holder);
    for (const UnitId id : units) {
      const Acting acting(sim_, id);
      clamp_counts(acting.unit);
      end_unheld_buffs(acting.unit);
      recompute(acting.unit);
    }
    for (const auto& [id, serial] : repairs_.reread) {
      const Acting acting(sim_, id);
      if (BuffSlot* slot = BuffList(rules_, acting.unit).find(serial)) reread_instance(sim_, acting.unit, *slot);
    }
    for (const auto& [id, buff] : repairs_.innate) {
      const Acting acting(sim_, id);
      const Unit unit = acting.unit;
      apply_buff(sim_, {Context::of(unit, unit->type), {}, unit, unit.type().where}, {.buff = buff, .innate = true});
    }
    for (const UnitId id : std::set(repairs_.passives.begin(), repairs_.passives.end())) {
      const Acting acting(sim_, id);
      hold_passives(sim_, acting.unit);
    }
    finish_requests(sim_);
  }

 private:
  void drop_orphans(Unit unit) {
    const RelativeList<Entry> stack = stack_of(unit);
    std::size_t index = 0;
    for (Entry* entry = stack.first(); entry != nullptr; ++index) {
      Entry* const next = stack.after(*entry);
      if (is_orphan(rules_, unit, *entry)) {
        losses_.add(unit.id(), fmt::format("stack[{}]", index),
                    "the state \"" + rules_[entry->state].name + "\" is dropped with what held it");
        stack.erase(*entry);
      }
      entry = next;
    }
    finish_loading(sim_, unit);
  }

  /// Notes the keys of the holds that have lost their holder. A passive's key depends on its skill's id, which is not
  /// stored, so the old key is found by trying each.
  void follow_holder(const BuffHolder& holder) {
    const auto skill = SkillId::of(rules_.find(Kind::skill, holder.skill));
    const Unit unit = sim_.write(holder.unit);
    if (holder.serial != 0) {
      if (!has_cast(rules_, unit, skill, holder.serial))
        unheld_.emplace(holder.unit, hold_key(holder.skill, hold_serial(holder.serial, holder.node)));
      return;
    }
    if (!unit) return;
    for (BuffSlot& slot : BuffList(rules_, unit)) {
      if (slot.tie != Tie::held || slot.source != holder.unit) continue;
      SkillId old{1};
      while (old && hold_key(holder.skill, passive_serial(old)) != slot.key) ++old.value;
      if (!old) continue;
      if (skill && rules_[skill].passive == slot.buff && find_slot(unit, skill) != nullptr) {
        slot.key = hold_key(holder.skill, passive_serial(skill));
      } else {
        unheld_.emplace(holder.unit, slot.key);
      }
    }
  }

  void end_unheld_buffs(Unit unit) {
    std::size_t index = 0;
    const auto unheld = [&](const BuffSlot& slot) {
      const bool ends = slot.tie == Tie::held && unheld_.contains({slot.source, slot.key});
      if (ends)
        losses_.add(unit.id(), fmt::format("buffs[{}]", index),
                    "the buff \"" + rules_[slot.buff].name + "\" ends with what held it");
      ++index;
      return ends;
    };
    BuffEdit edit(sim_, unit);
    edit.end_if(unheld, Reason::owner_ended);
    // An immunity may have come or gone, and a state that kept a buff dormant may be gone.
    edit.review_immunities();
    edit.commit();
    sim_.announce(Moment::buff_lapsed, unit);  // for those that were never loaded
  }

  template <class T>
  void clamp(Unit unit, const std::string& field, T& value, std::int32_t most) {
    if (value <= most) return;
    losses_.add(unit.id(), field, fmt::format("it is lowered from {} to {}", value, most), true);
    value = static_cast<T>(most);
  }

  void clamp_counts(Unit unit) {
    std::size_t index = 0;
    for (BuffSlot& slot : BuffList(rules_, unit))
      clamp(unit, fmt::format("buffs[{}].stacks", index++), slot.stacks, rules_[slot.buff].most_in_instance());
    index = 0;
    for (ItemCopy& copy : unit.part<ItemCopy>()) {
      const std::string field = fmt::format("items[{}].count", index++);
      if (copy.item) clamp(unit, field, copy.count, rules_[copy.item].facet<ItemTerms>().max_stack);
    }
    index = 0;
    for (Carried& carried : unit.part<Carried>()) {
      const WeaponDef& weapon = rules_[weapons_of(unit.type())[index]];
      clamp(unit, fmt::format("weapons[{}].ammo", index++), carried.ammo, weapon.mag_size + (weapon.chamber ? 1 : 0));
    }
  }

  void recompute(Unit unit) {
    std::vector<std::pair<AttributeId, Number>> amounts;
    for (const AttributeId id : rules_.all<AttributeId>()) {
      const AttributeDef& def = rules_[id];
      // Other resources keep their share of the maximum, which is no loss.
      if (def.resource && (def.keep == AttributeDef::Keep::amount || gauge_of(unit, def) == nullptr))
        amounts.emplace_back(id, unit.value(id));
    }
    refresh_attributes(sim_, unit);
    for (const auto& [id, was] : amounts) {
      if (unit.value(id) == was) continue;
      losses_.add(
          unit.id(), "values." + rules_[id].name,
          fmt::format("it is moved from {} to {}, within its new bounds", to_string(was), to_string(unit.value(id))),
          true);
    }
    sim_.announce(Moment::attributes_changed, unit);
    judge_stack(sim_, unit);
    sim_.announce(Moment::migrated, unit);
  }

  Sim& sim_;
  const RuleSet& rules_;
  const Repairs& repairs_;
  LossList& losses_;
  std::set<std::pair<UnitId, std::uint32_t>> unheld_;  ///< by source and key
};

}  // namespace

std::vector<std::string> rule_changes(const RuleSet& earlier, const RuleSet& later) {
  std::map<std::string, std::array<std::vector<std::uint64_t>, 2>> hashes;
  for (const std::size_t side : {0U, 1U}) {
    const RuleSet& rules = side == 0 ? earlier : later;
    for (const Outline& outline : rules.outlines) hashes[outline.title][side].push_back(outline.exact);
    for (const NameList& list : rules.registry().name_lists) {
      std::vector<std::string_view> names;
      rules.list_names(list.kind, names);
      for (const std::string_view name : names)
        hashes[fmt::format("the {} \"{}\"", noun_of(list.kind), name)][side] = {0};
    }
  }
  std::vector<std::string> lines;
  if (earlier.tick_rate != later.tick_rate) lines.emplace_back("the tick rate changed");
  for (const auto& [title, sides] : hashes) {
    if (sides[0] != sides[1])
      lines.push_back(title + (sides[0].empty() ? " is new" : sides[1].empty() ? " is gone" : " changed"));
  }
  if (lines.empty() && earlier.hash != later.hash) lines.emplace_back("a file's format, or a table, changed");
  return lines;
}

std::string summary_of(std::span<const std::string> lines) {
  constexpr std::size_t most = 8;
  std::string text;
  for (const std::string& line : lines.first(std::min(lines.size(), most))) text += (text.empty() ? "" : "; ") + line;
  return lines.size() > most ? fmt::format("{}; and {} more", text, lines.size() - most) : text;
}

std::string migrate_state(World& world, StoredState state, NameTable& names, const StateOrigin& origin,
                          MigrationReport& report) {
  Sim& sim = Access::sim(world);
  if (origin.rules && origin.rules->tick_rate() != sim.rules.tick_rate) return "the tick rate changed";
  LossList losses{report.losses};
  const StoredState before = state;
  const Repairs repairs = rearrange_units(state, names, world.rules(), origin, losses);
  if (std::string problem = load_state(sim, state, names, origin, {}, &losses); !problem.empty()) return problem;
  open_log(sim);
  sim.migrating = true;
  Repairer(sim, repairs, losses).run();
  sim.migrating = false;
  const Scenario& scenario = (origin.rules ? Access::set(*origin.rules) : sim.rules).shared<Scenario>();
  for (MigrationLoss& loss : report.losses) {
    const auto row = before.find({Subject::Sort::row, index_of(loss.unit)});
    if (!loss.unit || row == before.end()) continue;
    loss.unit_name = scenario.name_of(loss.unit);
    const StoredField* const type = find_field(*row->second, names.find(NameTable::Role::reference, 0, -1, "type"));
    if (loss.unit_name.starts_with('#') && type != nullptr)
      loss.unit_name.insert(0, names.spell(type->field, type->value));
  }
  std::stable_sort(report.losses.begin(), report.losses.end(),
                   [](const auto& a, const auto& b) { return a.unit < b.unit; });
  return {};
}

}  // namespace riposte::detail
