find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(damas-cli
  command.cpp
  command_line.cpp
  interrupt.cpp
  main.cpp
  output.cpp
  position_options.cpp
  progress_line.cpp
  search_options.cpp
  # One file to a subcommand.
  best.cpp
  hub.cpp
  match.cpp
  moves.cpp
  pdn.cpp
  perft.cpp
  probe.cpp
  hub/hub_level.cpp
  hub/hub_protocol.cpp
  hub/hub_session.cpp
  match/child_process.cpp
  match/hub_player.cpp
  match/match_runner.cpp
  match/match_score.cpp
  match/openings.cpp
  match/player.cpp
  match/referee.cpp
)
target_include_directories(damas-cli PRIVATE . hub match)
target_link_libraries(damas-cli PRIVATE damas::ai damas_perft CLI11::CLI11 fmt::fmt)
target_compile_definitions(damas-cli PRIVATE DAMAS_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile, slower to optimise, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
