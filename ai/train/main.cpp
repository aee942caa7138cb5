#include <algorithm>
#include <limits>
#include <thread>

#include "cli/command_line.hpp"
#include "cli/match.hpp"
#include "cli/output.hpp"
#include "cli/position_options.hpp"
#include "train/training.hpp"
#include "train/variant.hpp"

namespace damas::train {
namespace {

class Learn : public cli::Action {
 public:
  void declare(cli::Options& options) override {
    options.text("--folder", "DIR", plan_.folder, "Keep the checkpoints here, and go on from them")
        .required = true;
    options.text("--output", "DIR", plan_.output,
                 "Write the weights of a whole course here (the folder)");
    options.add({"--rules", "R", "damas or english (both)",
                 [this](const std::string& name) { rule_sets_ = {cli::parse_rules(name)}; }});
    options.number("--seed", "N", plan_.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                   "Picks the first weights, the games and the lessons (1)");
    options.number("--threads", "N", plan_.threads, 1, 256, "Games played at once (one to a core)");
    options.number("--generations", "N", plan_.generations, 1, std::size_t{1000},
                   "Stop after this generation");
    options.number("--percent", "N", plan_.percent, 1, std::size_t{10'000},
                   "Play and learn this much of the usual course (100)");
  }

  cli::ExitStatus run() override {
    for (const Rules rules : rule_sets_) {
      plan_.rules = rules;
      run_training(plan_);
    }
    return cli::ExitStatus::success;
  }

 private:
  Training plan_{.threads = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1)};
  std::vector<Rules> rule_sets_{Rules::damas, Rules::english};
};

}  // namespace
}  // namespace damas::train

std::string damas::cli::program_name() { return "damas-train"; }

int main(int argc, char** argv) {
  using namespace damas;
  const cli::Entrants variants{
      "Play a match between two variants of Hard",
      "hard, with any limits and changes of its own: hard,without=probcut,weights=FILE",
      train::parse_variant};
  return cli::run_program(
      "Learns the engine's evaluation, and weighs changes to the engine.",
      {{"learn", "Learn the evaluation by self-play", std::make_shared<train::Learn>()},
       cli::match_command(variants)},
      argc, argv);
}
