#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "train/model.hpp"

namespace damas::train {

struct Fitting {
  /// How many samples are shown, repeats included.
  std::size_t showings = 0;
  /// The learning rate at its height. It falls to nothing by the end.
  float rate = 0;
  /// How many of the planes of inputs are taught. The rest are left at 0.
  std::size_t planes = network::plane::count;
};

/// Teaches `model` samples drawn at random, by AdamW. `progress` is told how many were shown so
/// far.
void fit(Model& model, std::span<const Sample> samples, const MoveRules& rules, const Fitting& plan,
         Random& random, const std::function<void(std::size_t)>& progress);

/// The root mean square error of the shares that `weights` expect.
double error_of(const network::Weights& weights, std::span<const Sample> samples,
                const MoveRules& rules);

}  // namespace damas::train
