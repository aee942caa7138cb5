#include <algorithm>
#include <thread>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/train/subcommands.hpp"
#include "train/training.hpp"

namespace damas::cli {
namespace {

void learn(const train::Training& plan) {
  std::optional<ProgressLine> progress;
  std::string shown_task;
  const auto show = [&](std::string_view task, double done) {
    if (!progress || task != shown_task) {
      shown_task = task;
      progress.emplace(shown_task);
    }
    progress->show(done);
  };
  const auto print = [&progress](const std::string& line) {
    progress.reset();
    print_line("{}", line);
    flush_output();
  };
  train::run_training(plan, {show, print});
}

}  // namespace

void add_learn(CLI::App& program) {
  CLI::App& command = *program.add_subcommand("learn", "Learn the evaluation by self-play");
  const auto plan = std::make_shared<train::Training>();
  plan->threads = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
  const auto set_folder = [plan](const std::string& path) { plan->folder = path; };
  command
      .add_option_function<std::string>("--folder", set_folder,
                                        "Keep the checkpoints here, and go on from them")
      ->type_name("DIR")
      ->required();
  const auto set_output = [plan](const std::string& path) { plan->output = path; };
  command
      .add_option_function<std::string>("--output", set_output,
                                        "Write the weights of a whole course here (the folder)")
      ->type_name("DIR");
  const CLI::Option* const one_rule_set =
      add_rules(command, plan->rules)->description("The rule set to learn (each in turn)");
  add_number(command, "--seed", plan->seed, 0, largest_number,
             "Picks the first weights, the games and the samples (1)");
  add_number(command, "--threads", plan->threads, 1, 256, "Games played at once (one to a core)");
  add_number(command, "--generations", plan->generations, 1, std::size_t{1000},
             "Stop after this generation");
  add_number(command, "--percent", plan->percent, 1, std::size_t{10'000},
             "Play and learn this much of the usual course (100)");
  command.callback([plan, one_rule_set] {
    for (const Rules rules :
         *one_rule_set ? std::vector{plan->rules} : train::rule_sets_with_a_course()) {
      plan->rules = rules;
      learn(*plan);
    }
  });
}

}  // namespace damas::cli
