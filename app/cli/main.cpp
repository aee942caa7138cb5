#include "cli/command_line.hpp"
#include "cli/output.hpp"
#include "cli/subcommands.hpp"

std::string damas::cli::program_name() { return "damas-cli"; }

int main(int argc, char** argv) {
  using namespace damas::cli;
  return run_program("Checkers from the command line: rules, counts, game files and the engine.",
                     {moves_command(), perft_command(), best_command(), probe_command(),
                      pdn_command(), hub_command(), match_command()},
                     argc, argv);
}
