#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "riposte/rules.hpp"

namespace riposte::test {

struct FuzzTarget {
  std::string_view name;
  void (*run)(std::string_view bytes);
  std::vector<std::string> (*seeds)();
};

extern const FuzzTarget rules_target;
extern const FuzzTarget expression_target;
extern const FuzzTarget table_target;
extern const FuzzTarget snapshot_target;
extern const FuzzTarget replay_target;
extern const FuzzTarget migration_target;
extern const FuzzTarget packet_target;

/// Aborts, so that the fuzzer keeps the input, unless `problem` is empty.
void require_no(const std::string& problem);

/// Takes two bytes from the front of an input, and gives the rules of the specimen that they choose.
const Rules& take_rules(std::string_view& bytes);
/// Those two bytes, for every `stride`th specimen.
std::vector<std::string> rules_choices(std::size_t stride);

}  // namespace riposte::test
