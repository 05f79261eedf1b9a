#include <array>
#include <cassert>

#include "core/random.hpp"
#include "sim/visit.hpp"

namespace riposte::detail {
namespace {

class ChecksumFields final : public Fields {
 public:
  explicit ChecksumFields(const RuleSet& rules) : rules_(rules) {}
  [[nodiscard]] std::uint64_t result() const { return sum_; }

  void enter(std::string_view name, std::int32_t index) override {
    ++depth_;
    if (depth_ < paths_.size())
      paths_[depth_] = mix(paths_[depth_ - 1] + static_cast<std::uint32_t>(index), hash_name(name));
  }
  void leave() override { --depth_; }

 private:
  void integer(std::string_view name, std::int64_t& value, std::int64_t /*least*/, std::int64_t /*most*/) override {
    if (value != 0) add(name, static_cast<std::uint64_t>(value));
  }
  void definition(std::string_view name, Ref& ref, Kind /*kind*/) override {
    if (rules_.holds(ref)) add(name, rules_.at(ref).name_hash + static_cast<std::uint16_t>(ref.kind));
  }
  void add(std::string_view name, std::uint64_t value) {
    sum_ = mix(sum_, mix(paths_[std::min(depth_, paths_.size() - 1)] + hash_name(name), value));
  }

  const RuleSet& rules_;
  std::array<std::uint64_t, 16> paths_{};
  std::size_t depth_ = 0;
  std::uint64_t sum_ = 0;
};

}  // namespace

std::uint64_t checksum_of(const Sim& sim) {
  ChecksumFields fields(sim.rules);
  visit_world(fields, const_cast<Sim&>(sim));  // only a visit that loads changes anything
  return fields.result();
}

std::uint64_t checksum_of(const Sim& sim, Unit unit) {
  ChecksumFields fields(sim.rules);
  visit_unit_fields(fields, sim.rules, unit);
  return fields.result();
}

}  // namespace riposte::detail
