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

# The inspector is one page. Its modules become one script, each after those that it imports, so their top-level names
# must all differ.
function(riposte_embed_inspector folder output)
  set(script "")
  set(sources "${folder}/page.html" "${folder}/style.css")
  foreach(module dom run view spans changes lane lanes map unit log why transport main)
    list(APPEND sources "${folder}/${module}.js")
    file(READ "${folder}/${module}.js" text)
    string(REGEX REPLACE "\nimport [^;]*;" "" text "\n${text}")
    string(REPLACE "\nexport " "\n" text "${text}")
    string(APPEND script "${text}")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
  file(READ "${folder}/style.css" style)
  file(READ "${folder}/page.html" page)
  string(REPLACE "@STYLE@" "${style}" page "${page}")
  string(REPLACE "@SCRIPT@" "${script}" page "${page}")

  # As numbers, because MSVC limits the length of a string.
  string(HEX "${page}" bytes)
  string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include <string_view>
namespace riposte::tools {
static const unsigned char page[] = {
@bytes@};
std::string_view inspector_template() { return {reinterpret_cast<const char*>(page), sizeof page}; }
}
]])
endfunction()
riposte_embed_inspector("${CMAKE_CURRENT_LIST_DIR}/inspector" "${riposte_BINARY_DIR}/generated/inspector_page.cpp")
target_sources(riposte_tools PRIVATE "${riposte_BINARY_DIR}/generated/inspector_page.cpp")
