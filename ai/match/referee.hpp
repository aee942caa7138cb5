#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "match/player.hpp"

namespace damas::match {

/// The time that a player really took.
struct TimeTaken {
  std::uint64_t moves = 0;
  std::chrono::duration<double, std::milli> total{};
  std::chrono::duration<double, std::milli> longest{};

  void operator+=(const TimeTaken& more);
};

struct PlayedGame {
  Game game;
  /// The side of the match's first player.
  Side first_side;
  /// Empty in a draw.
  std::optional<Side> winner{};
  /// Why the loser forfeited; empty if it did not.
  std::string forfeit{};
  /// It was ended before the rules would have ended it.
  bool adjudicated = false;
  /// The first player's, then the second's.
  std::array<TimeTaken, 2> time{};

  /// 0 for the first player, 1 for the second.
  std::size_t seat_of(Side side) const { return side == first_side ? 0 : 1; }
  /// The first player's: 2 for a win, 1 for a draw.
  int half_points() const;
};

/// Plays on from `opening` to a win, a forfeit or a draw by rule, which here ends the game under
/// every rule set. With `adjudicate`, it also ends once its result is beyond doubt. After `stop`
/// the result means nothing.
PlayedGame play_game(const Game& opening, const std::array<Player*, 2>& players, Side first_side,
                     std::uint64_t seed, bool adjudicate, const std::stop_token& stop);

}  // namespace damas::match
