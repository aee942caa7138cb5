#include "search/deepening.hpp"

#include <algorithm>
#include <utility>

#include "evaluation/score.hpp"

namespace damas {
namespace {

/// A bonus never changes which win is the quicker.
int with_bonus(int score, int bonus) { return is_decisive(score) ? score : score + bonus; }

}  // namespace

Deepening::Deepening(const SearchSetting& setting, History& history, std::vector<RootMove> moves,
                     bool keeps_time, bool exact_only)
    : tree_(setting, history, keeps_time),
      aspiration_(setting.techniques.aspiration),
      exact_only_(exact_only),
      moves_(std::move(moves)),
      line_{position_of(moves_[0].child.boards, opponent(setting.past.back().side_to_move()))} {}

bool Deepening::search_to(int depth) {
  constexpr int first_margin = 12;
  constexpr int widest_margin = 400;
  const bool narrow = aspiration_ && depth >= 5 && !is_decisive(score_);
  const int guess = score_ + bonus(moves_[0]);
  int alpha = narrow ? guess - first_margin : -infinite_score;
  int beta = narrow ? guess + first_margin : infinite_score;
  for (int margin = 3 * first_margin; !tree_.stopped(); margin *= 3) {
    const int best = search_window(depth, alpha, beta);
    const bool complete = !tree_.stopped() && best > alpha && best < beta;
    tree_.report_in();
    if (complete) {
      depth_ = depth;
      return true;
    }
    const bool give_up = margin > widest_margin || is_decisive(best);
    if (best <= alpha) {
      alpha = give_up ? -infinite_score : best - margin;
    } else {
      beta = give_up ? infinite_score : best + margin;
    }
  }
  return false;
}

int Deepening::bonus(const RootMove& move) const {
  return move.bonus + (move.child.boards == favourite_ ? 1 : 0);
}

int Deepening::search_window(int depth, int alpha, int beta) {
  int best = -infinite_score;
  for (std::size_t i = 0; i < moves_.size() && best < beta; ++i) {
    const int floor = std::max(alpha, best);
    int ranked = ranked_score(moves_[i], depth, floor, i == 0 ? beta : floor + 1);
    if (tree_.stopped()) {
      break;
    }
    if (i > 0 && ranked > floor && ranked < beta) {
      const int exact = ranked_score(moves_[i], depth, floor, beta);
      if (tree_.stopped()) {
        adopt(i, ranked, false);  // It has no score yet, but is proved better than the others.
        break;
      }
      ranked = exact;
    }
    if (ranked > floor) {
      adopt(i, ranked, ranked < beta);
    }
    best = std::max(best, ranked);
  }
  return best;
}

int Deepening::ranked_score(const RootMove& move, int depth, int alpha, int beta) {
  const int score = tree_.score_move(move.child, depth - 1, with_bonus(alpha, -bonus(move)),
                                     with_bonus(beta, -bonus(move)));
  return with_bonus(score, bonus(move));
}

void Deepening::adopt(std::size_t index, int ranked, bool is_exact) {
  const auto move = moves_.begin() + static_cast<std::ptrdiff_t>(index);
  std::rotate(moves_.begin(), move, move + 1);
  const RootMove& best = moves_.front();
  if (is_exact || (!exact_only_ && best.child.boards != boards_of(line_.front()))) {
    line_ = tree_.line_after(best.child);
    score_ = with_bonus(ranked, -bonus(best));
  }
}

}  // namespace damas
