// Every test in this folder runs with its address space capped at 1 GiB, where the system can do that.

#include <gtest/gtest.h>

#include "support/play.hpp"

// ASan reserves terabytes of addresses for itself.
#if defined(__SANITIZE_ADDRESS__)
#define RIPOSTE_NO_MEMORY_CAP
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define RIPOSTE_NO_MEMORY_CAP
#endif
#endif

#if defined(__linux__) && !defined(RIPOSTE_NO_MEMORY_CAP)
#include <sys/resource.h>

namespace riposte::test {
namespace {

bool cap_memory() noexcept {
  constexpr rlimit cap{rlim_t{1} << 30, rlim_t{1} << 30};
  return setrlimit(RLIMIT_AS, &cap) == 0;
}
const bool memory_is_capped = cap_memory();

TEST(MemoryCap, AHostThatAsksForTooMuchGetsBadAlloc) {
  ASSERT_TRUE(memory_is_capped);
  const Rules rules = rules_of("<State id='Idle'/><UnitType id='unit' base='Idle'/>");
  EXPECT_THROW(World(rules, {.max_units = UINT32_MAX}), std::bad_alloc);
}

}  // namespace
}  // namespace riposte::test
#endif
