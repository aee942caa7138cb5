#include <algorithm>
#include <cmath>
#include <map>

#include "checks.hpp"
#include "damas/engine.hpp"
#include "damas/levels.hpp"
#include "generators.hpp"

namespace damas::props {
namespace {

Game game_with_a_move(const rc::Gen<Position>& positions) {
  const Rules rules = *any_rules();
  Game game(rules, *positions);
  RC_PRE(!game.legal_moves().empty());
  return game;
}

/// Medium's definition, with the replies taken from the reference.
Moves mediums_choices(const Game& game) {
  const auto merit = [&game](const Move& move) -> std::size_t {
    if (move.is_capture()) {
      return 1 + move.captured().size();
    }
    const auto replies = oracle::reference_moves(after(game.position(), move), game.rules());
    const auto is_a_step = [](const auto& reply) { return reply.captured.empty(); };
    return std::ranges::all_of(replies, is_a_step) ? 1 : 0;
  };
  Moves moves = game.legal_moves();
  const std::size_t best = merit(std::ranges::max(moves, {}, merit));
  std::erase_if(moves, [&](const Move& move) { return merit(move) < best; });
  return moves;
}

/// Draws 60 times for each move, and applies a chi-squared test that a fair choice fails less than
/// once in a billion times (Laurent and Massart's bound).
void assert_uniform_over(const Moves& moves, const std::function<Move()>& draw) {
  constexpr int expected = 60;
  std::vector<int> counts(moves.size());
  for (std::size_t left = expected * moves.size(); left > 0; --left) {
    const auto index = static_cast<std::size_t>(std::ranges::find(moves, draw()) - moves.begin());
    RC_ASSERT(index < moves.size());
    ++counts[index];
  }
  double chi_squared = 0;
  for (const int count : counts) {
    RC_ASSERT(count > 0);
    chi_squared += std::pow(count - expected, 2) / expected;
  }
  const double freedom = static_cast<double>(moves.size()) - 1;
  const double log_odds = std::log(1e9);
  RC_ASSERT(chi_squared < freedom + 2 * std::sqrt(freedom * log_odds) + 2 * log_odds);
}

RC_GTEST_PROP(Easy, PlaysEachLegalMoveEquallyOften, ()) {
  const Game game = game_with_a_move(any_position());
  Random random(*rc::gen::arbitrary<std::uint64_t>());
  assert_uniform_over(game.legal_moves(), [&] { return easy_move(game, random); });
}

RC_GTEST_PROP(Medium, TakesTheMostOrKeepsOutOfReachAndBreaksTiesEvenly, ()) {
  const Game game = game_with_a_move(any_position());
  Random random(*rc::gen::arbitrary<std::uint64_t>());
  assert_uniform_over(mediums_choices(game), [&] { return medium_move(game, random); });
}

RC_GTEST_PROP(Levels, ASeedRepeatsTheChoice, ()) {
  const Game game = game_with_a_move(any_position());
  Random first(*rc::gen::arbitrary<std::uint64_t>());
  Random second = first;
  RC_ASSERT(easy_move(game, first) == easy_move(game, second));
  RC_ASSERT(medium_move(game, first) == medium_move(game, second));
}

RC_GTEST_PROP(Hard, GivesALegalLineHoweverSoonItEnds, ()) {
  static Engine engine(1);
  Game game = game_with_a_move(any_position());
  const auto nodes = *rc::gen::inRange<std::uint64_t>(1, 500);
  engine.clear();
  const SearchResult result = engine.search(game, {.nodes = nodes});
  RC_ASSERT_FALSE(result.line.empty());
  for (const Move& move : result.line) {
    game.play(move);  // Throws if it is not legal.
  }
}

}  // namespace
}  // namespace damas::props
