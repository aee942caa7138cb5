#include <filesystem>
#include <fstream>
#include <memory>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/train/subcommands.hpp"
#include "train/puzzle_miner.hpp"

namespace damas::cli {
namespace {

/// Replaces the file in one step, so that a run that is stopped leaves a whole one.
void write_puzzles(const std::string& path, std::span<const tactics::Puzzle> puzzles, Rules rules) {
  const std::string draft = path + ".new";
  if (!(std::ofstream(draft) << tactics::to_pdn(puzzles, rules) << std::flush)) {
    throw Error("cannot write " + draft);
  }
  std::filesystem::rename(draft, path);
}

void mine(train::MiningPlan plan, const std::string& path) {
  if (std::ifstream known(path); known) {
    plan.known = tactics::read_puzzles(known, plan.rules);
  }
  std::optional<ProgressLine> progress(std::in_place, "mining");
  std::size_t written = 0;
  const auto puzzles = train::mine_puzzles(plan, [&](int /*games*/, auto found) {
    progress->show(static_cast<double>(found.size()) / (plan.per_grade * tactics::hardest_grade));
    if (std::exchange(written, found.size()) != found.size()) {
      write_puzzles(path, found, plan.rules);
    }
  });
  progress.reset();
  write_puzzles(path, puzzles, plan.rules);
  print_line("{} puzzles in {}", puzzles.size(), path);
}

}  // namespace

void add_puzzle_mining(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("puzzles", "Mine puzzles from self-play");
  const auto plan = std::make_shared<train::MiningPlan>();
  const auto path = std::make_shared<std::string>();
  command.add_option("FILE", *path, "Prove the puzzles in this PDN file again, and add to them")
      ->required();
  add_rules(command, plan->rules);
  add_number(command, "--seed", plan->seed, 0, largest_number, "Picks the games (1)");
  add_number(command, "--games", plan->games, 0, 100'000'000, "Stop after this many games (5000)");
  add_number(command, "--per-grade", plan->per_grade, 1, 10'000, "Puzzles of each grade (22)");
  command.callback([plan, path] { mine(*plan, *path); });
}

}  // namespace damas::cli
