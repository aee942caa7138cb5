// The scalar path: plain recursion on the generator that the game itself uses.

#include "perft/leaf_counter.hpp"

namespace damas::perft {
namespace {

/// The bits in two sets together. The first x86-64 processors have no instruction for it, and
/// `std::popcount` would call a library function for each set.
constexpr unsigned count_both(Bitboard a, Bitboard b) {
  std::uint64_t bits = std::uint64_t{a} << 32 | b;
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  bits = (bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F;
  return static_cast<unsigned>(bits * 0x0101010101010101 >> 56);
}

struct MoveTally {
  unsigned moves = 0;

  void operator()(Boards /*next*/, NoTrail /*trail*/) { ++moves; }
};

// These two stay out of line, which keeps `count_moves` small enough to go inline.

template <MoveRules R, Side S>
[[gnu::noinline]] unsigned count_chains(Boards boards) {
  MoveTally tally;
  for_each_capture<R, S>(boards, tally);
  return tally.moves;
}

template <MoveRules R, Side S>
[[gnu::noinline]] unsigned count_with_flying_kings(Boards boards) {
  MoveTally tally;
  for_each_move<R, S>(boards, tally);
  return tally.moves;
}

template <MoveRules R, Side S>
[[gnu::always_inline]] inline unsigned count_moves(Boards boards) {
  using enum Direction;
  if constexpr (R.kings_fly) {
    if (flying_kings<R>(boards) != 0) {
      return count_with_flying_kings<R, S>(boards);
    }
  }
  unsigned moves = 0;
  if (can_jump<R, S>(boards, boards.own)) {
    moves = count_chains<R, S>(boards);
    if (R.capture_is_compulsory) {
      return moves;
    }
  }
  if (S == Side::light || (boards.own & boards.kings) != 0) {
    moves += count_both(steppers<S, up_left>(boards), steppers<S, up_right>(boards));
  }
  if (S == Side::dark || (boards.own & boards.kings) != 0) {
    moves += count_both(steppers<S, down_left>(boards), steppers<S, down_right>(boards));
  }
  return moves;
}

template <MoveRules R, Side S>
std::uint64_t count_recursively(Boards boards, int depth) {
  if (depth == 1) {
    return count_moves<R, S>(boards);
  }
  std::uint64_t leaves = 0;
  if (depth == 2) {
    for_each_move<R, S>(boards,
                        [&](Boards next, NoTrail) { leaves += count_moves<R, opponent(S)>(next); });
  } else {
    for_each_move<R, S>(boards, [&](Boards next, NoTrail) {
      leaves += count_recursively<R, opponent(S)>(next, depth - 1);
    });
  }
  return leaves;
}

template <MoveRules R>
class ScalarCounter final : public LeafCounter {
 public:
  std::uint64_t count(Boards boards, Side to_move, int depth) override {
    assert(depth >= 1 && depth <= max_depth);
    return to_move == Side::light ? count_recursively<R, Side::light>(boards, depth)
                                  : count_recursively<R, Side::dark>(boards, depth);
  }
};

}  // namespace

std::unique_ptr<LeafCounter> make_scalar_counter(Rules rules) {
  return with_move_rules(rules, []<MoveRules R>() -> std::unique_ptr<LeafCounter> {
    return std::make_unique<ScalarCounter<R>>();
  });
}

}  // namespace damas::perft
