#include <algorithm>
#include <map>
#include <numeric>

#include "sim/access.hpp"
#include "storage/migration.hpp"
#include "storage/position_labels.hpp"
#include "storage/unit_fields.hpp"
#include "systems/actions/state.hpp"
#include "systems/buffs/buff_list.hpp"
#include "systems/items/inventory.hpp"
#include "systems/orders/definitions.hpp"
#include "systems/skills/skill.hpp"
#include "systems/weapons/state.hpp"

namespace riposte::detail {
namespace {

/// Fits one unit to the new rules, system by system.
class UnitRewriter : UnitFields {
 public:
  using UnitFields::UnitFields;

  [[nodiscard]] StoredFields rewrite() {
    const std::string type_name = name_in(0, "type");
    if (!type_name.empty()) note_holders();
    if (const auto type = UnitTypeId::of(rules_.find(Kind::unit_type, type_name))) {
      type_ = &rules_[type];
      rewrite_stack();
      const auto old =
          all_.earlier != nullptr ? UnitTypeId::of(all_.earlier->find(Kind::unit_type, type_name)) : UnitTypeId{};
      follow_side();
      if (old) follow_definitions(*all_.earlier, (*all_.earlier)[old]);
    } else if (!type_name.empty()) {
      fields_ = {{field(0, "generation"), get(0, "generation")}};
      all_.losses.add(unit_, "type", "the unit is dropped: its type \"" + type_name + "\" is gone");
    }
    StoredFields fields;
    for (const auto& [id, value] : fields_) {
      if (value != 0) fields.push_back({id, value});
    }
    return fields;
  }

 private:
  void note_holders() {
    for (const auto& [id, value] : std::map(fields_)) {
      const std::uint32_t parent = names_[id].parent;
      if (value == 0) continue;
      if (names_[id].text == "passiveLevel") all_.repairs.holders.push_back({unit_, name_in(parent, "skill")});
      if (names_[id].text != "holder" || names_[parent].text != "nodes") continue;
      const std::uint32_t cast = names_[parent].parent;
      all_.repairs.holders.push_back({unit_, name_in(cast, "skill"), static_cast<std::uint32_t>(get(cast, "serial")),
                                      static_cast<std::size_t>(names_[parent].index)});
    }
  }

  /// Gives the stack the type's base state, and the order of the new priorities.
  void rewrite_stack() {
    const std::vector<std::uint32_t> entries = items("stack", get(group("stack"), "size"));
    std::vector<std::int32_t> priorities;
    for (const std::uint32_t entry : entries) {
      if (get(entry, "ownerKind") == static_cast<std::int64_t>(OwnerKind::base))
        get(entry, "state", Role::reference) = names_.add(rules_, type_->base);
      const auto* state = find<StateDef>(rules_, Kind::state, name_in(entry, "state"));
      priorities.push_back(state != nullptr ? state->priority : priorities.empty() ? INT32_MAX : priorities.back());
    }
    if (std::is_sorted(priorities.rbegin(), priorities.rend())) return;
    std::vector<std::size_t> order(entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return priorities[a] > priorities[b]; });
    std::vector<std::int32_t> positions(entries.size());
    for (std::size_t i = 0; i < order.size(); ++i) positions[order[i]] = static_cast<std::int32_t>(i);
    move("stack", 0, positions);
  }

  void follow_definitions(const RuleSet& earlier, const UnitTypeDef& old_type) {
    for (const auto& [name, labels] : positional_parts()) {
      const Labels was = labels(earlier, old_type);
      const Labels is = labels(rules_, *type_);
      if (was == is) continue;
      for (const std::int32_t index : match(name, 0, was, is)) renew(group(name, index));
      if (name.text == "skills") all_.repairs.passives.push_back(unit_);
    }
    for (const AttributeId id : rules_.all<AttributeId>()) {
      if (!earlier.find(Kind::attribute, rules_[id].name))
        renew(field(group("values"), FieldName(rules_[id].name), Role::number));
    }
    follow_buffs(earlier, old_type);
    follow_skills(earlier);
    follow_items(earlier, old_type);
    follow_machines(earlier);
    follow_weapons(earlier, old_type);
    follow_action(earlier);
    follow_buttons();

    const std::uint32_t motion = group("motion", 0);
    std::int64_t& hooks = get(motion, "hooks");
    if (hooks <= 0 || hooks > std::ssize(all_.old_motions)) return;
    const std::string& written_in = all_.old_motions[static_cast<std::size_t>(hooks - 1)];
    hooks = position_of(all_.new_motions, written_in) + 1;
    if (hooks == 0) {
      all_.losses.add(unit_, names_.path(motion),
                      "what the motion does when it ends is dropped: it is no longer written in " +
                          written_in.substr(0, written_in.rfind('>') + 1));
    }
  }

