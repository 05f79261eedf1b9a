# Without their limits these inputs would run for days.
set_tests_properties(limits PROPERTIES TIMEOUT 900)
