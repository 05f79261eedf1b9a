#include "core/packed_words.hpp"

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

#include "core/random.hpp"

namespace riposte::detail {
namespace {

TEST(PackedWords, ComeBackAsTheyWereAndLeaveOutZeros) {
  for (const std::size_t count : {0U, 1U, 7U, 8U, 63U, 64U, 65U, 200U}) {
    for (const std::uint64_t one_in : {1U, 2U, 30U}) {
      std::vector<std::uint64_t> words(count);
      std::size_t kept = 0;
      for (std::size_t i = 0; i < count; ++i) {
        if (mix(count, i) % one_in == 0) words[i] = std::uint64_t{1} << (kept++ % 64);
      }
      std::vector<std::byte> packed(most_packed_size(8 * count));
      const std::byte* const end = pack_words(std::as_bytes(std::span(words)), packed.data());
      EXPECT_EQ(end, packed.data() + 8 * (kept + (count + 63) / 64));
      std::vector<std::uint64_t> back(count, 9);
      EXPECT_EQ(unpack_words(packed.data(), std::as_writable_bytes(std::span(back))), end);
      EXPECT_EQ(back, words);
    }
  }
}

}  // namespace
}  // namespace riposte::detail
