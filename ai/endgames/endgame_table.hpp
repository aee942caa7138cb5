#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <stop_token>

#include "damas/endgames.hpp"
#include "evaluation/move_finder.hpp"
#include "platform/zeroed_memory.hpp"
#include "rules/bitboard.hpp"

namespace damas {

/// Up to four pieces, or three kings against two: a common ending whose win is too slow to be seen.
constexpr bool is_small_ending(Boards boards) {
  Bitboard rest = boards.own | boards.enemy;
  for (int i = 0; i < max_endgame_pieces; ++i) {
    rest &= rest - 1;
  }
  const auto several = [](Bitboard pieces) { return (pieces & (pieces - 1)) != 0; };
  return rest == 0 || (!several(rest) && boards.kings == (boards.own | boards.enemy) &&
                       several(boards.own) && several(boards.enemy));
}

EndgameValue value_of_score(int score);

/// The distance to the end of every small ending under one rule set, by retrograde analysis.
/// One thread builds it, stage by stage, while others read the stages that are done.
class EndgameTable {
 public:
  /// One piece against one, two against one, three kings against one, two against two, three
  /// against one, and three kings against two.
  static constexpr int stage_count = 6;

  explicit EndgameTable(Rules rules);

  /// Returns false, and leaves the table of no further use, if `stop` came first.
  bool build_next_stage(const std::stop_token& stop);

  /// Only the last stage has more.
  bool has_four_pieces() const { return stages_built_ >= stage_count - 1; }
  bool is_whole() const { return stages_built_ == stage_count; }

  /// The score of a small ending for `side`, who is to move; empty until its stage is built.
  std::optional<int> score(Boards boards, Side side) const;

 private:
  class Builder;

  /// One side's pieces as if that side were Light, and as its opponent sees them.
  struct PieceSet {
    Bitboard pieces;
    Bitboard kings;
    Bitboard turned_pieces;
    Bitboard turned_kings;
  };

  Rules rules_;
  /// Light's, then Dark's.
  std::array<MoveFinder, 2> finders_;
  ZeroedArray<PieceSet> piece_sets_;
  ZeroedArray<std::uint8_t> cells_;
  std::atomic<int> stages_built_ = 0;
};

}  // namespace damas
