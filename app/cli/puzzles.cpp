#include "tactics/puzzles.hpp"

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/subcommands.hpp"

namespace damas::cli {

void add_puzzles(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("puzzles", "Print the built-in puzzles as PDN");
  const auto rules = std::make_shared<Rules>(Rules::damas);
  add_rules(command, *rules);
  command.callback(
      [rules] { write_output(tactics::to_pdn(tactics::built_in_puzzles(*rules), *rules)); });
}

}  // namespace damas::cli
