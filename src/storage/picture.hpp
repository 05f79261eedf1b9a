#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "storage/image.hpp"

namespace riposte::detail {

class Sim;

struct Subject {
  /// Files hold rows of the unit table and the world. Updates hold the world and the rest.
  enum class Sort : std::uint8_t { row, world, own_unit, other_unit, projectile, zone };
  Sort sort{};
  std::uint64_t id = 0;
  auto operator<=>(const Subject&) const = default;
};

using SharedImage = std::shared_ptr<const Image>;
/// A world, or what a client knows of one. Successive pictures share the images that did not change.
using Picture = std::map<Subject, SharedImage>;

/// Writes what turns `from` into `to`.
void write_delta(ByteWriter& out, const Picture& from, const Picture& to, NewWords& words);
/// Applies a delta. After a failure the picture is of no use.
void read_delta(ByteReader& in, Picture& picture, const Glossary& glossary);

/// All of a world's state.
[[nodiscard]] Picture picture_of(const Sim& sim, Glossary& glossary);
/// Says why it refuses, and then leaves the world in need of a restore or another load.
[[nodiscard]] std::string load_picture(Sim& sim, const Picture& picture, const Glossary& glossary);

}  // namespace riposte::detail
