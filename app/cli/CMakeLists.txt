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
  # One file to a subcommand.
  moves.cpp
  pdn.cpp
  perft.cpp
)
target_link_libraries(damas-cli PRIVATE damas::ai damas_perft CLI11::CLI11 fmt::fmt)
target_compile_definitions(damas-cli PRIVATE DAMAS_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to compile, slower to optimise, and runs once.
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
