#include "search/tree_search.hpp"

#include <algorithm>

#include "evaluation/lead_bonus.hpp"
#include "evaluation/score.hpp"

namespace damas {
namespace {

/// From this count on, the forty-move rule may be within sight and so changes scores.
constexpr int quiet_plies_that_matter = 50;

/// How much less deeply to search the move tried `nth`, counting from 0.
int late_move_reduction(int depth, int nth, bool on_principal_line) {
  const int first_reduced = on_principal_line ? 3 : 1;
  if (depth < 2 || nth < first_reduced) {
    return 0;
  }
  const int reduction =
      1 + (!on_principal_line && nth >= 4 ? 1 : 0) + (depth >= 8 && nth >= 3 ? 1 : 0);
  return std::min(reduction, depth - 1);
}

Bound bound_of(int score, int alpha, int beta) {
  if (score >= beta) {
    return Bound::lower;
  }
  return score > alpha ? Bound::exact : Bound::upper;
}

}  // namespace

bool has_repetition(std::span<const Position> past) {
  return std::ranges::any_of(
      past, [past](const Position& position) { return std::ranges::count(past, position) > 1; });
}

TreeSearch::TreeSearch(const SearchSetting& setting, History& history, bool keeps_time)
    : evaluate_(setting.weights),
      setting_(setting),
      history_(history),
      keeps_time_(keeps_time),
      root_quiet_(static_cast<int>(setting.past.size()) - 1),
      repetition_looms_(has_repetition(setting.past)) {
  std::ranges::transform(setting.past, path_.begin(), boards_of);
  start_line(1);
}

int TreeSearch::score_move(const Child& move, int depth, int alpha, int beta) {
  const Node child = Node{path_[place_of(0)], 0, root_quiet_, 0}.after(move, depth);
  return -with_rule_set(setting_.rules, [&]<class RuleSet>(RuleSet /*rule_set*/) {
    return setting_.past.back().side_to_move() == Side::light
               ? search<RuleSet, Side::dark>(child, -beta, -alpha)
               : search<RuleSet, Side::light>(child, -beta, -alpha);
  });
}

/// Settles what the rules, the endgame table or the horizon can, and searches the rest.
template <class RuleSet, Side S>
int TreeSearch::search(const Node& node, int alpha, int beta) {
  start_line(node.ply);
  if (node.quiet >= 4 && is_draw_by_rule<S>(node)) {
    count_node();
    return draw_score;
  }
  bool is_solved = false;
  if (may_be_solved(node.boards)) {
    const std::optional<int> solved = endgame_score(node.boards, S, node.ply);
    if (solved && endgame_score_stands(node, *solved, alpha, beta)) {
      count_node();
      return *solved;
    }
    is_solved = solved.has_value();
  }
  if (node.depth <= 0 || node.ply >= max_ply) {
    const bool must_answer = node.depth == 0 && node.ply < max_ply &&
                             setting_.techniques.threat_extension &&
                             is_threatened<S>(node.boards) && !can_capture<S>(node.boards);
    if (!must_answer) {
      return quiesce<RuleSet, S>(node.boards, node.ply, alpha, beta);
    }
  }
  return search_inner<RuleSet, S>(node, alpha, beta, is_solved);
}

template <class RuleSet, Side S>
int TreeSearch::search_inner(const Node& node, int alpha, int beta, bool is_solved) {
  const std::uint64_t key = hash(node.boards, S, node.quiet, is_solved);
  setting_.table.prefetch(key);
  count_node();
  if (win_in(node.ply + 1) <= alpha) {
    return win_in(node.ply + 1);  // A quicker win is already in hand.
  }
  // The principal line is always searched in full, so that it can be shown to its end.
  const bool may_cut = beta - alpha == 1;
  const bool may_guess = may_cut && !is_solved && !is_decisive(beta);
  path_[place_of(node.ply)] = node.boards;

  TranspositionTable::Entry known = setting_.table.find(key);
  known.score = delayed(known.score, node.ply);
  ++statistics_.table_probes;
  statistics_.table_hits += known.bound != Bound::none ? 1 : 0;
  if (may_cut && known.depth >= node.depth && known.settles(alpha, beta) &&
      setting_.techniques.table_cutoffs) {
    return known.score;
  }
  if (may_guess && node.depth >= 3 && setting_.techniques.probcut) {
    if (const std::optional<int> guess = probcut<RuleSet, S>(node, beta)) {
      return *guess;
    }
  }

  const bool may_reduce = setting_.techniques.reductions && !is_solved;
  TranspositionTable::Entry found =
      search_moves<RuleSet, S>(node, alpha, beta, known.move, may_reduce);
  const int score = found.score;
  if (!stopped_) {
    found.score = delayed(score, -node.ply);
    setting_.table.store(key, found);
  }
  return score;
}

/// A score at or above `beta`, if a shallow search finds the position too good to need a full one.
template <class RuleSet, Side S>
std::optional<int> TreeSearch::probcut(const Node& node, int beta) {
  const int margin = 10 + 4 * node.depth;
  Node shallow = node;
  shallow.depth = node.depth * 2 / 5;
  const int score = search_inner<RuleSet, S>(shallow, beta + margin - 1, beta + margin, false);
  if (score < beta + margin) {
    return std::nullopt;
  }
  return is_decisive(score) ? score : score - margin;
}

template <class RuleSet, Side S>
TranspositionTable::Entry TreeSearch::search_moves(const Node& node, int alpha, int beta,
                                                   int table_move, bool may_reduce) {
  MoveList moves;
  moves.generate<RuleSet, S>(node.boards);
  MoveOrder<S> order(moves, table_move, history_);
  const bool is_free = moves.size() == 1 && setting_.techniques.forced_move_extension;
  const bool on_principal_line = beta - alpha > 1;
  int best_nth = -1;
  int best = loss_in(node.ply);

  for (int nth = 0; nth < moves.size() && best < beta && !stopped_; ++nth) {
    if (nth == 1) {
      prefetch(moves, opponent(S), node.depth - 1);
    }
    const int index = order.pick(nth);
    const Child& move = moves[index];
    const Node child = node.after(move, is_free ? node.depth : node.depth - 1);
    const int floor = std::max(alpha, best);
    const int reduction =
        may_reduce && !move.captures ? late_move_reduction(node.depth, nth, on_principal_line) : 0;
    const int score = nth == 0 ? -search<RuleSet, opponent(S)>(child, -beta, -floor)
                               : search_late_move<RuleSet, S>(child, reduction, floor, beta);
    best = std::max(best, score);
    if (score > floor) {
      best_nth = nth;
      if (on_principal_line) {
        extend_line(node.ply, index);
      }
    }
  }

  TranspositionTable::Entry found{best, node.depth, bound_of(best, alpha, beta)};
  if (best_nth < 0 || stopped_) {
    return found;
  }
  found.move = order.picked(best_nth);
  if (moves.size() > 1 && best >= beta) {
    statistics_.count_cutoff(best_nth);
  }
  if (moves.size() > 1 && setting_.techniques.history) {
    order.record_best(best_nth);
  }
  return found;
}

/// Where the first move has not ended a node, most of the others will be searched too.
inline void TreeSearch::prefetch(const MoveList& children, Side side, int depth) const {
  for (int i = 0; i < children.size(); ++i) {
    const std::uint64_t key = hash(children[i].boards, side, 0, false);
    if (depth > 1) {
      setting_.table.prefetch(key);
    } else {
      setting_.evaluations.prefetch(key);
    }
  }
}

/// Tries to show cheaply that a move of `S` is no better than `alpha`, and looks harder if it is.
template <class RuleSet, Side S>
int TreeSearch::search_late_move(const Node& child, int reduction, int alpha, int beta) {
  Node reduced = child;
  reduced.depth -= reduction;
  int score = -search<RuleSet, opponent(S)>(reduced, -alpha - 1, -alpha);
  if (score > alpha && reduction > 0) {
    score = -search<RuleSet, opponent(S)>(child, -alpha - 1, -alpha);
  }
  if (score > alpha && score < beta) {
    score = -search<RuleSet, opponent(S)>(child, -beta, -alpha);
  }
  return score;
}

/// Plays out the captures. A side that may decline them, and has a step to make in their place,
/// may stand on the evaluation.
template <class RuleSet, Side S>
int TreeSearch::quiesce(Boards boards, int ply, int alpha, int beta) {
  count_node();
  if (ply >= setting_.handicap.horizon) {
    return can_move<S>(boards) ? judge(boards, S) : loss_in(ply);
  }
  const bool captures = can_capture<S>(boards);
  int best = loss_in(ply);
  if (!(captures && RuleSet::capture_is_compulsory) && can_step<S>(boards)) {
    best = judge(boards, S);
  }
  if (!captures || best >= beta) {
    return best;
  }
  for_each_capture<S>(boards, [&](Boards next, NoTrail /*trail*/) {
    if (best < beta && !stopped_) {
      const std::optional<int> solved =
          may_be_solved(next) ? endgame_score(next, opponent(S), ply + 1) : std::nullopt;
      const int floor = std::max(alpha, best);
      const int reply =
          solved ? *solved : quiesce<RuleSet, opponent(S)>(next, ply + 1, -beta, -floor);
      best = std::max(best, -reply);
    }
  });
  return best;
}

inline int TreeSearch::judge(Boards boards, Side side) {
  const int judgement = setting_.handicap.judgement;
  const int evaluation = setting_.evaluations.score(hash(boards, side, 0, false), [&] {
    const int score = evaluate_(boards, side);
    return score + (setting_.techniques.lead_bonus ? lead_bonus(boards, score) : 0);
  });
  return judgement == full_judgement ? evaluation : dulled(evaluation, boards, judgement);
}

/// A position that the search itself has repeated is as good as drawn, since whoever chose that
/// would choose it again. One from the game's past has to stand for the third time.
template <Side S>
bool TreeSearch::is_draw_by_rule(const Node& node) const {
  if (node.quiet >= Game::quiet_plies_for_draw) {
    return can_move<S>(node.boards);
  }
  int earlier = 0;
  for (int back = 4; back <= node.quiet; back += 2) {
    if (path_[place_of(node.ply - back)] == node.boards && (back <= node.ply || ++earlier == 2)) {
      return true;
    }
  }
  return false;
}

std::optional<int> TreeSearch::endgame_score(Boards boards, Side side, int ply) const {
  const std::optional<int> score = setting_.endgames->score(boards, side);
  if (!score) {
    return std::nullopt;
  }
  // Where captures may be declined, three kings can need far more than forty moves to beat two.
  // Such a win is only a lead, which shrinks with its length so that the way there is still taken.
  if (is_decisive(*score) && plies_until_end(*score) > Game::quiet_plies_for_draw &&
      count_squares(boards.own | boards.enemy) > max_endgame_pieces) {
    const int lead = 4 * man_score - 2 * plies_until_end(*score);
    return *score > 0 ? lead : -lead;
  }
  return delayed(*score, ply);
}

/// The endgame table knows no draw rule. Where one may come first, the search goes on through the
/// king moves, with the table's score as the best that the winner can hope for.
bool TreeSearch::endgame_score_stands(const Node& node, int score, int alpha, int beta) const {
  if (!is_decisive(score) || node.quiet == 0 || node.depth <= 0 || node.ply >= max_ply) {
    return true;
  }
  const int plies_left = plies_until_end(score) - node.ply;
  const bool ends_in_time = node.quiet + plies_left <= Game::quiet_plies_for_draw;
  const bool past_matters = repetition_looms_ && node.quiet >= node.ply;
  return (ends_in_time && !past_matters) || (score > 0 ? score <= alpha : score >= beta);
}

inline std::uint64_t TreeSearch::hash(Boards boards, Side side, int quiet, bool is_solved) const {
  const int count = is_solved || quiet >= quiet_plies_that_matter ? quiet : 0;
  return hash_of(boards, static_cast<std::uint32_t>(setting_.table_context << 8 | count << 1 |
                                                    static_cast<int>(side)));
}

inline void TreeSearch::count_node() {
  if (++unreported_nodes_ == Budget::nodes_per_report) {
    report_in();
  }
}

void TreeSearch::report_in() {
  setting_.budget.add_nodes(static_cast<std::uint64_t>(unreported_nodes_));
  unreported_nodes_ = 0;
  if (keeps_time_) {
    setting_.budget.check();
  }
  stopped_ = setting_.budget.is_over();
}

void TreeSearch::extend_line(int ply, int move) {
  Line& line = lines_[static_cast<std::size_t>(ply)];
  const Line& rest = lines_[static_cast<std::size_t>(ply) + 1];
  line.moves[0] = static_cast<std::uint8_t>(move);
  std::copy_n(rest.moves.begin(), rest.size, line.moves.begin() + 1);
  line.size = rest.size + 1;
}

std::vector<Position> TreeSearch::line_after(const Child& move) const {
  std::vector<Position> line{
      position_of(move.boards, opponent(setting_.past.back().side_to_move()))};
  int quiet = move.reversible ? root_quiet_ + 1 : 0;
  MoveList moves;
  while (quiet < Game::quiet_plies_for_draw) {
    const Position position = line.back();
    moves.generate(position, setting_.rules);
    const std::size_t played = line.size() - 1;
    const bool searched = !stopped_ && played < lines_[1].size;
    if (!searched && std::ranges::count(line, position) > 1) {
      break;
    }
    const int index = searched ? lines_[1].moves[played] : known_best_move(position, moves, quiet);
    if (index < 0) {
      break;
    }
    quiet = moves[index].reversible ? quiet + 1 : 0;
    line.push_back(position_of(moves[index].boards, opponent(position.side_to_move())));
  }
  return line;
}

/// How play goes on where the search's own line ends: by the endgame table, by a forced move or
/// by the transposition table. Negative if none of them knows.
int TreeSearch::known_best_move(const Position& position, const MoveList& moves, int quiet) const {
  const Side side = position.side_to_move();
  const auto exact = [this](Boards boards, Side mover) {
    return may_be_solved(boards) ? setting_.endgames->score(boards, mover) : std::nullopt;
  };
  const std::optional<int> solved = exact(boards_of(position), side);
  if (solved && *solved != draw_score) {
    for (int i = 0; i < moves.size(); ++i) {
      if (exact(moves[i].boards, opponent(side)) == delayed(-*solved, -1)) {
        return i;
      }
    }
  }
  if (moves.size() == 1 && moves[0].captures) {
    return 0;
  }
  const int move = setting_.table.find(hash(boards_of(position), side, quiet, false)).move;
  return !solved && move != TranspositionTable::no_move && move < moves.size() ? move : -1;
}

}  // namespace damas
