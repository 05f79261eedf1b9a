# A long soak spends much of its time in the checks, so `./dev soak` optimises them too.
if(RIPOSTE_LONG_SOAK AND NOT MSVC)
  target_compile_options(test_soak PRIVATE -O1)
endif()
