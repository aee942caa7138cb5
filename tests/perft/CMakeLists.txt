damas_add_tests(perft
  SOURCES perft_test.cpp suite.cpp suite_test.cpp table_test.cpp
  LIBRARIES damas_perft damas_kernel_internal)
