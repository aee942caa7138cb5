#include <algorithm>

#include "evaluation/evaluation.hpp"
#include "evaluation/score.hpp"
#include "generators.hpp"
#include "search/searcher.hpp"

namespace damas::props {
namespace {

/// Negamax with no window, no table and no order, on the public interface.
class Minimax {
 public:
  explicit Minimax(Game game) : game_(std::move(game)), root_(game_.moves().size()) {}

  int score(int depth) {
    if (ply() > 0 && is_drawn()) {
      return draw_score;
    }
    if (depth == 0) {
      return settled(game_.position(), ply());
    }
    int best = loss_in(ply());
    for (const Move& move : game_.legal_moves()) {
      best = std::max(best, score_of(move, depth));
    }
    return best;
  }

  int score_of(const Move& move, int depth) {
    game_.play(move);
    const int value = -score(depth - 1);
    game_.undo();
    return value;
  }

 private:
  int ply() const { return static_cast<int>(game_.moves().size() - root_); }

  /// What can be repeated once within the search can be repeated again.
  bool is_drawn() const {
    return game_.draw_by_rule() ||
           std::ranges::count(game_.positions().subspan(root_), game_.position()) > 1;
  }

  /// Plays out the captures. A side that may make a step can stand on the evaluation.
  int settled(const Position& position, int at_ply) const {
    int best = loss_in(at_ply);
    for (const Move& move : legal_moves(position, game_.rules())) {
      if (!move.is_capture()) {  // Steps are listed last.
        return std::max(best, evaluation(position));
      }
      best = std::max(best, -settled(after(position, move), at_ply + 1));
    }
    return best;
  }

  /// From nothing, so that the search's running sums are checked too.
  int evaluation(const Position& position) const {
    Evaluator evaluate(rule_set(game_.rules()).moves, network::weights_for(game_.rules()));
    return evaluate(boards_of(position), position.side_to_move());
  }

  Game game_;
  std::size_t root_;
};

RC_GTEST_PROP(Search, WithPruningOffAgreesWithMinimax, ()) {
  static Searcher searcher(1, Techniques::none());
  // Deeper with fewer pieces, since minimax visits everything.
  const int depth = *rc::gen::element(1, 2, 3, 4, 5);
  const Rules rules = *any_rules();
  Game game(rules, *small_position(13 - 2 * depth));
  for (int plies = *rc::gen::inRange(0, 9); plies > 0 && !game.legal_moves().empty(); --plies) {
    game.play(*rc::gen::elementOf(game.legal_moves()));
  }
  RC_PRE(!game.legal_moves().empty());
  searcher.clear();
  const SearchResult result = searcher.search(game, {.depth = depth, .analysis = true});
  Minimax minimax(game);
  RC_ASSERT(result.score == minimax.score(depth));
  RC_ASSERT(result.score == minimax.score_of(result.line.front(), depth));
}

}  // namespace
}  // namespace damas::props
