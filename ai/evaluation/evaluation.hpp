#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "evaluation/network.hpp"

namespace damas {
namespace network {

/// The first layer's sums, and the inputs that they hold.
struct Accumulator {
  alignas(64) Weights::Row sums;
  Inputs held;
};

/// The accumulators of the last few positions. A search meets positions that are much alike, so the
/// next one pays only for the inputs in which it differs from the nearest of them.
class Recent {
 public:
  explicit Recent(const Weights& weights) { accumulators_.fill({weights.first_bias, {}}); }

  [[gnu::always_inline]] const Accumulator& nearest(Boards boards) const {
    std::size_t least = std::numeric_limits<std::size_t>::max();
#pragma GCC unroll 8
    for (std::size_t i = 0; i < count; ++i) {
      const auto distance = static_cast<std::size_t>(std::popcount(pieces_[i] ^ pieces_of(boards)));
      least = std::min(least, distance * count + i);
    }
    return accumulators_[least % count];
  }

  /// Gives the place of the oldest to `boards`, with its sums still to be brought up to date.
  [[gnu::always_inline]] Accumulator& place_for(Boards boards) {
    newest_ = (newest_ + 1) % count;
    pieces_[newest_] = pieces_of(boards);
    return accumulators_[newest_];
  }

 private:
  /// More would save few inputs, and crowd the weights out of the processor's first cache.
  static constexpr std::size_t count = 8;

  static std::uint64_t pieces_of(Boards boards) {
    return std::uint64_t{boards.enemy} << 32 | boards.own;
  }

  std::array<Accumulator, count> accumulators_;
  std::array<std::uint64_t, count> pieces_{};
  std::size_t newest_ = 0;
};

/// A way to run the network: it adds the `upright` board to `recent` and returns the score. All of
/// them return the same.
using Inference = int (*)(const Weights& weights, Recent& recent, Boards boards,
                          const MoveRules& rules);

int infer_portably(const Weights& weights, Recent& recent, Boards boards, const MoveRules& rules);
/// These two are null if this processor lacks their instructions.
Inference avx2_inference();
Inference avx512_inference();
Inference fastest_inference();

}  // namespace network

/// Guesses at scores, blind to captures.
class Evaluator {
 public:
  Evaluator(const MoveRules& rules, const network::Weights& weights,
            network::Inference inference = network::fastest_inference())
      : rules_(rules),
        weights_(weights),
        inference_(inference),
        recent_{network::Recent(weights), network::Recent(weights)} {}

  /// For `side`, who is to move. It is the same for a position and its mirror image.
  int operator()(Boards boards, Side side) {
    return inference_(weights_, recent_[static_cast<std::size_t>(side)],
                      network::upright(boards, side), rules_);
  }

 private:
  const MoveRules& rules_;
  const network::Weights& weights_;
  network::Inference inference_;
  /// For each side to move.
  std::array<network::Recent, 2> recent_;
};

}  // namespace damas
