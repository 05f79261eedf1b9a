# Gives a target the project's own include roots and warnings. None of it reaches a host's code.
function(riposte_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${riposte_SOURCE_DIR}/src" "${riposte_SOURCE_DIR}")
  target_compile_definitions(${target} PRIVATE RIPOSTE_VERSION="${riposte_VERSION}" XXH_INLINE_ALL)
  target_include_directories(${target} SYSTEM PRIVATE ${riposte_header_folders})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj $<$<BOOL:${RIPOSTE_WERROR}>:/WX>)
  else()
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion -Wno-missing-field-initializers
                           $<$<BOOL:${RIPOSTE_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    # When it optimises, g++ 12 reports an overlap inside std::string that cannot happen.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# riposte_unit(<variable> <name> <source>...) appends what must be compiled to the variable: the
# sources, or one unit that includes them all. Unlike CMake's own unity files it holds no absolute
# path, so ccache can share it between checkouts, and `./dev lint` finds it by name.
function(riposte_unit variable name)
  set(units ${ARGN})
  if(RIPOSTE_UNITY AND units)
    set(includes "")
    foreach(source IN LISTS units)
      file(RELATIVE_PATH source "${riposte_SOURCE_DIR}" "${source}")
      string(APPEND includes "#include \"${source}\"\n")
    endforeach()
    set(units "${riposte_BINARY_DIR}/unity/${name}.cpp")
    file(CONFIGURE OUTPUT "${units}" CONTENT "${includes}" @ONLY)
  endif()
  set(${variable} ${${variable}} ${units} PARENT_SCOPE)
endfunction()

# riposte_folder(<variable> <folder>) does the same for every .cpp in a folder of the project.
function(riposte_folder variable folder)
  file(GLOB folder_sources CONFIGURE_DEPENDS "${riposte_SOURCE_DIR}/${folder}/*.cpp")
  riposte_unit(${variable} "${folder}" ${folder_sources})
  set(${variable} ${${variable}} PARENT_SCOPE)
endfunction()

# Includes the folder's extra.cmake, if it has one.
macro(riposte_extra folder)
  file(GLOB riposte_extra_file CONFIGURE_DEPENDS "${riposte_SOURCE_DIR}/${folder}/extra.cmake")
  if(riposte_extra_file)
    include("${riposte_extra_file}")
  endif()
endmacro()
