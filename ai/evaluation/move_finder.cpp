#include "evaluation/move_finder.hpp"

#include <bit>

#include "evaluation/board_geometry.hpp"
#include "rules/movegen.hpp"

namespace damas {
namespace {

struct MoveEnds {
  Bitboard from = 0;
  Bitboard to = 0;

  constexpr MoveEnds hop(Bitboard start, Bitboard /*captured*/, Bitboard landing) const {
    return {from != 0 ? from : start, landing};
  }

  std::uint16_t number() const {
    return static_cast<std::uint16_t>(Square::count * std::countr_zero(from) +
                                      std::countr_zero(to));
  }
};

struct AddCapture {
  MoveList& moves;

  void operator()(Boards next, MoveEnds ends) const {
    moves.push_back({next, ends.number(), true, false});
  }
};

template <MoveRules R, Side S>
struct CompiledMoves {
  static bool can_capture(Boards boards) { return damas::can_capture<R, S>(boards); }

  static bool can_step(Boards boards) {
    const Bitboard reach =
        ahead_of<S>(boards.own) | ahead_of<opponent(S)>(boards.own & boards.kings);
    return (reach & empty_squares(boards)) != 0;
  }

  [[gnu::noinline]] static void add_captures(Boards boards, MoveList& moves) {
    for_each_capture<R, S>(boards, AddCapture{moves}, MoveEnds{});
  }

  [[gnu::flatten]] static void add_moves(Boards boards, MoveList& moves) {
    if (can_capture(boards)) {
      add_captures(boards, moves);
      if (R.capture_is_compulsory) {
        return;
      }
    }
    const auto add_step = [&](Boards next, MoveEnds ends) {
      moves.push_back({next, ends.number(), false, (boards.kings & ends.from) != 0});
    };
    for_each_step<R, S>(boards, add_step, MoveEnds{});
  }
};

}  // namespace

MoveFinder move_finder(Rules rules, Side side) {
  return with_move_rules(rules, side, []<MoveRules R, Side S>() {
    using Of = CompiledMoves<R, S>;
    return MoveFinder{Of::can_capture, Of::can_step, Of::add_moves, Of::add_captures};
  });
}

}  // namespace damas
