#include "train/fitting.hpp"

#include <algorithm>

#include "evaluation/evaluation.hpp"

namespace damas::train {
namespace {

constexpr std::size_t samples_per_step = 2048;

/// Adam with decoupled weight decay (Loshchilov and Hutter, 2019).
class Optimiser {
 public:
  /// Moves `model` against `gradient`, which it clears.
  void step(Model& model, Model& gradient, float rate) {
    mean_start_ *= mean_memory;
    square_start_ *= square_memory;
    const float stride = rate * std::sqrt(1 - square_start_) / (1 - mean_start_);
    const float kept = 1 - rate * decay;
    network::for_each_array(
        [=](auto& weights, auto& slopes, auto& means, auto& squares) {
#pragma omp simd
          for (std::size_t i = 0; i < weights.size(); ++i) {
            // The nudge keeps an idle weight's averages from sinking into slow subnormal numbers.
            const float slope = slopes[i] + 1e-15F;
            means[i] += (1 - mean_memory) * (slope - means[i]);
            squares[i] += (1 - square_memory) * (slope * slope - squares[i]);
            weights[i] = kept * weights[i] - stride * means[i] / (std::sqrt(squares[i]) + 1e-5F);
            slopes[i] = 0;
          }
        },
        model, gradient, *means_, *squares_);
    clip(model);
  }

 private:
  static constexpr float mean_memory = 0.9F;
  static constexpr float square_memory = 0.995F;
  static constexpr float decay = 0.02F;

  std::unique_ptr<Model> means_ = std::make_unique<Model>();
  std::unique_ptr<Model> squares_ = std::make_unique<Model>();
  /// How much of each average is still the 0 that it started from.
  float mean_start_ = 1;
  float square_start_ = 1;
};

/// Rises over the first twentieth of the samples, and falls in a straight line.
float rate_at(const Fitting& plan, std::size_t shown) {
  const float done = static_cast<float>(shown) / static_cast<float>(plan.showings);
  return plan.rate * std::min(0.05F + 20 * done, 1 - done);
}

}  // namespace

void fit(Model& model, std::span<const Sample> samples, const MoveRules& rules, const Fitting& plan,
         Random& random, const std::function<void(std::size_t)>& progress) {
  Optimiser optimiser;
  const auto gradient = std::make_unique<Model>();
  const auto rounded = std::make_unique<Model>();
  std::vector<Sample> batch(samples_per_step);
  for (std::size_t shown = 0; shown < plan.showings; shown += samples_per_step) {
    std::ranges::generate(batch, [&] { return samples[random() % samples.size()]; });
    // The errors are those of the rounded network, so the rest learns to make up for the rounding.
    *rounded = model;
    round_second_layer(*rounded);
    for (const Sample& sample : batch) {
      add_gradient(*rounded, sample, rules, plan.planes, *gradient);
    }
    optimiser.step(model, *gradient, rate_at(plan, shown));
    progress(shown);
  }
  keep_planes(model, plan.planes);
}

double error_of(const network::Weights& weights, std::span<const Sample> samples,
                const MoveRules& rules) {
  Evaluator evaluate(rules, weights);
  double total = 0;
  for (const Sample& sample : samples) {
    const double miss = share_of(evaluate(sample.boards, Side::light)) - sample.share;
    total += miss * miss;
  }
  return std::sqrt(total / static_cast<double>(samples.size()));
}

}  // namespace damas::train
