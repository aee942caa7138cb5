#pragma once

#include "cli/program.hpp"

namespace damas::cli {

// Those of damas-train. Each lives in the file of its name, and is listed in main.cpp.
void add_learn(CLI::App& program);
void add_puzzle_mining(CLI::App& program);
void add_table_checking(CLI::App& program);
void add_trial_match(CLI::App& program);

}  // namespace damas::cli
