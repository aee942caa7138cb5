#pragma once

#include <cmath>

#include "rules/bitboard.hpp"

namespace damas::train {

/// A lead of this score multiplies by e the odds that a point goes to the leader.
inline constexpr float score_per_logit = 50;

inline float logistic(float logit) { return 1 / (1 + std::exp(-logit)); }

/// The share of the point that a score promises, from 0 to 1.
inline float share_of(int score) { return logistic(static_cast<float>(score) / score_per_logit); }

/// An upright position, and the share of the point that its side to move can expect.
struct Sample {
  Boards boards;
  float share;
};

}  // namespace damas::train
