# Defines zstd::zstd. Not every package of zstd has CMake files, and those that do differ in their targets' names.
find_path(RIPOSTE_ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(RIPOSTE_ZSTD_LIBRARY NAMES zstd zstd_static REQUIRED)
add_library(zstd::zstd UNKNOWN IMPORTED GLOBAL)
set_target_properties(zstd::zstd PROPERTIES
  IMPORTED_LOCATION "${RIPOSTE_ZSTD_LIBRARY}"
  INTERFACE_INCLUDE_DIRECTORIES "${RIPOSTE_ZSTD_INCLUDE_DIR}")
