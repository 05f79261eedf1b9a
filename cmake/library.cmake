# Every folder of src is part of the library, but for the command, the ENet transport and the pages.
set(library_units "")
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE "${riposte_SOURCE_DIR}" "${riposte_SOURCE_DIR}/src/*.cpp")
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
list(FILTER folders EXCLUDE REGEX "^src/(cli|net/enet|web)")
foreach(folder IN LISTS folders)
  riposte_folder(library_units ${folder})
endforeach()

# `./dev sanitize` optimises nothing else. Hashing and packing would then take much of its time.
set_source_files_properties("${riposte_BINARY_DIR}/unity/src/core.cpp" PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Sanitize>:-O2>)

add_library(riposte ${library_units})
add_library(riposte::riposte ALIAS riposte)
riposte_configure(riposte)
target_include_directories(riposte PUBLIC "$<BUILD_INTERFACE:${riposte_SOURCE_DIR}/include>")
target_link_libraries(riposte PRIVATE ${riposte_dependencies})
if(NOT riposte_has_iconv)
  target_compile_definitions(riposte PRIVATE RIPOSTE_WITHOUT_ICONV)
endif()
set(riposte_libraries riposte)

if(RIPOSTE_BUILD_ENET)
  find_path(RIPOSTE_ENET_INCLUDE_DIR enet/enet.h)
  if(TARGET enet)
    set(RIPOSTE_ENET_LIBRARY enet)
  else()
    find_library(RIPOSTE_ENET_LIBRARY enet)
  endif()
  set(enet_units "")
  riposte_folder(enet_units src/net/enet)
  if(RIPOSTE_ENET_INCLUDE_DIR AND RIPOSTE_ENET_LIBRARY)
    add_library(riposte_enet ${enet_units})
    add_library(riposte::enet ALIAS riposte_enet)
    riposte_configure(riposte_enet)
    set_target_properties(riposte_enet PROPERTIES EXPORT_NAME enet)
    target_include_directories(riposte_enet SYSTEM PRIVATE "${RIPOSTE_ENET_INCLUDE_DIR}")
    target_compile_definitions(riposte_enet PUBLIC RIPOSTE_WITH_ENET)
    target_link_libraries(riposte_enet PUBLIC riposte PRIVATE fmt::fmt
                          "$<BUILD_INTERFACE:${RIPOSTE_ENET_LIBRARY}>" "$<INSTALL_INTERFACE:enet>")
    if(WIN32)
      target_link_libraries(riposte_enet PRIVATE ws2_32 winmm)
      target_compile_definitions(riposte_enet PRIVATE NOMINMAX)
    endif()
    list(APPEND riposte_libraries riposte_enet)
  else()
    message(STATUS "Riposte: ENet was not found, so riposte::enet is left out")
  endif()
endif()

set_target_properties(${riposte_libraries} PROPERTIES
  POSITION_INDEPENDENT_CODE ON
  VISIBILITY_INLINES_HIDDEN ON
  WINDOWS_EXPORT_ALL_SYMBOLS ON
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND NOT WIN32)
  # Position-independent code would otherwise stop g++ from inlining within a folder.
  target_compile_options(riposte PRIVATE -fno-semantic-interposition)
endif()
