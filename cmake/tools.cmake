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

# The files that include CLI11 or cpp-httplib are slow to compile, so they stay out of the unit.
file(GLOB tool_sources CONFIGURE_DEPENDS "${riposte_SOURCE_DIR}/src/tools/*.cpp")
list(FILTER tool_sources EXCLUDE REGEX "/main\\.cpp$")
set(tool_units ${tool_sources})
list(FILTER tool_units INCLUDE REGEX "_(cli|http)\\.cpp$")
list(FILTER tool_sources EXCLUDE REGEX "_(cli|http)\\.cpp$")
riposte_unit(tool_units src/tools ${tool_sources})

if(tool_units)
  add_library(riposte_tools STATIC ${tool_units})
  riposte_configure(riposte_tools)
  target_link_libraries(riposte_tools PUBLIC ${riposte_libraries} fmt::fmt CLI11::CLI11 nlohmann_json::nlohmann_json
                                             ${httplib_target} Threads::Threads)
endif()

if(TARGET riposte_tools AND EXISTS "${riposte_SOURCE_DIR}/src/tools/main.cpp")
  add_executable(riposte_cli src/tools/main.cpp)
  riposte_configure(riposte_cli)
  target_link_libraries(riposte_cli PRIVATE riposte_tools)
  set_target_properties(riposte_cli PROPERTIES OUTPUT_NAME riposte)
endif()

riposte_extra(src/tools)
