#include "search/deepening.hpp"

#include <algorithm>
#include <cassert>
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
      reduces_(setting.techniques.reductions && setting.techniques.bold_reductions),
      exact_only_(exact_only),
      lines_(std::min(static_cast<std::size_t>(setting.lines), moves.size())),
      moves_(std::move(moves)) {
  assert(lines_ > 0);
  best_ = {moves_[0]};
  best_[0].line = {position_of(moves_[0].child.boards, opponent(setting.root().side_to_move()))};
}

bool Deepening::search_to(int depth) {
  for (std::size_t place = 0; place < lines_; ++place) {
    if (!fill_place(place, depth)) {
      return false;
    }
  }
  // Pruning can leave a later move with the higher score.
  const std::span best = std::span(moves_).first(lines_);
  std::ranges::stable_sort(best, std::greater(), [this](auto& move) { return rank_of(move); });
  best_.assign(best.begin(), best.end());
  depth_ = depth;
  return true;
}

/// Finds the best of the moves from `place` on, and puts it there.
bool Deepening::fill_place(std::size_t place, int depth) {
  constexpr int first_margin = 7;
  constexpr int widest_margin = 400;
  const bool narrow = aspiration_ && depth >= 5 && !is_decisive(moves_[place].score);
  const int guess = rank_of(moves_[place]);
  int alpha = narrow ? guess - first_margin : -infinite_score;
  int beta = narrow ? guess + first_margin : infinite_score;
  for (int margin = 3 * first_margin; !tree_.stopped(); margin *= 3) {
    const int best = search_window(place, depth, alpha, beta);
    const bool complete = !tree_.stopped() && best > alpha && best < beta;
    tree_.report_in();
    if (complete) {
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

int Deepening::rank_of(const RootMove& move) const { return with_bonus(move.score, bonus(move)); }

int Deepening::search_window(std::size_t place, int depth, int alpha, int beta) {
  int best = -infinite_score;
  for (std::size_t i = place; i < moves_.size() && best < beta; ++i) {
    const int floor = std::max(alpha, best);
    int ranked = i == place ? ranked_score(moves_[i], depth, floor, beta)
                            : challenge(moves_[i], i - place, depth, floor);
    if (tree_.stopped()) {
      break;
    }
    if (i > place && ranked > floor && ranked < beta) {
      const int exact = ranked_score(moves_[i], depth, floor, beta);
      if (tree_.stopped()) {
        adopt(place, i, ranked,
              false);  // It has no score yet, but is proved better than the others.
        break;
      }
      ranked = exact;
    }
    if (ranked > floor) {
      adopt(place, i, ranked, ranked < beta);
    }
    best = std::max(best, ranked);
  }
  return best;
}

/// Whether the move tried `nth` beats `alpha`, as a bound. A late step is first tried a ply short.
int Deepening::challenge(const RootMove& move, std::size_t nth, int depth, int alpha) {
  if (reduces_ && depth >= 5 && nth >= 2 && !move.child.captures && !is_decisive(alpha)) {
    const int ranked = ranked_score(move, depth - 1, alpha, alpha + 1);
    if (ranked <= alpha || tree_.stopped()) {
      return ranked;
    }
  }
  return ranked_score(move, depth, alpha, alpha + 1);
}

int Deepening::ranked_score(const RootMove& move, int depth, int alpha, int beta) {
  const int score = tree_.score_move(move.child, depth - 1, with_bonus(alpha, -bonus(move)),
                                     with_bonus(beta, -bonus(move)));
  return with_bonus(score, bonus(move));
}

void Deepening::adopt(std::size_t place, std::size_t index, int ranked, bool is_exact) {
  const std::span passed = std::span(moves_).subspan(place, index - place + 1);
  std::rotate(passed.begin(), passed.end() - 1, passed.end());
  RootMove& move = moves_[place];
  // Several lines are compared with each other, so they change only with a whole depth.
  const bool stands_alone = lines_ == 1;
  if (is_exact || (stands_alone && !exact_only_ && move.child.boards != best_[0].child.boards)) {
    move.line = tree_.line_after(move.child);
    move.score = with_bonus(ranked, -bonus(move));
    if (stands_alone) {
      best_[0] = move;
    }
  }
}

}  // namespace damas
