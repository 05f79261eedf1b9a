#include "sim/departed.hpp"

#include <algorithm>
#include <cstring>

#include "schema/registry.hpp"
#include "sim/fields.hpp"
#include "sim/kept_skill_values.hpp"

namespace riposte::detail {
namespace {

/// Pruning looks at every buff and projectile, so it is not done on every tick.
constexpr std::int32_t ticks_between_prunings = 16;

std::size_t header_and_values(const RuleSet& rules) { return std::max(rules.most_values_end, sizeof(UnitHeader)); }

std::size_t departed_stride(const RuleSet& rules) {
  return header_and_values(rules) + rules.shared<SkillValueNames>().kept_by_departed * sizeof(KeptSkillValue);
}

}  // namespace

DepartedUnits::DepartedUnits(const RuleSet& rules, std::span<std::byte> bytes)
    : rules_(rules), bytes_(bytes), stride_(departed_stride(rules)) {}

std::size_t DepartedUnits::place_of(UnitId id) const {
  std::size_t low = 0;
  for (std::size_t high = size(); low < high;) {
    const std::size_t middle = low + (high - low) / 2;
    if (header(middle).id < id) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

ConstUnit DepartedUnits::find(UnitId id) const {
  const std::size_t index = place_of(id);
  return index < size() && header(index).id == id ? ConstUnit(at(index), &rules_[header(index).type]) : ConstUnit{};
}

// `leaving` has no other use in a record, and so marks those that `prune` keeps.
void DepartedUnits::operator()(UnitId id) const {
  if (const std::size_t index = place_of(id); index < size() && header(index).id == id) header(index).leaving = 1;
}

std::span<KeptSkillValue> DepartedUnits::skill_values(ConstUnit record) const {
  return {reinterpret_cast<KeptSkillValue*>(const_cast<std::byte*>(record.block()) + header_and_values(rules_)),
          rules_.shared<SkillValueNames>().kept_by_departed};
}

bool DepartedUnits::add(const Sim& sim, ConstUnit unit) const {
  if (size() == capacity()) return false;
  const std::size_t index = place_of(unit.id());
  std::memmove(at(index + 1), at(index), (size() - index) * stride_);
  std::memset(at(index), 0, stride_);
  std::memcpy(at(index), unit.block(), unit.type().layout.values_end);
  ++count();
  // What is derived is not stored, so a loaded record would lack it.
  UnitHeader& kept = header(index);
  kept.schedule = {};
  kept.flags = UnitFlags{};
  kept.wanted_signals = 0;
  kept.leaving = 0;
  if (const auto values = skill_values({at(index), nullptr}); !values.empty())
    sim.registry.skill_values.keep(sim, unit, {}, values);
  return true;
}

void DepartedUnits::prune(const Sim& sim) const {
  if (size() == 0) return;
  for (const auto list_sources : sim.registry.source_users) list_sources(sim, *this);
  std::size_t kept = 0;
  for (std::size_t index = 0; index < size(); ++index) {
    if (std::exchange(header(index).leaving, std::uint8_t{0}) != 0) std::memmove(at(kept++), at(index), stride_);
  }
  std::memset(at(kept), 0, (size() - kept) * stride_);
  count() = kept;
}

void DepartedUnits::visit(FieldVisitor& f) const {
  f.enter("departed", -1);
  const std::size_t length = f.length("count", size(), capacity());
  for (std::size_t i = 0; i < length; ++i) {
    const std::size_t index = f.loading ? size() : i;
    UnitHeader& record = header(index);
    if (f.knows_item(0, {at(index), stride_})) continue;
    const bool whole = f.item("items", i, [&] {
      f("id", record.id);
      f("type", record.type);
      if (!rules_.holds(record.type)) return f.reject("a departed unit has no type");
      if (index > 0 && header(index - 1).id >= record.id) return f.reject("the departed units are out of order");
      // The first two rows of a unit's table are its header and its values.
      f.visit(std::span(rules_[record.type].layout.fields).first(2), &record);
      KeptSkillValue::visit_all(f, skill_values({at(index), nullptr}));
    });
    if (!f.loading) continue;
    if (whole && rules_.holds(record.type)) {
      ++count();
    } else {
      std::memset(at(index), 0, stride_);
    }
  }
  f.leave();
}

void DepartedUnits::visit_for_onlookers(FieldVisitor& f, std::span<const UnitId> ids,
                                        std::span<const Field> public_values) const {
  if (f.loading) std::memset(bytes_.data(), 0, live_bytes());
  const std::size_t length = f.length("goneCount", ids.size(), capacity());
  for (std::size_t i = 0; i < length; ++i) {
    const std::size_t index = f.loading ? size() : place_of(ids[i]);
    UnitHeader& record = header(index);
    bool valid = false;
    const bool whole = f.item("gone", i, [&] {
      f.audience = Visibility::onlookers;
      f("id", record.id);
      f("type", record.type);
      valid = rules_.holds(record.type) && (index == 0 || header(index - 1).id < record.id);
      if (!valid) return f.reject("a departed unit has no type, or is out of order");
      const Layout& layout = rules_[record.type].layout;
      f.visit(std::span(layout.fields).first(2), &record);
      f.audience = Visibility::owner;
      f.enter("values", -1);
      visit_attributes(f, public_values, {at(index), &rules_[record.type]});
      f.leave();
    });
    if (f.loading && whole && valid) {
      ++count();
    } else if (f.loading) {
      std::memset(at(index), 0, stride_);
    }
  }
}

void keep_departed(Sim& sim, ConstUnit unit) {
  const DepartedUnits departed(sim);
  if (departed.add(sim, unit)) return;
  departed.prune(sim);
  if (!departed.add(sim, unit))
    sim.emit({.type = EventType::pool_full, .reason = Reason::full, .unit = unit.id(), .what = unit->type});
}

void install_departed(Registry& registry) {
  Field fields =
      custom_part([](FieldVisitor& f, std::span<std::byte> bytes) { DepartedUnits(f.rules, bytes).visit(f); });
  fields.visibility = Visibility::server;
  registry.world_parts.push_back(
      {"departed", WorldParts::slot<DepartedUnits>,
       [](const RuleSet& rules, const WorldOptions& options) {
         return sizeof(std::uint64_t) + departed_stride(rules) * std::min(options.max_units, most_units);
       },
       [](const RuleSet& rules, std::span<const std::byte> bytes) {
         return DepartedUnits(rules, {const_cast<std::byte*>(bytes.data()), bytes.size()}).live_bytes();
       },
       fields});
  registry.on(
      WorldStage::close,
      [](Sim& sim) {
        if (sim.now().value % ticks_between_prunings == 0) DepartedUnits(sim).prune(sim);
      },
      [](const RuleSet&) { return true; });
}

}  // namespace riposte::detail
