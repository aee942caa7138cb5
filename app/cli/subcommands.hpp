#pragma once

#include "command.hpp"

namespace damas::cli {

// Each lives in the file of its name, and is listed in main.cpp.
Command moves_command();
Command pdn_command();
Command perft_command();

}  // namespace damas::cli
