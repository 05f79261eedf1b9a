# Finds what the library needs. A game that already has a target for one of them keeps its own copy. All that are missing
# are reported together.
set(riposte_missing "")
set(riposte_header_targets "")
set(riposte_header_folders "")

# riposte_headers(<name> <header> <cache variable> <Debian package> <target>...): a library of which only headers are used.
function(riposte_headers name header variable package)
  foreach(target IN LISTS ARGN)
    if(TARGET ${target})
      set(riposte_header_targets ${riposte_header_targets} ${target} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  find_path(${variable} ${header} HINTS ${Boost_INCLUDE_DIRS} ${BOOST_ROOT} ENV BOOST_ROOT PATH_SUFFIXES include utf8cpp)
  if(${variable})
    set(riposte_header_folders ${riposte_header_folders} "${${variable}}" PARENT_SCOPE)
  else()
    set(riposte_missing "${riposte_missing}  ${name}: install it (${package} on Debian), define the target ${ARGV4} \
before adding Riposte, or set ${variable} to the folder that holds ${header}\n" PARENT_SCOPE)
  endif()
endfunction()

# Boost that is built from its sources has a target for each library, and its Boost::headers is empty.
# The command and the tests use more of it, and so need the whole.
if(TARGET Boost::intrusive AND TARGET Boost::container AND NOT RIPOSTE_BUILD_TOOLS)
  list(APPEND riposte_header_targets Boost::intrusive Boost::container)
else()
  riposte_headers(Boost boost/intrusive/circular_list_algorithms.hpp RIPOSTE_BOOST_INCLUDE_DIR libboost-dev
                  Boost::headers Boost::boost)
endif()
riposte_headers(xxHash xxhash.h RIPOSTE_XXHASH_INCLUDE_DIR libxxhash-dev xxHash::xxhash)
riposte_headers(utfcpp utf8.h RIPOSTE_UTFCPP_INCLUDE_DIR libutfcpp-dev utf8cpp::utf8cpp utf8cpp)
foreach(target IN LISTS riposte_header_targets)
  list(APPEND riposte_header_folders "$<TARGET_PROPERTY:${target},INTERFACE_INCLUDE_DIRECTORIES>")
endforeach()

foreach(name pugixml fmt)
  if(NOT TARGET ${name}::${name})
    find_package(${name} QUIET)
  endif()
endforeach()
include(cmake/riposte-zstd.cmake)
foreach(name pugixml fmt zstd)
  if(NOT TARGET ${name}::${name})
    string(APPEND riposte_missing "  ${name}: install it (lib${name}-dev on Debian), define the target ${name}::${name} "
                                  "before adding Riposte, or add its prefix to CMAKE_PREFIX_PATH\n")
  endif()
endforeach()
if(riposte_missing)
  message(FATAL_ERROR "Riposte cannot find these libraries:\n${riposte_missing}")
endif()
set(riposte_dependencies pugixml::pugixml fmt::fmt zstd::zstd)

# Windows converts code pages itself. Android has no iconv before API level 28.
if(RIPOSTE_USE_ICONV AND NOT WIN32)
  find_package(Iconv QUIET)
  set(riposte_has_iconv ${Iconv_FOUND})
  if(NOT Iconv_FOUND)
    message(STATUS "Riposte: iconv was not found, so rules and sheets must be in Unicode")
  elseif(NOT Iconv_IS_BUILT_IN)
    list(APPEND riposte_dependencies Iconv::Iconv)
    set(riposte_links_iconv ON)
  endif()
endif()
