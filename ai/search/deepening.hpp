#pragma once

#include <vector>

#include "search/tree_search.hpp"

namespace damas {

struct RootMove {
  Child child;
  /// Added to the move's score when moves are compared, and never reported.
  int bonus = 0;
};

/// One thread's iterative deepening: it searches the root's moves to one depth after another.
class Deepening {
 public:
  /// With `exact_only`, a move that is proved better is taken only once it has a score and a line.
  Deepening(const SearchSetting& setting, History& history, std::vector<RootMove> moves,
            bool keeps_time, bool exact_only);

  /// False if the budget ended first. What had been proved by then is kept.
  bool search_to(int depth);

  /// From now on the move to `position` wins a tie.
  void favour(const Position& position) { favourite_ = boards_of(position); }

  /// The best move's position, then those expected after it.
  const std::vector<Position>& line() const { return line_; }
  int score() const { return score_; }
  /// The last depth completed.
  int depth() const { return depth_; }
  const SearchStatistics& statistics() const { return tree_.statistics(); }

 private:
  int bonus(const RootMove& move) const;
  int search_window(int depth, int alpha, int beta);
  int ranked_score(const RootMove& move, int depth, int alpha, int beta);
  void adopt(std::size_t index, int ranked, bool is_exact);

  TreeSearch tree_;
  bool aspiration_;
  bool exact_only_;
  /// The best first.
  std::vector<RootMove> moves_;
  std::vector<Position> line_;
  Boards favourite_{};
  int score_ = 0;
  int depth_ = 0;
};

}  // namespace damas
