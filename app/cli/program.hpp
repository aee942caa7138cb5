#pragma once

#include <initializer_list>
#include <string>

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace damas::cli {

/// Adds a subcommand, whose callback does its work. An exception from that ends the program with
/// its message and status 2; `CLI::RuntimeError` gives its own status, and no message.
using AddSubcommand = void (*)(CLI::App& program);

/// All of `main`: runs the subcommand that the arguments name, or answers `--help` or `--version`.
/// Reports any failure, and returns the exit status.
int run_program(const std::string& summary, std::initializer_list<AddSubcommand> subcommands,
                int argc, const char* const* argv);

}  // namespace damas::cli
