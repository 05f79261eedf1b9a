find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

# Debian ships cpp-httplib compiled, with a pkg-config file only.
find_package(httplib QUIET)
if(TARGET httplib::httplib)
  set(httplib_target httplib::httplib)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(RIPOSTE_HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
  set(httplib_target PkgConfig::RIPOSTE_HTTPLIB)
endif()

# Each folder of src/cli but `shared` is a command, and defines NAME_command(). all_commands() lists them.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE "${riposte_SOURCE_DIR}/src/cli" "${riposte_SOURCE_DIR}/src/cli/*/*.cpp")
list(TRANSFORM commands REPLACE "/.*" "")
list(REMOVE_DUPLICATES commands)
list(REMOVE_ITEM commands shared)
list(TRANSFORM commands APPEND "_command()" OUTPUT_VARIABLE command_calls)
list(JOIN command_calls ", " command_calls)
file(CONFIGURE OUTPUT "${riposte_BINARY_DIR}/generated/all_commands.cpp" @ONLY CONTENT [[
#include "cli/shared/command.hpp"
namespace riposte::cli {
Command @command_calls@;
std::vector<Command> all_commands() { return {@command_calls@}; }
}
]])

include("${riposte_SOURCE_DIR}/src/web/embed.cmake")
riposte_embed_inspector("${riposte_SOURCE_DIR}/src/web/inspector" "${riposte_BINARY_DIR}/generated/inspector_page.cpp")

# These two include CLI11 and cpp-httplib, which are slow to compile, so each is a unit alone.
set(slow_sources "${riposte_SOURCE_DIR}/src/cli/command_line.cpp" "${riposte_SOURCE_DIR}/src/cli/run/loopback_server.cpp")
set(cli_units ${slow_sources} "${riposte_BINARY_DIR}/generated/all_commands.cpp"
              "${riposte_BINARY_DIR}/generated/inspector_page.cpp")
# Most of a small command's build is parsing headers, so those joined by a plus share a unit. Any other has its own.
set(cli_groups run+explain replay+diff+serve+join check+schema+tree frames+matrix)
string(REPLACE "+" ";" grouped "${cli_groups}")
list(REMOVE_ITEM commands ${grouped})
foreach(group IN LISTS cli_groups commands ITEMS shared)
  string(REPLACE "+" ";" folders "${group}")
  list(TRANSFORM folders REPLACE ".+" "${riposte_SOURCE_DIR}/src/cli/\\0/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(REMOVE_ITEM sources ${slow_sources})
  string(REPLACE "+" "_" group "${group}")
  riposte_unit(cli_units src/cli/${group} ${sources})
endforeach()

add_library(riposte_tools STATIC ${cli_units})
riposte_configure(riposte_tools)
target_link_libraries(riposte_tools PUBLIC ${riposte_libraries} fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json
                                           ${httplib_target} Threads::Threads)

add_executable(riposte_cli src/cli/main.cpp)
riposte_configure(riposte_cli)
target_link_libraries(riposte_cli PRIVATE riposte_tools)
set_target_properties(riposte_cli PROPERTIES OUTPUT_NAME riposte)

# The C and C# constants are committed, for hosts that have no Python. A build in which they lag behind the C++ fails.
find_package(Python3 QUIET COMPONENTS Interpreter)
if(PROJECT_IS_TOP_LEVEL AND Python3_FOUND)
  file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS "${riposte_SOURCE_DIR}/include/*")
  add_custom_command(OUTPUT generated/bindings.checked DEPENDS ${public_headers} VERBATIM
    COMMAND Python3::Interpreter "${riposte_SOURCE_DIR}/scripts/generate-bindings" --check
    COMMAND "${CMAKE_COMMAND}" -E touch generated/bindings.checked)
  target_sources(riposte_cli PRIVATE "${riposte_BINARY_DIR}/generated/bindings.checked")
endif()
