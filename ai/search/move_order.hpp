#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "evaluation/move_list.hpp"

namespace damas {

/// How often each move has lately been the best of its position, from 0 to `History::always`.
class History {
 public:
  static constexpr int always = 1 << 14;

  History() { rates_.fill(always / 2); }

  int rate(Side side, const Child& move) const { return rates_[index(side, move)]; }

  void record(Side side, const Child& move, bool was_best) {
    std::int16_t& rate = rates_[index(side, move)];
    rate = static_cast<std::int16_t>(rate + ((was_best ? always : 0) - rate) / 32);
  }

 private:
  static constexpr std::size_t moves_per_side = Square::count * Square::count;

  static std::size_t index(Side side, const Child& move) {
    return static_cast<std::size_t>(side) * moves_per_side + move.ends;
  }

  std::array<std::int16_t, 2 * moves_per_side> rates_;
};

/// Hands out the moves of a list, likeliest first: the table's move, captures by their size, then
/// steps by their history. Most nodes need only the first, so the rest are ranked on demand.
template <Side S>
class MoveOrder {
 public:
  MoveOrder(const MoveList& moves, int table_move, History& history)
      : moves_(moves),
        history_(history),
        table_move_(table_move < moves.size() ? table_move : -1) {}

  /// The place in the list of the move to try `nth`. Ask for 0, 1, 2 and so on, in turn.
  int pick(int nth) {
    const int index = likeliest_left(nth);
    picked_[static_cast<std::size_t>(nth)] = static_cast<std::uint8_t>(index);
    return index;
  }

  int picked(int nth) const { return picked_[static_cast<std::size_t>(nth)]; }

  /// Tells the history that the move tried `best_nth` beat all those before it.
  void record_best(int best_nth) {
    for (int nth = 0; nth <= best_nth; ++nth) {
      history_.record(S, moves_[picked(nth)], nth == best_nth);
    }
  }

 private:
  // A key is a move's rank above its place in the list, so that no two are equal.
  static constexpr int index_mask = 255;
  static constexpr int taken = -1;
  static_assert(max_moves <= index_mask);

  int likeliest_left(int nth) {
    const bool has_table_move = table_move_ >= 0;
    if (nth == 0 && has_table_move) {
      return table_move_;
    }
    if (nth == (has_table_move ? 1 : 0)) {
      rank_all();
    }
    const int best = *std::max_element(keys_.begin(), keys_.begin() + moves_.size());
    const int index = index_mask - (best & index_mask);
    keys_[static_cast<std::size_t>(index)] = taken;
    return index;
  }

  void rank_all() {
    for (int i = 0; i < moves_.size(); ++i) {
      keys_[static_cast<std::size_t>(i)] =
          i == table_move_ ? taken : rank(moves_[i]) * (index_mask + 1) + index_mask - i;
    }
  }

  int rank(const Child& move) const {
    const int rate = history_.rate(S, move);
    if (move.captures) {
      const int left = count_squares(move.boards.own);
      return rate + History::always * (2 + Position::max_pieces_per_side - left);
    }
    return rate + (can_capture<opponent(S)>(move.boards) ? 0 : History::always / 4);
  }

  const MoveList& moves_;
  History& history_;
  int table_move_;
  std::array<int, max_moves> keys_;
  std::array<std::uint8_t, max_moves> picked_;
};

}  // namespace damas
