damas_add_tests(cli
  SOURCES
    perft_test.cpp
    pdn_test.cpp
    program.cpp
    usage_test.cpp
  LIBRARIES damas::kernel)
target_compile_definitions(cli_tests PRIVATE DAMAS_CLI="$<TARGET_FILE:damas-cli>")
add_dependencies(cli_tests damas-cli)
