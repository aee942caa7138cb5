#include <algorithm>
#include <cstdlib>
#include <set>

#include "checks.hpp"
#include "generators.hpp"
#include "rules/movegen.hpp"

namespace damas::props {
namespace {

int far_row(Side side) { return side == Side::light ? 8 : 1; }

bool may_head(Piece piece, Square from, Square to) {
  return piece.is_king || (to.row() > from.row()) == (piece.side == Side::light);
}

/// The enemy that `piece` would take by jumping from `from` to `to` on `board`, if it can.
std::optional<Square> victim_of_jump(const Position& board, Piece piece, Square from, Square to) {
  if (std::abs(to.row() - from.row()) != 2 || std::abs(to.column() - from.column()) != 2 ||
      !may_head(piece, from, to) || board.piece_at(to)) {
    return std::nullopt;
  }
  const Square between =
      *Square::at((from.row() + to.row()) / 2, (from.column() + to.column()) / 2);
  const std::optional<Piece> victim = board.piece_at(between);
  return victim && victim->side != piece.side ? std::optional(between) : std::nullopt;
}

/// The board with the moving piece, and its first `hops` victims, lifted off.
Position lifted(const Position& position, const Move& move, std::size_t hops) {
  Position board = position.with(move.from(), std::nullopt);
  for (const Square square : move.captured().first(hops)) {
    board = board.with(square, std::nullopt);
  }
  return board;
}

Moves captures_in(const Position& position) {
  Moves moves = legal_moves(position, Rules::damas);
  std::erase_if(moves, [](const Move& move) { return !move.is_capture(); });
  return moves;
}

RC_GTEST_PROP(Kernel, MovesAndNextPositionsEqualTheReferences, ()) {
  const Position position = *any_position();
  oracle::check_moves(position, Rules::damas);
  oracle::check_moves(position, Rules::english);
}

RC_GTEST_PROP(Kernel, TheBareGeneratorAgreesWithTheListOfMoves, ()) {
  const Position position = *any_position();
  const Rules rules = *any_rules();
  std::multiset<std::string> visited;
  const auto visit = [&](Boards next, NoTrail) {
    visited.insert(to_fen(position_of(next, opponent(position.side_to_move()))));
  };
  with_rule_set(rules, [&]<class RuleSet>(RuleSet /*rule_set*/) {
    if (position.side_to_move() == Side::light) {
      for_each_move<RuleSet, Side::light>(boards_of(position), visit);
    } else {
      for_each_move<RuleSet, Side::dark>(boards_of(position), visit);
    }
  });
  std::multiset<std::string> listed;
  for (const Move& move : legal_moves(position, rules)) {
    listed.insert(to_fen(after(position, move)));
  }
  RC_ASSERT(visited == listed);
}

RC_GTEST_PROP(Kernel, AnOutcomeFollowsFromTheHistory, ()) {
  std::vector<std::uint8_t> bytes = *any_bytes();
  bytes.resize(bytes.size() / 4);  // Each ply is compared with the slow reference.
  oracle::check_game(oracle::Choices(bytes));
}

RC_GTEST_PROP(Chains, EachHopIsALegalJump, ()) {
  const Position position = *any_position();
  for (const Move& move : captures_in(position)) {
    const Piece piece = *position.piece_at(move.from());
    RC_ASSERT(piece.side == position.side_to_move());
    RC_ASSERT(move.route().size() == move.captured().size() + 1);
    for (std::size_t hop = 0; hop < move.captured().size(); ++hop) {
      RC_ASSERT(victim_of_jump(lifted(position, move, hop), piece, move.route()[hop],
                               move.route()[hop + 1]) == move.captured()[hop]);
    }
  }
}

RC_GTEST_PROP(Chains, AChainCannotBeExtended, ()) {
  const Position position = *any_position();
  for (const Move& move : captures_in(position)) {
    const Position board = lifted(position, move, move.captured().size());
    RC_ASSERT(std::ranges::none_of(all_squares, [&](Square to) {
      return victim_of_jump(board, *position.piece_at(move.from()), move.to(), to).has_value();
    }));
  }
}

RC_GTEST_PROP(Chains, NoPieceIsJumpedTwice, ()) {
  for (const Move& move : captures_in(*any_position())) {
    const std::set<Square> distinct(move.captured().begin(), move.captured().end());
    RC_ASSERT(distinct.size() == move.captured().size());
  }
}

RC_GTEST_PROP(Chains, ExactlyTheJumpedPiecesGo, ()) {
  const Position position = *any_position();
  for (const Move& move : legal_moves(position, Rules::damas)) {
    const Position others = lifted(position, move, move.captured().size());
    RC_ASSERT(after(position, move).with(move.to(), std::nullopt) ==
              others.with_side_to_move(opponent(position.side_to_move())));
  }
}

RC_GTEST_PROP(Crowning, HappensExactlyOnTheFarRowAndAKingStaysAKing, ()) {
  const Position position = *any_position();
  for (const Move& move : legal_moves(position, Rules::damas)) {
    const Piece piece = *position.piece_at(move.from());
    const bool on_far_row = move.to().row() == far_row(piece.side);
    const Piece landed{piece.side, piece.is_king || on_far_row};
    RC_ASSERT(move.crowns() == (on_far_row && !piece.is_king));
    RC_ASSERT(after(position, move).piece_at(move.to()) == landed);
  }
}

RC_GTEST_PROP(Crowning, EndsTheMove, ()) {
  const Position position = *any_position();
  for (const Move& move : captures_in(position)) {
    const Piece piece = *position.piece_at(move.from());
    for (const Square square : move.route().first(move.captured().size())) {
      RC_ASSERT(piece.is_king || square.row() != far_row(piece.side));
    }
  }
}

RC_GTEST_PROP(RuleSets, DamasMovesAreTheEnglishOnesPlusTheDeclinedSteps, ()) {
  const Position position = *any_position();
  const Moves captures = captures_in(position);
  const Moves all = legal_moves(position, Rules::damas);
  RC_ASSERT(legal_moves(position, Rules::english) == (captures.empty() ? all : captures));
  std::size_t steps = 0;
  for (const Square from : all_squares) {
    const std::optional<Piece> piece = position.piece_at(from);
    if (piece && piece->side == position.side_to_move()) {
      steps += static_cast<std::size_t>(std::ranges::count_if(all_squares, [&](Square to) {
        return std::abs(to.row() - from.row()) == 1 && std::abs(to.column() - from.column()) == 1 &&
               may_head(*piece, from, to) && !position.piece_at(to);
      }));
    }
  }
  RC_ASSERT(all.size() == captures.size() + steps);
}

RC_GTEST_PROP(RuleSets, TurningTheBoardAndSwappingColoursChangesNothing, ()) {
  const Position position = *any_position();
  const Rules rules = *any_rules();
  const Moves mirrored = legal_moves(turned(position), rules);
  const Moves moves = legal_moves(position, rules);
  RC_ASSERT(moves.size() == mirrored.size());
  for (const Move& move : moves) {
    const auto twin = std::ranges::find_if(mirrored, [&](const Move& other) {
      return std::ranges::equal(move.route(), other.route(), {},
                                [](Square square) { return turned(square); });
    });
    RC_ASSERT_FALSE(twin == mirrored.end());
    RC_ASSERT(after(turned(position), *twin) == turned(after(position, move)));
  }
}

}  // namespace
}  // namespace damas::props
