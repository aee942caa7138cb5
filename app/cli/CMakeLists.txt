find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

# What damas-cli shares with damas-train: the command line, and matches.
add_library(damas_commands STATIC
  command.cpp
  command_line.cpp
  interrupt.cpp
  match.cpp
  output.cpp
  position_options.cpp
  progress_line.cpp
  search_options.cpp
  hub/hub_level.cpp
  hub/hub_protocol.cpp
  match/adjudicator.cpp
  match/child_process.cpp
  match/hub_player.cpp
  match/match_runner.cpp
  match/match_score.cpp
  match/openings.cpp
  match/player.cpp
  match/referee.cpp
)
target_include_directories(damas_commands PUBLIC ..)
target_link_libraries(damas_commands PUBLIC damas::ai fmt::fmt PRIVATE CLI11::CLI11)
target_compile_definitions(damas_commands PUBLIC DAMAS_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile, slower to optimise, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)

# One file to a subcommand.
add_executable(damas-cli
  main.cpp best.cpp hub.cpp moves.cpp pdn.cpp perft.cpp probe.cpp hub/hub_session.cpp)
target_link_libraries(damas-cli PRIVATE damas_commands damas_perft)
