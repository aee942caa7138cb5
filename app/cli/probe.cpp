#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "damas/endgames.hpp"

namespace damas::cli {

void add_probe(CLI::App& program) {
  CLI::App& command = *program.add_subcommand(
      "probe", "Give the exact result of a position with up to four pieces");
  const auto start = std::make_shared<PositionOptions>();
  add_position(command, *start)->required();
  command.callback([start] {
    const std::optional<EndgameValue> value = probe_endgame(start->position(), start->rules);
    print_line("{}", value ? to_string(*value) : "unknown");
  });
}

}  // namespace damas::cli