  /// Rules that change nobody's side keep no record of a unit's own, so it goes back there now.
  void follow_side() {
    const std::uint32_t home = group("homeSide", 0);
    if (rules_.shared<BuffRules>().changes_sides || get(home, "changed") == 0) return;
    const std::int64_t team = get(0, "team") = get(home, "team");
    get(0, "owner") = get(home, "owner");
    for (const std::uint32_t instance : items("buffs", get(group("buffs"), "size"))) {
      if (get(instance, "source") == unit_.value) get(instance, "team") = team;
    }
    erase(home);
    all_.losses.add(unit_, "team", "it goes back to team " + std::to_string(team) + ": no buff changes sides any more");
  }

  /// Takes the stacks that would go first off an instance's timers, before the unit's room for timers shrinks.
  void forget_soonest_stacks(std::int64_t serial, std::int64_t count) {
    std::vector<std::int32_t> positions;
    std::int32_t kept = 0;
    for (const std::uint32_t timer : items("stackTimers", get(0, "stackTimerCount"))) {
      std::int64_t& stacks = get(timer, "stacks");
      const std::int64_t taken = get(timer, "serial") == serial ? std::clamp<std::int64_t>(stacks, 0, count) : 0;
      stacks -= taken;
      count -= taken;
      positions.push_back(stacks != 0 ? kept++ : -1);
    }
    move("stackTimers", 0, positions);
    get(0, "stackTimerCount") = kept;
  }

  void follow_buffs(const RuleSet& earlier, const UnitTypeDef& old_type) {
    const Labels was_innate = labels_of(earlier, old_type.facet<BuffRoom>().innate);
    const Labels is_innate = labels_of(rules_, type_->facet<BuffRoom>().innate);
    for (const BuffId buff : type_->facet<BuffRoom>().innate) {
      if (position_of(was_innate, rules_[buff].name) < 0) all_.repairs.innate.emplace_back(unit_, buff);
    }
    for (const std::uint32_t instance : items("buffs", get(group("buffs"), "size"))) {
      const std::string name = name_in(instance, "buff");
      const auto* was = find<BuffDef>(earlier, Kind::buff, name);
      const auto* is = find<BuffDef>(rules_, Kind::buff, name);
      if (was == nullptr || is == nullptr) continue;
      const bool innate = (get(instance, "marks") & BuffSlot::innate) != 0;
      if (innate && position_of(is_innate, name) < 0) {
        all_.losses.drop_item(unit_, instance, "its unit's type no longer has the buff \"" + name + "\"");
        continue;
      }
      const Labels old_cells = cell_labels(earlier, *was);
      const Labels new_cells = cell_labels(rules_, *is);
      const auto gains = [&](auto picks) {
        return std::any_of(new_cells.begin(), new_cells.end(),
                           [&](const std::string& it) { return picks(it[0]) && position_of(old_cells, it) < 0; });
      };
      if (earlier.name(was->state) != rules_.name(is->state) ||
          gains([](char c) { return c != modifier_cell && c != trigger_cell; })) {
        all_.losses.drop_item(
            unit_, instance, "the buff \"" + name + "\" now has another state, or stores what only a new instance can");
        if (innate) all_.repairs.innate.emplace_back(unit_, BuffId::of(is->ref));
        if (get(instance, "tie") == static_cast<std::int64_t>(Tie::held)) all_.repairs.passives.push_back(unit_);
        continue;
      }
      const std::int64_t timers_kept = is->timed ? is->max_stacks.most : 0;
      if (const std::int64_t stacks = get(instance, "stacks"); was->timed && stacks > timers_kept)
        forget_soonest_stacks(get(instance, "serial"), stacks - timers_kept);
      if (old_cells != new_cells) match("values", instance, old_cells, new_cells);
      if (gains([](char c) { return c == modifier_cell; }))
        all_.repairs.reread.emplace_back(unit_, static_cast<std::uint32_t>(get(instance, "serial")));
    }
  }

