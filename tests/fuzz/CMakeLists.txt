# One program holds every target. `./dev fuzz` builds it, with the library instrumented through CMAKE_CXX_FLAGS.
file(GLOB fuzz_sources CONFIGURE_DEPENDS *.cpp)
file(GLOB shared_sources CONFIGURE_DEPENDS "${riposte_SOURCE_DIR}/tests/soak/*.cpp")
list(FILTER shared_sources EXCLUDE REGEX "_test\\.cpp$")
set(fuzz_units "")
riposte_unit(fuzz_units tests/fuzz ${fuzz_sources})
riposte_unit(fuzz_units tests/fuzz_shared ${shared_sources})

add_executable(riposte_fuzz ${fuzz_units})
riposte_configure(riposte_fuzz)
target_include_directories(riposte_fuzz PRIVATE "${riposte_SOURCE_DIR}/tests")
target_compile_definitions(riposte_fuzz PRIVATE RIPOSTE_SOURCE_DIR="${riposte_SOURCE_DIR}")
# Paths through the harness are of no interest to the fuzzer.
target_compile_options(riposte_fuzz PRIVATE -fno-sanitize=fuzzer-no-link)
target_link_options(riposte_fuzz PRIVATE -fsanitize=fuzzer)
target_link_libraries(riposte_fuzz PRIVATE riposte fmt::fmt pugixml::pugixml)
