#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "damas/rules.hpp"

namespace damas {

/// The endgame tables hold every position with at most this many pieces on the board.
inline constexpr int max_endgame_pieces = 4;

/// What best play by both sides gives the side to move, with no draw rule.
struct EndgameValue {
  enum class Result : std::uint8_t { loss, draw, win };

  Result result = Result::draw;
  /// Until the loser is to move and cannot. Zero in a draw.
  int plies = 0;

  friend bool operator==(EndgameValue, EndgameValue) = default;
};

/// `win 23`, `loss 14` or `draw`.
std::string to_string(EndgameValue value);

/// The exact value of `position`; empty if it has too many pieces or `stop` ends the wait.
///
/// Any thread may call this. The first call for a rule set waits, for about a second at most, while
/// its tables are built in memory. All callers and engines in the process share them.
std::optional<EndgameValue> probe_endgame(const Position& position, Rules rules,
                                          const std::stop_token& stop = {});

}  // namespace damas
