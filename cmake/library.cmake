# A host that already has these targets keeps its own copies.
if(NOT TARGET pugixml::pugixml)
  find_package(pugixml REQUIRED)
endif()
if(NOT TARGET fmt::fmt)
  find_package(fmt REQUIRED)
endif()
find_path(RIPOSTE_BOOST_INCLUDE_DIR boost/intrusive/circular_list_algorithms.hpp
          HINTS ${Boost_INCLUDE_DIRS} ${BOOST_ROOT} ENV BOOST_ROOT PATH_SUFFIXES include REQUIRED)
if(NOT TARGET zstd::zstd)
  include(cmake/riposte-zstd.cmake)
endif()
find_path(RIPOSTE_XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(RIPOSTE_UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

# Every folder of src is part of the library, but for the command and the ENet transport.
set(library_units "")
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE "${riposte_SOURCE_DIR}" "${riposte_SOURCE_DIR}/src/*.cpp")
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
list(FILTER folders EXCLUDE REGEX "^src/(cli|net/enet)")
foreach(folder IN LISTS folders)
  riposte_folder(library_units ${folder})
endforeach()

add_library(riposte ${library_units})
add_library(riposte::riposte ALIAS riposte)
riposte_configure(riposte)
target_include_directories(riposte PUBLIC "$<BUILD_INTERFACE:${riposte_SOURCE_DIR}/include>")
target_link_libraries(riposte PRIVATE pugixml::pugixml fmt::fmt zstd::zstd)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
  if(NOT Iconv_IS_BUILT_IN)
    target_link_libraries(riposte PRIVATE Iconv::Iconv)
    set(riposte_links_iconv ON)
  endif()
endif()
set(riposte_libraries riposte)

if(RIPOSTE_BUILD_ENET)
  find_path(RIPOSTE_ENET_INCLUDE_DIR enet/enet.h)
  find_library(RIPOSTE_ENET_LIBRARY enet)
  set(enet_units "")
  riposte_folder(enet_units src/net/enet)
  if(enet_units AND RIPOSTE_ENET_INCLUDE_DIR AND RIPOSTE_ENET_LIBRARY)
    add_library(riposte_enet ${enet_units})
    add_library(riposte::enet ALIAS riposte_enet)
    riposte_configure(riposte_enet)
    set_target_properties(riposte_enet PROPERTIES EXPORT_NAME enet)
    target_include_directories(riposte_enet SYSTEM PRIVATE "${RIPOSTE_ENET_INCLUDE_DIR}")
    target_compile_definitions(riposte_enet PUBLIC RIPOSTE_WITH_ENET)
    target_link_libraries(riposte_enet PUBLIC riposte PRIVATE fmt::fmt
                          "$<BUILD_INTERFACE:${RIPOSTE_ENET_LIBRARY}>" "$<INSTALL_INTERFACE:enet>")
    list(APPEND riposte_libraries riposte_enet)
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
