#include "sim/arena.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>

#include "core/packed_words.hpp"
#include "core/random.hpp"
#include "riposte/world.hpp"
#include "schema/registry.hpp"

namespace riposte::detail {
namespace {

static_assert(sizeof(UnitSlot) == 8 && std::has_unique_object_representations_v<WorldHeader>);

std::size_t table_end(const WorldHeader& header) { return sizeof(WorldHeader) + header.slots * sizeof(UnitSlot); }

std::byte* save_region(std::span<const std::byte> region, std::byte* into) {
  const std::uint64_t size = region.size();
  std::memcpy(into, &size, sizeof size);
  return pack_words(region, into + sizeof size);
}

/// Overwrites a region's live prefix, and zeroes what was live before and is no longer.
const std::byte* restore_region(std::byte* region, std::size_t was, const std::byte* from) {
  std::uint64_t stored = 0;
  std::memcpy(&stored, from, sizeof stored);
  const auto size = static_cast<std::size_t>(stored);
  if (was > size) std::memset(region + size, 0, was - size);
  return unpack_words(from + sizeof stored, {region, size});
}

}  // namespace

Arena::Arena(const RuleSet& rules, const WorldOptions& options) : rules_(rules), types_{nullptr}, shape_(rules.hash) {
  std::size_t largest = 8;
  for (const UnitTypeId id : rules.all<UnitTypeId>()) {
    types_.push_back(&rules[id]);
    largest = std::max<std::size_t>(largest, rules[id].layout.size);
    shape_ = mix(shape_, rules[id].layout.size);
  }
  max_units_ = options.max_units;

  std::array<Layout::Extent, WorldParts::size> extents{};
  units_begin_ = sizeof(WorldHeader) + max_units_ * sizeof(UnitSlot);
  for (const WorldPart& part : rules.registry().world_parts) {
    const std::size_t size = part.bytes(rules, options);
    extents[part.slot] = {static_cast<std::uint32_t>(units_begin_), static_cast<std::uint32_t>(size)};
    units_begin_ += (size + 7) / 8 * 8;
    shape_ = mix(shape_, size);
  }
  shape_ = mix(shape_, max_units_);

  const std::uint64_t size = units_begin_ + std::uint64_t{max_units_} * largest;
  if (units_begin_ > 0xffffffff || size / 8 > 0xffffffff || size > SIZE_MAX / 2) throw std::bad_alloc();
  bytes_ = Buffer<std::byte>(static_cast<std::size_t>(size));
  const std::size_t for_each_region = sizeof(std::uint64_t) + most_packed_size(0);
  shadow_ = Buffer<std::byte>(most_packed_size(capacity()) + (WorldParts::size + 2) * for_each_region);
  for (std::size_t slot = 0; slot < WorldParts::size; ++slot)
    parts_[slot] = {data() + extents[slot].offset, extents[slot].size};
  header().top = units_begin_;
  header().seed = options.seed;
}

Unit Arena::allocate(UnitTypeId type) {
  std::uint32_t& index = header().first_free;
  while (index < header().slots && (slots()[index].live != 0 || slots()[index].generation == last_generation)) ++index;
  if (index == max_units_) return {};
  return place(make_unit_id(index, slots()[index].generation + 1U), type);
}

Unit Arena::place(UnitId id, UnitTypeId type) {
  assert(index_of(id) < max_units_ && generation_of(id) != 0 && rules_.holds(type));
  WorldHeader& world = header();
  retire(index_of(id), generation_of(id));
  UnitSlot& slot = slots()[index_of(id)];
  const std::size_t size = size_of(type);
  if (slot.offset == 0 || size_of(slot.type) != size) {
    const std::uint64_t holes = world.top - units_begin_ - world.live_bytes;
    if (world.top + size > capacity() || holes > world.live_bytes / 8 + size) pack();
    slot.offset = static_cast<std::uint32_t>(world.top / 8);
    world.top += size;
  }
  slot.type = type;
  slot.live = 1;
  ++world.unit_count;
  world.live_bytes += size;
  const Unit unit = at(slot);
  unit->id = id;
  unit->type = type;
  if (const std::uint32_t at = unit.type().layout.high_flags; at != 0)
    unit->flags.keep_high_words_at(unit.block() + at);
  return unit;
}

void Arena::free(UnitId id) {
  assert(find(id));
  UnitSlot& slot = slots()[index_of(id)];
  std::memset(at(slot).block(), 0, size_of(slot.type));
  slot.live = 0;
  --header().unit_count;
  header().live_bytes -= size_of(slot.type);
  header().first_free = std::min(header().first_free, index_of(id));
}

void Arena::retire(std::uint32_t index, std::uint32_t generation) {
  UnitSlot& slot = slots()[index];
  if (slot.live != 0) free(make_unit_id(index, slot.generation));
  slot.generation = generation & last_generation;
  header().slots = std::max(header().slots, index + 1);
  header().first_free = std::min(header().first_free, index);
}

void Arena::pack() {
  std::size_t end = units_begin_;
  for (UnitSlot& slot : table()) {
    if (slot.live == 0) {
      slot.offset = 0;
      continue;
    }
    std::memcpy(shadow() + end, at(slot).block(), size_of(slot.type));
    slot.offset = static_cast<std::uint32_t>(end / 8);
    end += size_of(slot.type);
  }
  std::memcpy(data() + units_begin_, shadow() + units_begin_, end - units_begin_);
  std::memset(data() + end, 0, static_cast<std::size_t>(header().top) - end);
  header().top = end;
}

void Arena::clear() {
  std::memset(data(), 0, static_cast<std::size_t>(header().top));
  header().top = units_begin_;
}

std::span<const std::byte> Arena::save() const {
  std::byte* end = save_region({data(), table_end(header())}, shadow());
  end = save_region({data() + units_begin_, data() + header().top}, end);
  for (const WorldPart& pool : rules_.registry().world_parts) {
    const std::span<const std::byte> bytes = part(pool.slot);
    if (!bytes.empty()) end = save_region(bytes.first(pool.live_bytes(rules_, bytes)), end);
  }
  return {shadow(), end};
}

void Arena::restore(const std::byte* from) {
  const WorldHeader was = header();
  from = restore_region(data(), table_end(was), from);
  from = restore_region(data() + units_begin_, static_cast<std::size_t>(was.top - units_begin_), from);
  for (const WorldPart& pool : rules_.registry().world_parts) {
    const std::span<std::byte> bytes = part(pool.slot);
    if (!bytes.empty()) from = restore_region(bytes.data(), pool.live_bytes(rules_, bytes), from);
  }
}

std::span<const std::byte> Arena::save(ConstUnit unit) const {
  std::memcpy(shadow(), &unit->type, sizeof(UnitTypeId));
  return {shadow(), pack_words({unit.block(), size_of(unit->type)}, shadow() + sizeof(UnitTypeId))};
}

bool Arena::fits(ConstUnit unit, const std::byte* from) {
  return std::memcmp(from, &unit->type, sizeof(UnitTypeId)) == 0;
}

void Arena::restore(Unit unit, const std::byte* from) {
  unpack_words(from + sizeof(UnitTypeId), {unit.block(), unit.type().layout.size});
}

}  // namespace riposte::detail
