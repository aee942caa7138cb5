damas_add_tests(train
  SOURCES
    checkpoints_test.cpp
    learning_test.cpp
    train_command_test.cpp
    ../cli/program.cpp
  LIBRARIES damas_training)
target_include_directories(train_tests PRIVATE ../cli)
target_compile_definitions(train_tests PRIVATE DAMAS_CLI="$<TARGET_FILE:damas-train>")
add_dependencies(train_tests damas-train)