  void follow_skills(const RuleSet& earlier) {
    for (const std::uint32_t cast : items("casts", get(0, "castCount"))) {
      const std::string name = name_in(cast, "skill");
      const auto* was = find<SkillDef>(earlier, Kind::skill, name);
      const auto* is = find<SkillDef>(rules_, Kind::skill, name);
      if (was != nullptr && is != nullptr && tree_labels(earlier, was->program) != tree_labels(rules_, is->program))
        all_.losses.drop_item(unit_, cast, "the tree of the skill \"" + name + "\" has another shape");
    }
    for (const std::uint32_t slot : items("skills", type_->facet<SkillKit>().slots)) {
      const auto* was = find<SkillDef>(earlier, Kind::skill, name_in(slot, "skill"));
      const auto* is = find<SkillDef>(rules_, Kind::skill, name_in(slot, "skill"));
      if (was != nullptr && is != nullptr && earlier.name(was->passive) != rules_.name(is->passive))
        all_.repairs.passives.push_back(unit_);
    }
  }

  /// A copy keeps its slot if that is still there, and otherwise takes the first that is free.
  void follow_items(const RuleSet& earlier, const UnitTypeDef& old_type) {
    const ItemRoom& was = item_room(old_type);
    const ItemRoom& is = item_room(*type_);
    std::vector<std::int32_t> positions(was.size(), -1);
    std::vector<std::size_t> homeless;
    for (std::int32_t slot = 0; slot < std::ssize(positions); ++slot) {
      const std::uint32_t copy = group("items", slot);
      const std::string name = name_in(copy, "item");
      if (name.empty()) continue;
      const auto* old_item = find<SkillDef>(earlier, Kind::skill, name);
      const auto* item = find<SkillDef>(rules_, Kind::skill, name);
      if (old_item != nullptr && item != nullptr && item->is_item)
        follow_copy(copy, earlier, old_item->facet<ItemTerms>(), item->facet<ItemTerms>());
      const bool packed = slot >= was.active;
      if (packed ? slot - was.active < is.backpack : slot < is.active) {
        positions[static_cast<std::size_t>(slot)] = packed ? slot - was.active + is.active : slot;
      } else {
        homeless.push_back(static_cast<std::size_t>(slot));
      }
    }
    for (const std::size_t slot : homeless) {
      std::int32_t free = 0;
      while (std::find(positions.begin(), positions.end(), free) != positions.end()) ++free;
      const std::uint32_t copy = group("items", static_cast<std::int32_t>(slot));
      if (free < is.active + is.backpack) {
        positions[slot] = free;
      } else {
        all_.losses.add(unit_, names_.path(copy),
                        "the item \"" + name_in(copy, "item") + "\" is dropped: no slot is left");
      }
    }
    move("items", 0, positions);
  }

  void follow_copy(std::uint32_t copy, const RuleSet& earlier, const ItemTerms& was, const ItemTerms& is) {
    std::int64_t& uses = get(copy, "uses");
    if (was.max_uses != 0 && is.max_uses != 0 && uses > is.max_uses) {
      all_.losses.add(unit_, names_.path(copy) + ".uses",
                      "it is lowered from " + std::to_string(uses) + " to " + std::to_string(is.max_uses), true);
    }
    uses = was.max_uses == 0 ? is.uses : std::clamp<std::int64_t>(uses, is.runs_out() ? 1 : 0, is.max_uses);

    std::vector<std::int32_t> positions(item_limits::kept, -1);
    for (std::size_t which = 0; which < is.passives.size(); ++which) {
      std::int64_t& marks = get(copy, "marks");
      if ((marks & ItemCopy::stored << which) == 0) continue;
      const Labels old_cells = kept_labels(earlier, was.passives[which]);
      const Labels new_cells = kept_labels(rules_, is.passives[which]);
      const auto needs_start = [&](const std::string& it) {
        return it[0] != trigger_cell && position_of(old_cells, it) < 0;
      };
      if (earlier.name(was.passives[which].buff) != rules_.name(is.passives[which].buff) ||
          std::any_of(new_cells.begin(), new_cells.end(), needs_start)) {
        marks &= ~(std::int64_t{ItemCopy::stored} << which);
        all_.losses.add(unit_, names_.path(copy),
                        "its passive starts afresh: it is another buff, or stores what only a new instance can");
        continue;
      }
      for (std::size_t i = 0; i < old_cells.size(); ++i) {
        if (const std::int32_t at = position_of(new_cells, old_cells[i]); at >= 0)
          positions[was.passives[which].first_kept + i] = static_cast<std::int32_t>(is.passives[which].first_kept) + at;
      }
    }
    move("kept", copy, positions);
  }

