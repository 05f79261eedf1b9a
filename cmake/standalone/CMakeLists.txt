# Builds riposte_c with pugixml, fmt and zstd compiled in, for a target that has no packages of them: a game engine's
# plug-in, or a leg of `./dev cross`. RIPOSTE_DEPENDENCIES holds their sources in pugixml/, fmt/ and zstd/, and the
# headers of Boost, xxHash and utfcpp in include/.
cmake_minimum_required(VERSION 3.21)
project(riposte_standalone LANGUAGES C CXX)

set(RIPOSTE_DEPENDENCIES "" CACHE PATH "The folder that holds pugixml/, fmt/, zstd/ and include/")
if(NOT EXISTS "${RIPOSTE_DEPENDENCIES}/pugixml/CMakeLists.txt")
  message(FATAL_ERROR "Set RIPOSTE_DEPENDENCIES to a folder that holds pugixml/, fmt/, zstd/ and include/")
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(RIPOSTE_BOOST_INCLUDE_DIR "${RIPOSTE_DEPENDENCIES}/include" CACHE PATH "")
set(RIPOSTE_XXHASH_INCLUDE_DIR "${RIPOSTE_DEPENDENCIES}/include" CACHE PATH "")
set(RIPOSTE_UTFCPP_INCLUDE_DIR "${RIPOSTE_DEPENDENCIES}/include" CACHE PATH "")
set(RIPOSTE_BUILD_C ON CACHE BOOL "")

add_subdirectory("${RIPOSTE_DEPENDENCIES}/pugixml" pugixml EXCLUDE_FROM_ALL)
add_subdirectory("${RIPOSTE_DEPENDENCIES}/fmt" fmt EXCLUDE_FROM_ALL)
file(GLOB zstd_sources "${RIPOSTE_DEPENDENCIES}"/zstd/lib/common/*.c "${RIPOSTE_DEPENDENCIES}"/zstd/lib/*compress/*.c)
add_library(zstd STATIC EXCLUDE_FROM_ALL ${zstd_sources})
add_library(zstd::zstd ALIAS zstd)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
target_include_directories(zstd SYSTEM PUBLIC "${RIPOSTE_DEPENDENCIES}/zstd/lib")
add_subdirectory(../.. riposte)

if(EXISTS "${riposte_SOURCE_DIR}/tests/determinism/checksums.c")
  add_executable(checksums EXCLUDE_FROM_ALL "${riposte_SOURCE_DIR}/tests/determinism/checksums.c")
  target_link_libraries(checksums PRIVATE riposte::c)
endif()
