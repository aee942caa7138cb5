#pragma once

#include "endgames/endgame_table.hpp"
#include "endgames/large_endgames.hpp"

namespace damas {

/// The tables that one search may use.
class KnownEndings {
 public:
  /// None.
  KnownEndings() = default;
  /// `large` may be null. A size of table that is ready only later waits for the next search.
  KnownEndings(const EndgameTable& small, const LargeEndgames* large)
      : small_(&small), large_(large), most_pieces_(large != nullptr ? large->most_pieces() : 0) {}

  /// A quick test that rules out most positions.
  bool may_know(Boards boards) const {
    return small_ != nullptr &&
           (is_small_ending(boards) ||
            (most_pieces_ > 0 && count_squares(boards.own | boards.enemy) <= most_pieces_));
  }

  /// For `side`, who is to move.
  std::optional<int> score(Boards boards, Side side) const {
    if (!may_know(boards)) {
      return std::nullopt;
    }
    return is_small_ending(boards) ? small_->score(boards, side) : large_->score(boards, side);
  }

 private:
  const EndgameTable* small_ = nullptr;
  const LargeEndgames* large_ = nullptr;
  int most_pieces_ = 0;
};

}  // namespace damas
