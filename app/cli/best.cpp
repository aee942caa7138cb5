#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "damas/levels.hpp"
#include "search/default_limits.hpp"

namespace damas::cli {
namespace {

struct BestOptions {
  PositionOptions start;
  Level level = Level::hard;
  SearchRequest request;
  bool verbose = false;
};

std::string verdict_of(const SearchResult& result) {
  if (!result.plies_to_end) {
    return fmt::format("score {:+.2f}", result.score / 100.0);
  }
  return *result.plies_to_end > 0 ? fmt::format("win {}", *result.plies_to_end)
                                  : fmt::format("loss {}", -*result.plies_to_end);
}

void report_depth(const SearchResult& result, Rules rules) {
  std::string line;
  for (const Move& move : result.line) {
    line += ' ' + to_string(move, rules);
  }
  report(fmt::format("depth {}, {}, {} nodes, {} ms:{}", result.depth, verdict_of(result),
                     result.nodes, result.elapsed.count() / 1000, line));
}

Move choose_move(const BestOptions& options) {
  const Game game(options.start.rules, options.start.position());
  if (options.level == Level::hard) {
    const auto progress = [&](const SearchResult& result) {
      if (options.verbose) {
        report_depth(result, game.rules());
      }
    };
    return Engine().search(game, with_some_limit(options.request), progress).line.front();
  }
  Random random(options.request.seed ? *options.request.seed : std::random_device()());
  return options.level == Level::easy ? easy_move(game, random) : medium_move(game, random);
}

Level parse_level(const std::string& name) {
  const std::optional<Level> level = level_named(name);
  if (!level) {
    throw CLI::ValidationError("--level",
                               "'" + name + "' is not a level: use easy, medium or hard");
  }
  return *level;
}

}  // namespace

void add_best(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("best", "Choose a move as the computer would");
  const auto options = std::make_shared<BestOptions>();
  add_position(command, options->start);
  const auto set_level = [options](const std::string& name) { options->level = parse_level(name); };
  command.add_option_function<std::string>("--level", set_level, "easy, medium or hard (hard)")
      ->type_name("L");
  add_search_limits(command, options->request);
  add_number(command, "--seed", options->request.seed, 0, largest_number,
             "Makes Easy and Medium repeatable, and varies Hard's choice of move");
  command.add_flag("--verbose", options->verbose,
                   "Show each depth's score and line on standard error");
  command.callback(
      [options] { print_line("{}", to_string(choose_move(*options), options->start.rules)); });
}

}  // namespace damas::cli
