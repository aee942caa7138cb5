#pragma once

#include <vector>

#include "command.hpp"

namespace damas::cli {

/// Sets the options that the arguments name and returns the chosen command's action, or null after
/// answering `--help` or `--version`. Throws `Error` for bad usage.
Action* parse_command_line(const std::vector<Command>& commands, int argc, const char* const* argv);

}  // namespace damas::cli
