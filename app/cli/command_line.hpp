#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace damas::cli {

/// All of `main`: runs the command that the arguments name, or answers `--help` or `--version`.
/// Reports any failure, and returns the exit status.
int run_program(const std::string& summary, const std::vector<Command>& commands, int argc,
                const char* const* argv);

}  // namespace damas::cli
