#include "train/training.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "train/checkpoints.hpp"
#include "train/course.hpp"
#include "train/self_play.hpp"

namespace damas::train {
namespace {

class Trainer {
 public:
  Trainer(const Training& plan, const TrainingReports& reports)
      : plan_(plan),
        reports_(reports),
        rules_(rule_set(plan.rules).moves),
        course_(course_for(plan.rules)),
        files_(plan.folder, plan.rules,
               fmt::format("--seed {} --percent {}", plan.seed, plan.percent)) {}

  void run() {
    const std::size_t length = course_.generations.size();
    if (length == 0) {
      reports_.line(fmt::format("{} plays with the weights of {}", to_string(plan_.rules),
                                to_string(course_.parent.value_or(plan_.rules))));
      return;
    }
    const std::size_t last = std::min(length, plan_.generations.value_or(length));
    for (std::size_t number = 1; number <= last; ++number) {
      if (!files_.has_samples(number) || !files_.has_model(number)) {
        model_ = model_after(number - 1);
        run_generation(number);
      }
    }
    write_weights(plan_.folder, last);
    // A trial run must not replace weights that are in use.
    if (plan_.output && last == length && plan_.percent >= 100) {
      write_weights(*plan_.output, last);
    }
  }

 private:
  /// Each generation has a stream of its own, so that a resumed run ends as an unbroken one would.
  Random random_for(std::size_t number) const {
    std::seed_seq seeds{plan_.seed, plan_.seed >> 32, std::uint64_t{number}};
    return Random(seeds);
  }

  static std::filesystem::path weights_in(const std::filesystem::path& folder, Rules rules) {
    return folder / fmt::format("{}.bin", to_string(rules));
  }

  void write_weights(const std::filesystem::path& folder, std::size_t number) const {
    save_weights(weights_in(folder, plan_.rules), *model_after(number));
    reports_.line("wrote " + weights_in(folder, plan_.rules).string());
  }

  std::unique_ptr<Model> model_after(std::size_t number) const {
    if (number > 0) {
      return files_.load_model(number);
    }
    if (!course_.parent) {
      Random random = random_for(0);
      return untaught_model(random);
    }
    // A parent that was learnt in this folder takes the place of the built-in one.
    const std::filesystem::path learnt = weights_in(plan_.folder, *course_.parent);
    return std::filesystem::exists(learnt) ? dequantised(*load_weights(learnt))
                                           : dequantised(network::weights_for(*course_.parent));
  }

  std::size_t scaled(std::size_t count) const { return count * plan_.percent / 100; }

  void run_generation(std::size_t number) {
    const Generation& generation = course_.generations[number - 1];
    const auto start = std::chrono::steady_clock::now();
    Random random = random_for(number);
    const std::uint64_t seed_of_games = random();
    if (!files_.has_samples(number)) {
      files_.save_samples(number, play(generation, seed_of_games));
    }
    std::vector<Sample> samples;
    for (std::size_t back = 0; back < std::min(generation.remembered, number); ++back) {
      files_.append_samples(number - back, samples);
    }
    // The first few of the new games are never taught, so that they can test what was.
    const std::span held_out =
        std::span(samples).first(std::min(scaled(generation.samples), samples.size()) / 50);
    const double error_before = error_of(*quantised(*model_), held_out, rules_);
    learn(generation, std::span(samples).subspan(held_out.size()), random);
    files_.save_model(number, *model_);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    reports_.line(fmt::format("{} {} of {}: {} positions, error {:.4f} -> {:.4f}, {:.0f} s",
                              to_string(plan_.rules), number, course_.generations.size(),
                              samples.size(), error_before,
                              error_of(*quantised(*model_), held_out, rules_), taken.count()));
  }

  std::vector<Sample> play(const Generation& generation, std::uint64_t seed) const {
    const SelfPlay games{plan_.rules,   scaled(generation.samples),    generation.nodes, seed,
                         plan_.threads, generation.favours_middle_game};
    return play_against_itself(games, *quantised(*model_), [&](std::size_t done) {
      reports_.progress("playing", static_cast<double>(done) / static_cast<double>(games.samples));
    });
  }

  void learn(const Generation& generation, std::span<const Sample> samples, Random& random) {
    Fitting fitting = generation.fitting;
    fitting.showings = scaled(fitting.showings);
    fit(*model_, samples, rules_, fitting, random, [&](std::size_t done) {
      reports_.progress("learning",
                        static_cast<double>(done) / static_cast<double>(fitting.showings));
    });
  }

  const Training& plan_;
  const TrainingReports& reports_;
  const MoveRules& rules_;
  Course course_;
  Checkpoints files_;
  std::unique_ptr<Model> model_;
};

}  // namespace

std::vector<Rules> rule_sets_with_a_course() {
  std::vector<Rules> list(all_rules.begin(), all_rules.end());
  std::erase_if(list, [](Rules rules) { return course_for(rules).generations.empty(); });
  return list;
}

void run_training(const Training& plan, const TrainingReports& reports) {
  if (plan.output) {
    make_folder(*plan.output);
  }
  Trainer(plan, reports).run();
}

}  // namespace damas::train
