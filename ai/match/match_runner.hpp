#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <stop_token>

#include "match/referee.hpp"

namespace damas::match {

struct MatchPlan {
  Rules rules = Rules::damas;
  int pairs = 0;
  /// Pairs played at once, each on a thread of its own with players of its own.
  int parallel = 1;
  /// Picks the openings, and the players' own seeds.
  std::uint64_t seed = 0;
  /// Ends each game once its result is beyond doubt.
  bool adjudicate = false;
  /// Opens with the three-move ballots, which needs `ballot_rules`.
  bool ballots = false;
  std::array<PlayerMaker, 2> players{};
};

/// One opening, played with each colour.
using GamePair = std::array<PlayedGame, 2>;

/// Plays the match and gives each pair to `record`, one call at a time, with its number from 0.
/// Pairs that `stop` cuts short are dropped. An exception stops the match and is passed on.
void run_match(const MatchPlan& plan, std::stop_source stop,
               const std::function<void(int, const GamePair&)>& record);

}  // namespace damas::match
