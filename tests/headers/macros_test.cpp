// Games include Riposte after <windows.h> or an engine's headers, whose macros rewrite common names. This folder is a
// program of its own, so that no other file includes the headers first.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <compare>
#include <concepts>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// NOLINTBEGIN
// As <windows.h> has them.
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
#define small char
#define interface struct
// As Unreal has them.
#define check(expression) static_cast<void>(expression)
#define checkf(expression, ...) static_cast<void>(expression)
#define verify(expression) static_cast<void>(expression)
#define ensure(expression) (!!(expression))
// NOLINTEND

#include "riposte/enet.hpp"
#include "riposte/extensions.hpp"
#include "riposte/net.hpp"
#include "riposte/reload.hpp"
#include "riposte/riposte.h"
#include "riposte/riposte.hpp"
#include "riposte/terrain.hpp"
#include "riposte/testing.hpp"

namespace {

TEST(Headers, WorkUnderTheMacrosOfWindowsAndUnreal) {
  using namespace riposte;
  EXPECT_EQ((Number::max)() + Number::of(1), (Number::max)());
  const World world(parse_rules("<Riposte/>").rules.value());
  EXPECT_EQ(world.check_input(Input::move(UnitId{1}, {})).reason, Reason::unknown_unit);
}

TEST(Headers, AreAllIncludedHere) {
  const std::filesystem::path root = RIPOSTE_SOURCE_DIR;
  std::string includers;
  const auto read = [&](const std::filesystem::path& path) {
    std::ifstream file(path);
    includers.append(std::istreambuf_iterator<char>(file), {});
  };
  read(root / "tests/headers/macros_test.cpp");
  std::vector<std::string> headers;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root / "include")) {
    if (!entry.is_regular_file()) continue;
    read(entry.path());
    headers.push_back(entry.path().lexically_relative(root / "include").generic_string());
  }
  for (const std::string& header : headers)
    EXPECT_NE(includers.find("#include \"" + header + '"'), std::string::npos) << header;
}

}  // namespace
