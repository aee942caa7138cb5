#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "evaluation/network.hpp"
#include "train/sample.hpp"

namespace damas::train {

struct SelfPlay {
  Rules rules = Rules::damas;
  std::size_t samples = 0;
  /// For each move.
  std::uint64_t nodes = 0;
  std::uint64_t seed = 0;
  /// Changes how long it takes, and nothing else.
  int threads = 1;
  /// Skips the first moves, which repeat, and cuts most endings short, which are long. Whole games
  /// leave only a quarter of the positions to the middle game, where strong play is decided.
  bool favours_middle_game = false;
};

/// Plays games with `weights` on both sides, and returns `plan.samples` of their quiet positions.
/// `progress` is told the count so far, one call at a time.
std::vector<Sample> play_against_itself(const SelfPlay& plan, const network::Weights& weights,
                                        const std::function<void(std::size_t)>& progress);

}  // namespace damas::train
