#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "evaluation/network.hpp"

namespace damas {
namespace network {

/// The first layer's sums, and the inputs that they hold.
struct Accumulator {
  alignas(64) Weights::Row sums;
  Inputs held;
};

/// A way to run the network: it brings `accumulator` up to date with the `upright` board and
/// returns the score. All of them return the same.
using Inference = int (*)(const Weights& weights, Accumulator& accumulator, Boards boards,
                          const MoveRules& rules);

int infer_portably(const Weights& weights, Accumulator& accumulator, Boards boards,
                   const MoveRules& rules);
/// These two are null if this processor lacks their instructions.
Inference avx2_inference();
Inference avx512_inference();
Inference fastest_inference();

}  // namespace network

/// Guesses at scores, blind to captures.
///
/// It remembers the last position of each side to move, and pays only for the inputs that differ.
/// A search meets positions that are much alike, and needs no update for those it does not
/// evaluate.
class Evaluator {
 public:
  Evaluator(const MoveRules& rules, const network::Weights& weights,
            network::Inference inference = network::fastest_inference())
      : rules_(rules), weights_(weights), inference_(inference) {
    accumulators_.fill({weights.first_bias, {}});
  }

  /// For `side`, who is to move. It is the same for a position and its mirror image.
  int operator()(Boards boards, Side side) {
    return inference_(weights_, accumulators_[static_cast<std::size_t>(side)],
                      network::upright(boards, side), rules_);
  }

 private:
  const MoveRules& rules_;
  const network::Weights& weights_;
  network::Inference inference_;
  std::array<network::Accumulator, 2> accumulators_;
};

}  // namespace damas
