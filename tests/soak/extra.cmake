# `./dev soak` spends much of its time in the checks, so they are optimised along with the library.
if(NOT MSVC)
  target_compile_options(test_soak PRIVATE $<$<CONFIG:Release>:-O1>)
endif()
