# Each NAME_command.cpp defines NAME_command(); all_commands() lists them.
file(GLOB command_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_LIST_DIR}" "${CMAKE_CURRENT_LIST_DIR}/*_command.cpp")
list(TRANSFORM command_files REPLACE "\\.cpp$" "()" OUTPUT_VARIABLE command_calls)
set(command_declarations "")
foreach(call IN LISTS command_calls)
  string(APPEND command_declarations "Command ${call};\n")
endforeach()
list(JOIN command_calls ", " command_calls)
file(CONFIGURE OUTPUT "${riposte_BINARY_DIR}/generated/all_commands.cpp" @ONLY CONTENT [[
#include "tools/command.hpp"
namespace riposte::tools {
@command_declarations@
std::vector<Command> all_commands() { return {@command_calls@}; }
}
]])
target_sources(riposte_tools PRIVATE "${riposte_BINARY_DIR}/generated/all_commands.cpp")
