damas_add_tests(train FOLDERS . SOURCES ../../app/cli/program.cpp LIBRARIES damas_training)
target_include_directories(train_tests PRIVATE ../../app/cli)
target_compile_definitions(train_tests PRIVATE DAMAS_CLI="$<TARGET_FILE:damas-train>")
add_dependencies(train_tests damas-train)
