#pragma once

#include "cli/command.hpp"
#include "cli/match.hpp"

namespace damas::cli {

// Each lives in the file of its name, and is listed in main.cpp.
Command best_command();
Command hub_command();
Command moves_command();
Command pdn_command();
Command perft_command();
Command probe_command();

}  // namespace damas::cli
