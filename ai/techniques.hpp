#pragma once

namespace damas {

/// The search's ideas that can change its result at a given depth. Each has a switch, so that a
/// match can weigh it and a test can do without it.
struct Techniques {
  /// Trusts a score from the table in place of a search.
  bool table_cutoffs = true;
  /// Starts each depth with a narrow window round the last score.
  bool aspiration = true;
  /// Orders steps by how often they were best.
  bool history = true;
  /// Searches late moves less deeply.
  bool reductions = true;
  /// Trusts a shallow search that clears beta by a margin.
  bool probcut = true;
  /// A forced move costs no depth.
  bool forced_move_extension = true;
  /// At the horizon, a side with a piece under attack has to find a move.
  bool threat_extension = true;
  bool endgame_tables = true;
  /// Of moves that all draw, prefers the one that is best on the board.
  bool draw_tiebreak = true;

  /// With these the score is that of plain minimax to the same depth.
  static constexpr Techniques none() {
    return {false, false, false, false, false, false, false, false, false};
  }
};

}  // namespace damas
