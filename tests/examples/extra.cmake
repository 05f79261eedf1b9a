# Runs examples/<name>.cpp, and expects it to print one line.
function(riposte_example name line)
  add_executable(example_${name} "${PROJECT_SOURCE_DIR}/examples/${name}.cpp")
  riposte_configure(example_${name})
  target_link_libraries(example_${name} PRIVATE riposte::riposte)
  add_test(NAME example_${name} COMMAND example_${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "^${line}\n$")
endfunction()

riposte_example(host "blocked by Stunned")
riposte_example(extensions "1 held, 0 failed")
