damas_add_tests(ai
  SOURCES
    budget_test.cpp
    endgames_test.cpp
    engine_test.cpp
    evaluation_test.cpp
    levels_test.cpp
    network_inputs_test.cpp
    transposition_table_test.cpp
  LIBRARIES damas_ai_internal)
