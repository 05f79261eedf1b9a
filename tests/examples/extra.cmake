# Runs examples/<name>.cpp, and expects it to print that text.
function(riposte_example name line)
  add_executable(example_${name} "${PROJECT_SOURCE_DIR}/examples/${name}.cpp")
  riposte_configure(example_${name})
  target_link_libraries(example_${name} PRIVATE riposte::riposte)
  add_test(NAME example_${name} COMMAND example_${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(example_${name} PROPERTIES PASS_REGULAR_EXPRESSION "^${line}\n$")
endfunction()

riposte_example(host "blocked by Stunned")
riposte_example(extensions "1 held, 0 failed")

file(READ "${PROJECT_SOURCE_DIR}/examples/own_game.txt" own_game_output)
string(STRIP "${own_game_output}" own_game_output)
riposte_example(own_game "${own_game_output}")

if(TARGET riposte_cli)
  set(elements --elements "${PROJECT_SOURCE_DIR}/examples/elements.xml")
  add_test(NAME example_elements_check COMMAND riposte_cli check ${elements} "${PROJECT_SOURCE_DIR}/examples/blast.xml")
  add_test(NAME example_elements_palette COMMAND riposte_cli schema --groot ${elements})
  set_tests_properties(example_elements_palette PROPERTIES
                       PASS_REGULAR_EXPRESSION "<Control ID=\"Alternate\">.*<Action ID=\"ChargeUp\">")
endif()
