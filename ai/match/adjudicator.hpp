#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "damas/game.hpp"

namespace damas::match {

/// Ends a game early, when the endgame tables know its result or both players agree on it.
class Adjudicator {
 public:
  enum class Verdict : std::uint8_t { play_on, draw, light_wins, dark_wins };

  /// Call it after each move, with the score that the mover gave for itself, if any.
  Verdict after_move(const Game& game, std::optional<int> score);

 private:
  /// Whether each side's last `count` scores, seen from Light's side, are all within these limits.
  bool both_say(std::size_t count, int least, int most) const;

  /// Each side's scores since it last gave none, seen from Light's side.
  std::array<std::vector<int>, 2> scores_;
};

}  // namespace damas::match
