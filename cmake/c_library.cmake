# The C API alone as a shared library, for C# and other foreign callers. It reuses the library's objects.
add_library(riposte_c SHARED $<TARGET_OBJECTS:riposte>)
add_library(riposte::c ALIAS riposte_c)
add_dependencies(riposte_c riposte)
target_include_directories(riposte_c INTERFACE "$<BUILD_INTERFACE:${riposte_SOURCE_DIR}/include>")
target_link_libraries(riposte_c PRIVATE pugixml::pugixml fmt::fmt zstd::zstd
                      $<$<BOOL:${riposte_links_iconv}>:Iconv::Iconv>)
set_target_properties(riposte_c PROPERTIES EXPORT_NAME c LINKER_LANGUAGE CXX)

# Exporting nothing else keeps it clear of an engine's own pugixml, fmt or zstd.
if(MSVC)
  set_target_properties(riposte_c PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
elseif(APPLE)
  target_link_options(riposte_c PRIVATE "LINKER:-exported_symbol,_riposte_*")
else()
  file(CONFIGURE OUTPUT riposte_c.map CONTENT "{ global: riposte_*; local: *; };\n")
  target_link_options(riposte_c PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/riposte_c.map")
endif()
if(MINGW)
  # One file to ship, under the name that DllImport looks for.
  target_link_options(riposte_c PRIVATE -static)
  set_target_properties(riposte_c PROPERTIES PREFIX "")
endif()
