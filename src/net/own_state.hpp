#pragma once

// What a seat predicts from: its own units, what they have launched or delayed, its team's reveals, and the few fields
// of the world that it is told. Every update has all of it, as a change from a state that the client has acknowledged.
// A state is a run of lists, each after its length.

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "net/sight.hpp"

namespace riposte::detail {

class OwnStateWriter {
 public:
  OwnStateWriter(const Sim& sim, const Disclosure& disclosure);
  /// The state lasts until the next call.
  [[nodiscard]] ValueSpan state_of(const Sight& sight);

 private:
  void end_list();
  void add_units(ListWriter& f, const Sight& sight);
  template <class Record>
  void add_records(ListWriter& f, const Sight& sight);

  const Sim& sim_;
  FieldTable public_values_;
  Values state_;
  // What the last state was made from, so that a part whose bytes are the same need not be walked again.
  Values last_state_;
  std::vector<std::byte> last_blocks_;
  std::size_t list_start_ = 0;
  std::vector<std::uint64_t> record_;
};

void write_own_state(ByteWriter& out, ValueSpan base, ValueSpan state, Tick now);

/// Gives one of the world's parts the bytes of another of its size.
void copy_world_part(Sim& sim, const WorldPart& part, std::span<const std::byte> from);

/// A state that has been read and checked, and not yet put into a world.
class OwnStateReader {
 public:
  OwnStateReader(const Sim& sim, const Disclosure& disclosure);
  /// Problems go to `in` and `f`.
  void read(ByteReader& in, ListLoader& f, ValueSpan base, Tick now);
  /// Replaces the world's parts. The caller places the `units`.
  void put_parts(Sim& sim) const;

  struct OwnUnit {
    UnitId id;
    UnitTypeId type;
    std::size_t first_word;
  };
  std::vector<OwnUnit> units;  ///< in id order
  std::vector<std::uint64_t> blocks;
  Values state;

 private:
  void next_list(ByteReader& in, ListLoader& f);
  template <class Record>
  void read_records(ByteReader& in, ListLoader& f);
  [[nodiscard]] std::span<std::byte> part(std::size_t slot) const;

  const RuleSet* rules_;
  std::uint32_t max_units_;
  FieldTable public_values_;
  std::array<Buffer<std::byte>, WorldParts::size> parts_;
  ValueSpan base_;  ///< what is left of it
  Tick now_;
  std::uint64_t unchanged_ = 0;  ///< lists, before the next one that is in the packet
  std::uint64_t next_head_ = 0;
};

}  // namespace riposte::detail
