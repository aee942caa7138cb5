#pragma once

// Scores are for the side to move, in hundredths of a man. The ends of the range are kept for
// forced wins and losses, and tell how far off the end is.

#include <cassert>

namespace damas {

inline constexpr int man_score = 100;
inline constexpr int draw_score = 0;
inline constexpr int win_score = 30000;
inline constexpr int infinite_score = win_score + 1;
/// Above any evaluation, and below any forced win.
inline constexpr int decisive_score = win_score - 1000;

constexpr int win_in(int plies) { return win_score - plies; }
constexpr int loss_in(int plies) { return plies - win_score; }

constexpr bool is_decisive(int score) {
  return score >= decisive_score || score <= -decisive_score;
}

constexpr int plies_until_end(int score) {
  assert(is_decisive(score));
  return win_score - (score > 0 ? score : -score);
}

/// The same result with its end `plies` further off.
constexpr int delayed(int score, int plies) {
  if (!is_decisive(score)) {
    return score;
  }
  return score > 0 ? score - plies : score + plies;
}

}  // namespace damas
