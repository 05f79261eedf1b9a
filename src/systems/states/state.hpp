#pragma once

#include <cstdint>

#include "schema/definitions.hpp"

namespace riposte::detail {

enum class OnConflict : std::uint8_t { cancel, suspend, wait };

struct StateDef : Definition {
  FlagSet flags;
  FlagSet conflicts;
  FlagSet refused_by;
  FlagSet replaces;
  std::int32_t priority = 0;
  std::int32_t force = 0;
  OnConflict on_conflict = OnConflict::cancel;
  Time duration;
  SymbolId animation;
  void describe(Form& f);
};

}  // namespace riposte::detail
