#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "damas/engine.hpp"

namespace damas::play {

/// What the engine makes of one position.
struct Appraisal {
  /// Beyond this lead the game is as good as decided, and a larger one tells nothing more.
  static constexpr int decisive = 400;

  int for_light = 0;  ///< In hundredths of a man, within `decisive`.
  std::optional<Move> best;
};

Appraisal appraise(const Game& game, Engine& engine, const SearchRequest& request);

/// A move that gave away a good part of a piece, or more.
struct TurningPoint {
  std::size_t index;  ///< Of the move, counted from 0.
  int loss;
  Move better;
};

struct Review {
  Game game;
  /// One for each of the game's positions that has been looked at so far.
  std::vector<Appraisal> appraisals{};

  bool complete() const { return appraisals.size() == game.positions().size(); }
  int percent_done() const;
  std::vector<TurningPoint> turning_points() const;
};

}  // namespace damas::play
