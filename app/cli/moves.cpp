#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/subcommands.hpp"

namespace damas::cli {

void add_moves(CLI::App& program) {
  CLI::App& command =
      *program.add_subcommand("moves", "List the legal moves, each with its full route");
  const auto start = std::make_shared<PositionOptions>();
  add_position(command, *start);
  command.callback([start] {
    for (const Move& move : legal_moves(start->position(), start->rules)) {
      print_line("{}", to_string(move, start->rules));
    }
  });
}

}  // namespace damas::cli
