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
namespace riposte::cli {
static const unsigned char page[] = {
@bytes@};
std::string_view inspector_template() { return {reinterpret_cast<const char*>(page), sizeof page}; }
}
]])
endfunction()
