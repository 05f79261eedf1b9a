# The WebAssembly modules, for cmake/standalone under Emscripten. Each is NAME.wasm and its loader, NAME.mjs.
set_target_properties(riposte PROPERTIES POSITION_INDEPENDENT_CODE OFF)

# riposte_module(<name> <function>...). The loader reads no file, and so serves Node as well as it does browsers.
function(riposte_module name)
  list(TRANSFORM ARGN PREPEND "_" OUTPUT_VARIABLE exports)
  list(JOIN exports "\",\"" exports)
  file(CONFIGURE OUTPUT ${name}.json CONTENT "[\"_malloc\",\"_free\",\"${exports}\"]")
  riposte_configure(${name})
  target_link_libraries(${name} PRIVATE riposte fmt::fmt)
  target_link_options(${name} PRIVATE --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
    -sASSERTIONS=0 -Wl,--strip-debug
    -sFILESYSTEM=0 -sWASM_BIGINT -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sTOTAL_STACK=8MB
    -sINITIAL_MEMORY=32MB -sEXPORTED_RUNTIME_METHODS=addFunction,removeFunction
    "-sEXPORTED_FUNCTIONS=@${CMAKE_CURRENT_BINARY_DIR}/${name}.json")
  set_target_properties(${name} PROPERTIES SUFFIX .mjs LINK_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${name}.json")
endfunction()

# The C API, for the JavaScript package.
file(GLOB headers CONFIGURE_DEPENDS "${riposte_SOURCE_DIR}/include/riposte/*.h" "${riposte_SOURCE_DIR}/include/riposte/c/*.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(functions "")
foreach(header IN LISTS headers)
  file(READ "${header}" text)
  string(REGEX MATCHALL "\n[a-z][a-z0-9_ *]* riposte_[a-z0-9_]+\\(" declarations "${text}")
  list(TRANSFORM declarations REPLACE ".* (riposte_[a-z0-9_]+)\\(" "\\1")
  list(APPEND functions ${declarations})
endforeach()
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(riposte_api "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
riposte_module(riposte_api ${functions})

# What the playground takes from the command: the inspector and the schema.
include("${riposte_SOURCE_DIR}/src/web/embed.cmake")
riposte_embed_inspector("${riposte_SOURCE_DIR}/src/web/inspector" "${CMAKE_CURRENT_BINARY_DIR}/inspector_page.cpp")
set(sources causes inspector_data inspector_scene inspector_series json narration text timeline)
list(TRANSFORM sources REPLACE ".+" "${riposte_SOURCE_DIR}/src/cli/shared/\\0.cpp")
set(tools_units "${CMAKE_CURRENT_BINARY_DIR}/inspector_page.cpp")
riposte_unit(tools_units src/web/tools ${sources} "${riposte_SOURCE_DIR}/src/web/playground/tools.cpp")
add_executable(riposte_tools EXCLUDE_FROM_ALL ${tools_units})
target_include_directories(riposte_tools SYSTEM PRIVATE "${RIPOSTE_DEPENDENCIES}/include")
riposte_module(riposte_tools inspect_replay schema_json)
