#include "checks.hpp"
#include "choices.hpp"
#include "generators.hpp"
#include "perft/leaf_counter.hpp"
#include "perft/perft.hpp"

namespace damas::props {
namespace {

std::uint64_t reference_leaves(const reference::Board& board, Rules rules, int depth) {
  const std::vector<reference::Move> moves = reference::legal_moves(board, to_string(rules));
  if (depth == 1) {
    return moves.size();
  }
  std::uint64_t leaves = 0;
  for (const reference::Move& move : moves) {
    leaves += reference_leaves(move.after, rules, depth - 1);
  }
  return leaves;
}

/// Two squares in three are taken, two pieces in three are kings, and a side stops at twelve.
rc::Gen<Position> crowded_with_kings() {
  const auto place = [](const std::vector<int>& contents, bool light_to_move) {
    Position position = Position().with_side_to_move(light_to_move ? Side::light : Side::dark);
    for (std::size_t i = 0; i < contents.size(); ++i) {
      if (const int content = contents[i]; content >= 3) {
        position =
            oracle::with_piece_if_room(position, all_squares[i * 13 % Square::count],
                                       {content % 2 == 0 ? Side::light : Side::dark, content >= 5});
      }
    }
    return position;
  };
  const auto content = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 9));
  return rc::gen::apply(place, rc::gen::container<std::vector<int>>(Square::count, content),
                        rc::gen::element(true, false));
}

std::vector<std::uint64_t> leaves_by_move(const Position& position, Rules rules, int depth,
                                          const perft::Settings& settings) {
  const perft::Result result = perft::count(position, rules, depth, settings).value();
  std::vector<std::uint64_t> leaves;
  for (const perft::MoveCount& one : result.by_move) {
    leaves.push_back(one.leaves);
  }
  return leaves;
}

RC_GTEST_PROP(PerftProps, EveryPathAgreesWithTheReference, ()) {
  const Position position =
      *rc::gen::oneOf(any_position(), position_with_captures(), crowded_with_kings());
  const Rules rules = *any_rules();
  const int depth = *rc::gen::element(1, 2);
  const std::uint64_t expected = reference_leaves(oracle::to_reference(position), rules, depth);
  for (const perft::Path path : perft::all_paths) {
    if (perft::is_supported(path)) {
      RC_LOG() << to_string(path) << '\n';
      RC_ASSERT(perft::make_counter(path, rules)
                    ->count(boards_of(position), position.side_to_move(), depth) == expected);
    }
  }
}

// The last ply has a shortcut for each rule set, which one position in many would show to be wrong.
RC_GTEST_PROP(PerftProps, TheFastestPathAgreesAmongRivalCapturesUnderEveryRuleSet, ()) {
  const Position position = *position_with_captures();
  const int depth = *rc::gen::element(1, 2, 3);
  for (const Rules rules : all_rules) {
    const auto leaves_on = [&](perft::Path path) {
      return perft::make_counter(path, rules)
          ->count(boards_of(position), position.side_to_move(), depth);
    };
    RC_LOG() << to_string(rules) << '\n';
    RC_ASSERT(leaves_on(perft::fastest_path()) == leaves_on(perft::Path::scalar));
  }
}

RC_GTEST_PROP(PerftProps, EveryPathAgreesOnBoardsCrowdedWithKings, ()) {
  const Position position = *crowded_with_kings();
  const Rules rules = *any_rules();
  // Deep enough for several batches to a ply.
  const MoveRules moves = rule_set(rules).moves;
  const int depth = moves.capture_is_compulsory && !moves.kings_fly ? 7 : 5;
  const auto expected = leaves_by_move(position, rules, depth, {.path = perft::Path::scalar});
  for (const perft::Path path : perft::all_paths) {
    if (path != perft::Path::scalar && perft::is_supported(path)) {
      RC_LOG() << to_string(path) << '\n';
      RC_ASSERT(leaves_by_move(position, rules, depth, {.path = path}) == expected);
    }
  }
}

RC_GTEST_PROP(PerftProps, ThreadsAndTheTableChangeNoCount, ()) {
  const Position position = *small_position(5);
  const Rules rules = *any_rules();
  const int threads = *rc::gen::element(1, 2, 5);
  const perft::Path path = *rc::gen::element(perft::Path::scalar, perft::fastest_path());
  const int depth = rule_set(rules).moves.kings_fly ? 6 : 7;
  RC_ASSERT(leaves_by_move(position, rules, depth, {path, threads, 1}) ==
            leaves_by_move(position, rules, depth, {}));
}

}  // namespace
}  // namespace damas::props
