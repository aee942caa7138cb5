#include "cli/output.hpp"
#include "cli/train/subcommands.hpp"

std::string damas::cli::program_name() { return "damas-train"; }

int main(int argc, char** argv) {
  using namespace damas::cli;
  return run_program("Learns the engine's evaluation, and weighs changes to the engine.",
                     {add_learn, add_puzzle_mining, add_table_checking, add_trial_match}, argc,
                     argv);
}
