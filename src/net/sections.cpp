#include "net/sections.hpp"

#include <algorithm>
#include <cstring>

#include "systems/buffs/buff.hpp"
#include "systems/items/item.hpp"
#include "systems/space/vision.hpp"

namespace riposte::detail {
namespace {

/// Bits of a course's first byte.
constexpr std::uint64_t course_moves = 1, course_climbs = 2, course_jumped = 4;

/// Sorted, and without those that `left_out` picks.
template <class LeftOut>
std::vector<AttributeId> attribute_set(const RuleSet& rules, std::vector<AttributeId> ids, LeftOut left_out) {
  std::erase_if(ids, [&](AttributeId id) { return !rules.holds(id) || id == attributes::health || left_out(id); });
  std::sort(ids.begin(), ids.end());
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

}  // namespace

void StraightCourse::write(ByteWriter& out, Tick now) const {
  // Where it was when the course began may have been out of the seat's sight.
  const Vec3 place = at(now);
  const bool climbs = place.z.raw != 0 || velocity.z.raw != 0;
  out.natural((moves() ? course_moves : 0) | (climbs ? course_climbs : 0) |
              (jumped && now == tick ? course_jumped : 0));
  for (const Vec3* vector : {&place, &velocity}) {
    out.integer(vector->x.raw);
    out.integer(vector->y.raw);
    if (climbs) out.integer(vector->z.raw);
    if (!moves()) break;
  }
}

StraightCourse StraightCourse::read(ByteReader& in, Tick now) {
  const std::uint64_t bits = in.natural(course_moves | course_climbs | course_jumped);
  const auto vector = [&] {
    return Vec3{Number::from_raw(in.integer()), Number::from_raw(in.integer()),
                Number::from_raw((bits & course_climbs) != 0 ? in.integer() : 0)};
  };
  return {clamp_position(vector()), (bits & course_moves) != 0 ? vector() : Vec3{}, now, (bits & course_jumped) != 0};
}

Disclosure::Disclosure(const RuleSet& rules, const ServerOptions& options)
    : rules_(&rules),
      skills_(options.skills != ShownTo::usual ? options.skills : ShownTo::owner),
      items_(options.items != ShownTo::usual ? options.items : ShownTo::everyone),
      types_(1),
      secret_states_(rules.count(Kind::state) + 1) {
  std::vector<AttributeId> shown = options.public_attributes;
  shown.push_back(attributes::max_health);
  attributes_[0] = attribute_set(rules, shown, [](AttributeId) { return false; });
  shown = options.ally_attributes;
  // With these a client can draw its team's fog.
  shown.insert(shown.end(), {rules.shared<VisionRules>().sight, rules.shared<VisionRules>().true_sight});
  attributes_[1] = attribute_set(rules, shown, [&](AttributeId id) {
    return std::binary_search(attributes_[0].begin(), attributes_[0].end(), id);
  });

  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    const Layout& layout = rules[id].layout;
    TypeSections& type = types_.emplace_back();
    type.lists.push_back({layout.fields.data(), sizeof(Schedule), sizeof(UnitHeader) - sizeof(Schedule)});
    // The first two rows of a unit's table are its header and its values.
    for (const Field& row : std::span(layout.fields).subspan(2)) {
      const auto is = [&](std::size_t slot) {
        return layout.parts[slot].size != 0 && layout.parts[slot].offset == row.offset;
      };
      UnitSection section{&row, row.offset, end_of(row) - row.offset};
      ShownTo shown_to = row.visibility == Visibility::onlookers ? ShownTo::everyone : ShownTo::owner;
      if (is(UnitParts::slot<SkillSlot>) || is(UnitParts::slot<CooldownTimer>)) {
        shown_to = skills_;
        section.audience = Visibility::owner;
      }
      if (is(UnitParts::slot<ItemCopy>) && !item_room(rules[id]).loot) shown_to = items_;
      section.for_allies = shown_to == ShownTo::allies;
      if (shown_to != ShownTo::owner) type.lists.push_back(section);
    }
    type.lists.push_back({});
    type.lists.push_back({.for_allies = true});
    const std::size_t count = sections::first_list + type.lists.size();
    assert(count < 32);
    most_sections_ = std::max(most_sections_, count);
    type.for_all = type.for_allies = sections::bit(count) - 1;
    for (std::size_t i = 0; i < type.lists.size(); ++i) {
      if (type.lists[i].for_allies) type.for_all &= ~sections::bit(sections::first_list + i);
    }
  }

  for (const bool hidden : {true, false}) {
    for (const BuffId buff : rules.all<BuffId>()) {
      if (rules[buff].hidden == hidden) secret_states_[rules[buff].state.value] = hidden;
    }
  }
}

void Disclosure::write(ByteWriter& out) const {
  out.natural(static_cast<std::uint8_t>(skills_));
  out.natural(static_cast<std::uint8_t>(items_));
  // Runs of ids: the step to the first, and how many more there are.
  for (const std::vector<AttributeId>& ids : attributes_) {
    for (std::size_t first = 0, end = 0; first < ids.size(); first = end) {
      while (end < ids.size() && ids[end].value == ids[first].value + (end - first)) ++end;
      out.natural(ids[first].value - (first == 0 ? 0U : ids[first - 1].value));
      out.natural(end - first - 1);
    }
    out.natural(0);
  }
}

Disclosure Disclosure::read(const RuleSet& rules, ByteReader& in) {
  ServerOptions options;
  for (ShownTo* shown_to : {&options.skills, &options.items})
    *shown_to = static_cast<ShownTo>(in.natural(static_cast<std::uint8_t>(ShownTo::everyone)));
  const std::size_t count = rules.count(Kind::attribute);
  for (std::vector<AttributeId>* ids : {&options.public_attributes, &options.ally_attributes}) {
    // NOLINTNEXTLINE(bugprone-infinite-loop): the condition reads a new step each time round.
    for (std::uint64_t last = 0; const std::uint64_t step = in.natural(count - last);) {
      last += step;
      ids->push_back({static_cast<std::uint16_t>(last)});
      for (std::uint64_t more = in.natural(count - last); more > 0; --more)
        ids->push_back({static_cast<std::uint16_t>(++last)});
    }
  }
  return {rules, options};
}

void copy_block(Unit unit, const void* from) {
  const Layout& layout = unit.type().layout;
  std::memcpy(unit.block(), from, layout.size);
  if (layout.high_flags != 0) unit->flags.keep_high_words_at(unit.block() + layout.high_flags);
}

bool Disclosure::is_secret(Ref ref) const {
  if ((ref.kind != Kind::state && ref.kind != Kind::buff) || !rules_->holds(ref)) return false;
  return ref.kind == Kind::state ? secret_states_[ref.value] : (*rules_)[BuffId::of(ref)].hidden;
}

void Disclosure::visit(FieldVisitor& f, const UnitSection& section, Unit unit) const {
  f.type = &unit.type();
  f.audience = section.audience;
  if (section.row == nullptr) {
    for (const AttributeId id : attributes(section.for_allies)) {
      Number value = unit.value(id);
      f("", value);
      if (f.loading) unit.set_value(id, value);
    }
  } else if (section.row == unit.type().layout.fields.data()) {
    UnitHeader header = *unit.operator->();
    header.position = {};
    f.rows(header);
    header.position = unit->position;
    if (f.loading) *unit.operator->() = header;
  } else {
    if (f.loading) std::memset(unit.block() + section.begin, 0, section.size);
    f.visit({section.row, 1}, unit.block());
  }
}

}  // namespace riposte::detail
