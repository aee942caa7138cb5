damas_add_tests(cli FOLDERS . LIBRARIES damas::ai)
# Parts of the program that are also tested on their own.
set(cli_dir ${PROJECT_SOURCE_DIR}/app/cli)
target_sources(cli_tests PRIVATE
  ${cli_dir}/hub/hub_level.cpp ${cli_dir}/hub/hub_protocol.cpp
  ${cli_dir}/match/adjudicator.cpp ${cli_dir}/match/match_score.cpp)
target_include_directories(cli_tests PRIVATE ${PROJECT_SOURCE_DIR}/app)
target_compile_definitions(cli_tests PRIVATE DAMAS_CLI="$<TARGET_FILE:damas-cli>")
add_dependencies(cli_tests damas-cli)
