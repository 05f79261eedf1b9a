#pragma once

#include <cstdint>

#include "riposte/world.hpp"
#include "storage/name_table.hpp"

namespace riposte::detail {

/// How inputs and events name a definition. Files go through a name table. Packets, whose ends have compared their
/// numbering, use the id.
struct Naming {
  const RuleSet* rules = nullptr;  ///< needed with a name table; a reader without them gets no definitions
  NameTable* names = nullptr;
};

void write_input(ByteWriter& out, Input input, const Naming& naming = {});
[[nodiscard]] Input read_input(ByteReader& in, const Naming& naming = {});
/// All but the tick, which the reader must know.
void write_event(ByteWriter& out, Event event, const Naming& naming = {});
[[nodiscard]] Event read_event(ByteReader& in, Tick tick, const Naming& naming = {});

/// The options that affect the simulation, but for the seed.
void write_capacities(ByteWriter& out, const WorldOptions& options);
[[nodiscard]] WorldOptions read_capacities(ByteReader& in);

}  // namespace riposte::detail
