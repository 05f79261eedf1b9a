# The programs see only the public headers, as a host does. `./dev csharp` runs the one in C#.
function(riposte_release_program name source)
  add_executable(${name} "${CMAKE_CURRENT_LIST_DIR}/programs/${source}")
  target_link_libraries(${name} PRIVATE riposte::riposte)
  if(NOT MSVC)
    # Structs grow at the end, so an initialiser that was whole in the release may now leave members out.
    target_compile_options(${name} PRIVATE -O0 -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                           $<$<BOOL:${RIPOSTE_WERROR}>:-Werror>)
  endif()
  add_dependencies(test_compatibility ${name})
  add_test(NAME ${name} COMMAND ${name} "${CMAKE_CURRENT_LIST_DIR}/release-0.1")
endfunction()

riposte_release_program(compatibility_cpp cpp_program.cpp)
if(TARGET riposte_enet)
  target_link_libraries(compatibility_cpp PRIVATE riposte::enet)
endif()

if(UNIX)
  enable_language(C)
  riposte_release_program(compatibility_c c_program.c)
  set_target_properties(compatibility_c PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_options(compatibility_c PRIVATE -pedantic-errors)
endif()
