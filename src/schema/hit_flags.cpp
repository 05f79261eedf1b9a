#include "schema/hit_flags.hpp"

#include <algorithm>
#include <array>

namespace riposte::detail {

void HitFlags::visit(FieldVisitor& f) {
  std::array<FlagId, capacity> ids{};
  std::size_t count = 0;
  each(f.rules, [&](FlagId flag) { ids[count++] = flag; });
  std::sort(ids.data(), ids.data() + count, [](FlagId a, FlagId b) { return a.value < b.value; });
  count = f.length("count", count, capacity);
  for (std::size_t i = 0; i < count; ++i) {
    if (!f.item("names", i, [&] { f("flag", ids[i]); }) || !f.loading) continue;
    const std::vector<FlagId>& known = f.rules.hit_flags;
    if (const auto found = std::find(known.begin(), known.end(), ids[i]); found != known.end())
      add(static_cast<std::size_t>(found - known.begin()));
  }
}

}  // namespace riposte::detail
