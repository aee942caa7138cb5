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
        files_(plan.folder, plan.rules,
               fmt::format("--seed {} --percent {}", plan.seed, plan.percent)) {}

  void run() {
    const std::vector<Generation> generations = course(plan_.rules);
    const std::size_t last =
        std::min(generations.size(), plan_.generations.value_or(generations.size()));
    for (std::size_t number = 1; number <= last; ++number) {
      if (!files_.has_samples(number) || !files_.has_model(number)) {
        model_ = model_after(number - 1);
        raise(number, generations[number - 1], generations.size());
      }
    }
    // A trial run must not replace weights that are in use.
    const bool is_whole = last == generations.size() && plan_.percent >= 100;
    const std::filesystem::path result = (is_whole && plan_.output ? *plan_.output : plan_.folder) /
                                         fmt::format("{}.bin", to_string(plan_.rules));
    save_weights(result, *model_after(last));
    reports_.line("wrote " + result.string());
  }

 private:
  /// Each generation has a stream of its own, so that a resumed run ends as an unbroken one would.
  Random random_for(std::size_t number) const {
    std::seed_seq seeds{plan_.seed, plan_.seed >> 32, std::uint64_t{number}};
    return Random(seeds);
  }

  std::unique_ptr<Model> model_after(std::size_t number) const {
    Random random = random_for(0);
    return number > 0 ? files_.load_model(number) : untaught_model(random);
  }

  std::size_t scaled(std::size_t count) const { return count * plan_.percent / 100; }

  void raise(std::size_t number, const Generation& generation, std::size_t course_length) {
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
    const double error_before = error_of(*quantised(*model_), held_out);
    learn(generation, std::span(samples).subspan(held_out.size()), random);
    files_.save_model(number, *model_);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    reports_.line(fmt::format("{} {} of {}: {} positions, error {:.4f} -> {:.4f}, {:.0f} s",
                              to_string(plan_.rules), number, course_length, samples.size(),
                              error_before, error_of(*quantised(*model_), held_out),
                              taken.count()));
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
    fitting.lessons = scaled(fitting.lessons);
    fit(*model_, samples, fitting, random, [&](std::size_t done) {
      reports_.progress("learning",
                        static_cast<double>(done) / static_cast<double>(fitting.lessons));
    });
  }

  const Training& plan_;
  const TrainingReports& reports_;
  Checkpoints files_;
  std::unique_ptr<Model> model_;
};

}  // namespace

void run_training(const Training& plan, const TrainingReports& reports) {
  if (plan.output) {
    make_folder(*plan.output);
  }
  Trainer(plan, reports).run();
}

}  // namespace damas::train
