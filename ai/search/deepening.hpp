#pragma once

#include <vector>

#include "search/tree_search.hpp"

namespace damas {

struct RootMove {
  Child child;
  /// Added to the move's score when moves are compared, and never reported.
  int bonus = 0;
  /// The last score that it was given as one of the best.
  int score = 0;
  /// Its own position, then those expected after it.
  std::vector<Position> line{};
};

/// One thread's iterative deepening: it searches the root's moves to one depth after another.
class Deepening {
 public:
  /// With `exact_only`, a move that is proved better is taken only once it has a score and a line.
  Deepening(const SearchSetting& setting, History& history, std::vector<RootMove> moves,
            bool keeps_time, bool exact_only);

  /// False if the budget ended first. What had been proved by then is kept.
  bool search_to(int depth);

  /// From now on this move wins a tie.
  void favour(const RootMove& move) { favourite_ = move.child.boards; }

  /// As many moves as the setting asks for, the best first. Never empty.
  const std::vector<RootMove>& best_moves() const { return best_; }
  /// The last depth completed.
  int depth() const { return depth_; }
  const SearchStatistics& statistics() const { return tree_.statistics(); }

 private:
  int bonus(const RootMove& move) const;
  int rank_of(const RootMove& move) const;
  bool fill_place(std::size_t place, int depth);
  int search_window(std::size_t place, int depth, int alpha, int beta);
  int challenge(const RootMove& move, std::size_t nth, int depth, int alpha);
  int ranked_score(const RootMove& move, int depth, int alpha, int beta);
  void adopt(std::size_t place, std::size_t index, int ranked, bool is_exact);

  TreeSearch tree_;
  bool aspiration_;
  bool reduces_;
  bool exact_only_;
  std::size_t lines_;
  /// In the order of the next search.
  std::vector<RootMove> moves_;
  std::vector<RootMove> best_;
  Boards favourite_{};
  int depth_ = 0;
};

}  // namespace damas
