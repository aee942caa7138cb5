find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_subdirectory(oracle)

damas_add_tests(props FOLDERS .
  LIBRARIES damas_oracle damas_ai_internal damas_perft rapidcheck)
