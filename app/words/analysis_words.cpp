#include "words/analysis_words.hpp"

#include <cstdlib>

#include "damas/notation.hpp"
#include "words/coach_words.hpp"

namespace damas::play {
namespace {

std::string forced_win(Side to_move, bool mover_wins, int plies) {
  const int moves = (plies + 1) / 2;
  return (to_move == Side::light) == mover_wins
             ? trn("Light wins in {count} move.", "Light wins in {count} moves.", moves)
             : trn("Dark wins in {count} move.", "Dark wins in {count} moves.", moves);
}

int score_for_light(const Position& position, const SearchResult& search) {
  return position.side_to_move() == Side::light ? search.score : -search.score;
}

}  // namespace

std::string verdict_in_words(const Analysis& analysis) {
  const Side to_move = analysis.position.side_to_move();
  if (const std::optional<EndgameValue> exact = analysis.exact) {
    const bool wins = exact->result == EndgameValue::Result::win;
    return paragraph({exact->result == EndgameValue::Result::draw
                          ? tr("It is a draw with best play.")
                          : forced_win(to_move, wins, exact->plies),
                      tr("The endgame tables make this exact, draw rules aside.")});
  }
  if (!analysis.search) {
    return tr("Analysing…");
  }
  if (const std::optional<int> plies = analysis.search->plies_to_end) {
    return forced_win(to_move, *plies > 0, std::abs(*plies));
  }
  return standing_in_words(score_for_light(analysis.position, *analysis.search));
}

std::string line_in_words(const Analysis& analysis, Wording wording) {
  constexpr std::size_t most_in_words = 8;
  std::vector<std::string> moves;
  Side side = analysis.position.side_to_move();
  for (const Move& move : analysis.search ? analysis.search->line : Moves()) {
    const Blanks ends = {{"from", place(move.from(), wording)}, {"to", place(move.to(), wording)}};
    if (wording.notation) {
      moves.push_back(to_string(move, wording.rules));
    } else if (moves.size() < most_in_words) {
      moves.push_back(side == Side::light ? tr("Light: {from} to {to}.", ends)
                                          : tr("Dark: {from} to {to}.", ends));
    }
    side = opponent(side);
  }
  return joined(wording.notation ? ", " : "\n", moves);
}

std::string score_in_words(const Analysis& analysis) {
  if (!analysis.search || analysis.search->plies_to_end || analysis.exact) {
    return "";
  }
  const int score = score_for_light(analysis.position, *analysis.search);
  const std::string sign = score < 0 ? "−" : "+";
  // TRANSLATORS: {whole} and {hundredths} are the two parts of a decimal number of men.
  return tr("Score for Light: {whole}.{hundredths}, at depth {depth}.",
            {{"whole", sign + std::to_string(std::abs(score) / 100)},
             {"hundredths", std::to_string(100 + std::abs(score) % 100).substr(1)},
             {"depth", analysis.search->depth}});
}

}  // namespace damas::play
