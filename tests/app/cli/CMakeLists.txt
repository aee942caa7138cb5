damas_add_tests(cli FOLDERS . LIBRARIES damas_hub)
target_compile_definitions(cli_tests PRIVATE DAMAS_CLI="$<TARGET_FILE:damas-cli>")
add_dependencies(cli_tests damas-cli)
