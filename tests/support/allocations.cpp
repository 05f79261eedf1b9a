#include <cstdlib>
#include <new>

#include "support/play.hpp"

namespace {

thread_local std::size_t allocation_count = 0;

void* counted_allocation(std::size_t size) noexcept {
  ++allocation_count;
  return std::malloc(size == 0 ? 1 : size);
}

}  // namespace

std::size_t riposte::test::allocations() { return allocation_count; }

void* operator new(std::size_t size) {
  if (void* memory = counted_allocation(size)) return memory;
  throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return counted_allocation(size); }
// Out of line, so that the compiler does not see `free` meet the result of `new`.
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
