# Defines zstd::zstd, if zstd is there. Not every package of it has CMake files, and those that do differ in their
# targets' names.
foreach(riposte_zstd zstd::libzstd zstd::libzstd_static zstd::libzstd_shared libzstd_static libzstd_shared)
  if(TARGET ${riposte_zstd} AND NOT TARGET zstd::zstd)
    add_library(zstd::zstd INTERFACE IMPORTED GLOBAL)
    set_target_properties(zstd::zstd PROPERTIES INTERFACE_LINK_LIBRARIES ${riposte_zstd})
  endif()
endforeach()
if(NOT TARGET zstd::zstd)
  find_path(RIPOSTE_ZSTD_INCLUDE_DIR zstd.h)
  find_library(RIPOSTE_ZSTD_LIBRARY NAMES zstd zstd_static)
  if(RIPOSTE_ZSTD_INCLUDE_DIR AND RIPOSTE_ZSTD_LIBRARY)
    add_library(zstd::zstd UNKNOWN IMPORTED GLOBAL)
    set_target_properties(zstd::zstd PROPERTIES
      IMPORTED_LOCATION "${RIPOSTE_ZSTD_LIBRARY}"
      INTERFACE_INCLUDE_DIRECTORIES "${RIPOSTE_ZSTD_INCLUDE_DIR}")
  endif()
endif()