  /// A machine starts afresh when it can no longer be in a state that it holds.
  void follow_machines(const RuleSet& earlier) {
    const std::vector<MachineId>& machines = type_->facet<MachineList>().machines;
    for (std::size_t i = 0; i < machines.size(); ++i) {
      const MachineDef& is = rules_[machines[i]];
      const auto* was = find<MachineDef>(earlier, Kind::machine, is.name);
      const Labels states = machine_labels(rules_, is);
      bool fits = was == nullptr || earlier.name(was->within) == states.front();
      for (const std::uint32_t entry : items("stack", get(group("stack"), "size"))) {
        const bool its_own = get(entry, "owner", Role::reference) == names_.add(rules_, is.ref);
        fits = fits && (!its_own || position_of(states, name_in(entry, "state")) >= 0);
      }
      const std::uint32_t memory = group("machines", static_cast<std::int32_t>(i));
      if (!fits && erase(memory))
        all_.losses.add(unit_, names_.path(memory),
                        "the machine \"" + is.name + "\" starts afresh: it no longer has the state that it was in");
    }
  }

  void follow_weapons(const RuleSet& earlier, const UnitTypeDef& old_type) {
    const Labels was = labels_of(earlier, weapons_of(old_type));
    const Labels is = labels_of(rules_, weapons_of(*type_));
    const std::uint32_t hand = group("hand");
    const auto follow = [&](std::int64_t& index) {
      return index = index >= 0 && index < std::ssize(was) ? position_of(is, was[static_cast<std::size_t>(index)]) : -1;
    };
    const std::int64_t held = follow(get(hand, "held"));
    if (follow(get(hand, "wanted")) < 0) get(hand, "wanted") = held;
    const auto phase = static_cast<WeaponPhase>(get(hand, "phase"));
    const bool at_rest = phase == WeaponPhase::ready || phase == WeaponPhase::holstered;
    const bool cannot_reload = held >= 0 && rules_[weapons_of(*type_)[static_cast<std::size_t>(held)]].reloads.empty();
    if (held < 0 || (phase == WeaponPhase::reloading && cannot_reload) || (!at_rest && is.size() == 1 && was != is)) {
      renew(hand);
      erase(group("handling", 0));
      if (held >= 0) get(hand, "held") = get(hand, "wanted") = held;
      if (get(0, "alive") == 0) get(hand, "phase") = 0;
      if (!was.empty())
        all_.losses.add(unit_, "hand", "what it was doing is dropped: the weapon is gone, or can no longer do that");
    }
    if (was == is) return;
    const auto is_open_shot = [&](const auto& it) {
      return it.second != 0 && names_[names_[it.first].parent].text == "openShots";
    };
    if (std::erase_if(fields_, is_open_shot) != 0)
      all_.losses.add(unit_, "openShots",
                      "hits of earlier shots can no longer be reported: the unit's weapons changed");
  }

  void follow_action(const RuleSet& earlier) {
    const std::uint32_t playing = group("action");
    const std::string name = name_in(playing, "action");
    const auto* was = find<ActionDef>(earlier, Kind::action, name);
    const auto* is = find<ActionDef>(rules_, Kind::action, name);
    if (was == nullptr || is == nullptr ||
        (earlier.name(was->state) == rules_.name(is->state) && get(playing, "frame") <= is->length))
      return;
    get(playing, "action", Role::reference) = 0;
    all_.losses.add(unit_, "action",
                    "it is dropped: the action \"" + name + "\" has another state, or fewer frames than it has played");
  }

  void follow_buttons() {
    const std::vector<std::uint16_t>& ids = all_.renumbering.ids[static_cast<std::size_t>(Kind::button)];
    if (ids.empty()) return;
    for (const FieldName name : {FieldName("buttons"), FieldName("pressed")}) {
      const auto was = static_cast<std::uint64_t>(std::exchange(get(0, name), 0));
      for (std::size_t id = 1; id < std::min<std::size_t>(ids.size(), buttons::capacity + 1); ++id) {
        if (ids[id] != 0) get(0, name) |= static_cast<std::int64_t>((was >> (id - 1) & 1) << (ids[id] - 1));
      }
    }
    if (erase(group("commandBuffer", 0)))
      all_.losses.add(unit_, "commandBuffer[0]", "the buffered presses are dropped: the buttons changed");
  }
};

}  // namespace

Repairs rearrange_units(StoredState& state, NameTable& names, const Rules& rules, const StateOrigin& origin,
                        LossList& losses) {
  Rearrangement all{names,
                    Access::set(rules),
                    origin.rules ? &Access::set(*origin.rules) : nullptr,
                    origin.renumbering,
                    losses,
                    World(rules, {.max_units = 1, .max_events = 0})};
  for (auto& [subject, fields] : state) {
    if (subject.sort != Subject::Sort::row || subject.id >= most_units) continue;
    fields = std::make_shared<const StoredFields>(
        UnitRewriter(all, static_cast<std::uint32_t>(subject.id), *fields).rewrite());
  }
  return std::move(all.repairs);
}

}  // namespace riposte::detail
