#include <exception>
#include <new>

#include "command_line.hpp"
#include "output.hpp"
#include "subcommands.hpp"

namespace damas::cli {
namespace {

ExitStatus run_command_line(int argc, const char* const* argv) {
  const std::vector<Command> commands = {
      moves_command(), perft_command(), best_command(),  probe_command(),
      pdn_command(),   hub_command(),   match_command(),
  };
  Action* const action = parse_command_line(commands, argc, argv);
  const ExitStatus status = action != nullptr ? action->run() : ExitStatus::success;
  flush_output();
  return status;
}

}  // namespace
}  // namespace damas::cli

int main(int argc, char** argv) {
  try {
    return static_cast<int>(damas::cli::run_command_line(argc, argv));
  } catch (const std::bad_alloc&) {
    damas::cli::report("out of memory");
  } catch (const std::exception& error) {
    damas::cli::report(error.what());
  }
  return static_cast<int>(damas::cli::ExitStatus::error);
}
