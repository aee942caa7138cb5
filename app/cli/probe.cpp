#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "endgames/large_endgames.hpp"

namespace damas::cli {
namespace {

struct ProbeOptions {
  PositionOptions start;
  int pieces = max_endgame_pieces;
};

std::optional<EndgameValue> value_of(const ProbeOptions& options) {
  const Rules rules = options.start.rules;
  if (options.pieces > most_solvable_pieces(rules)) {
    throw Error(fmt::format("--pieces: the tables of {} take at most {} pieces", to_string(rules),
                            most_solvable_pieces(rules)));
  }
  const Position position = options.start.position();
  const Material material = material_of(boards_of(position));
  if (material.size() > options.pieces) {
    if (material.size() <= most_solvable_pieces(rules)) {
      report(fmt::format("--pieces {} would solve this position", material.size()));
    }
    return std::nullopt;
  }
  const std::shared_ptr<LargeEndgames> endgames = LargeEndgames::of(rules);
  if (material.size() > max_endgame_pieces) {
    ProgressLine progress("solving");
    endgames->solve(material, {}, [&progress](double share) { progress.show(share); });
  }
  return exact_value(position, rules);
}

}  // namespace

void add_probe(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("probe", "Give the exact result of an ending");
  const auto options = std::make_shared<ProbeOptions>();
  add_position(command, options->start)->required();
  add_number(command, "--pieces", options->pieces, 1, 6,
             "Use tables of up to N pieces: at most 6, or 5 where kings fly (4)");
  command.callback([options] {
    const std::optional<EndgameValue> value = value_of(*options);
    print_line("{}", value ? to_string(*value) : "unknown");
  });
}

}  // namespace damas::cli
