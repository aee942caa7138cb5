#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "endgames/endgame_table.hpp"
#include "evaluation/evaluation.hpp"
#include "evaluation/evaluation_cache.hpp"
#include "search/budget.hpp"
#include "search/move_order.hpp"
#include "search/strength.hpp"
#include "search/techniques.hpp"
#include "search/transposition_table.hpp"

namespace damas {

/// Counts that explain a search's speed.
struct SearchStatistics {
  std::uint64_t table_probes = 0;
  std::uint64_t table_hits = 0;
  std::uint64_t cutoffs = 0;
  std::uint64_t first_move_cutoffs = 0;

  void operator+=(const SearchStatistics& more) {
    table_probes += more.table_probes;
    table_hits += more.table_hits;
    cutoffs += more.cutoffs;
    first_move_cutoffs += more.first_move_cutoffs;
  }

  void count_cutoff(int nth_move) {
    ++cutoffs;
    first_move_cutoffs += nth_move == 0 ? 1 : 0;
  }
};

/// What all the threads of one search work from.
struct SearchSetting {
  Rules rules;
  /// The positions that count towards a draw, with the one to search last.
  std::span<const Position> past;
  const network::Weights& weights;
  Techniques techniques;
  Handicap handicap;
  /// Keeps apart, in the table, searches whose scores must not mix.
  int table_context;
  TranspositionTable& table;
  EvaluationCache& evaluations;
  /// May be null.
  const EndgameTable* endgames;
  Budget& budget;
};

/// One thread's principal variation search of the moves of one position.
class TreeSearch {
 public:
  static constexpr int max_ply = 100;

  /// The thread that `keeps_time` is the one that ends the budget.
  TreeSearch(const SearchSetting& setting, History& history, bool keeps_time);

  /// The score of `move`, for its mover, searched `depth` plies further. Outside the window it is
  /// only a bound, and once `stopped()` it means nothing.
  int score_move(const Child& move, int depth, int alpha, int beta);

  /// The positions expected after the move last scored, that move's own first.
  std::vector<Position> line_after(const Child& move) const;

  /// Counts the latest nodes into the budget, and sees whether it is over.
  void report_in();
  bool stopped() const { return stopped_; }
  const SearchStatistics& statistics() const { return statistics_; }

 private:
  struct Node {
    Boards boards;
    int ply;
    /// Plies since a capture or a man's move.
    int quiet;
    int depth;

    Node after(const Child& move, int depth_left) const {
      return {move.boards, ply + 1, move.reversible ? quiet + 1 : 0, depth_left};
    }
  };

  /// Moves by their places in the generator's order.
  struct Line {
    std::array<std::uint8_t, max_ply> moves;
    std::size_t size;
  };

  template <class RuleSet, Side S>
  int search(const Node& node, int alpha, int beta);
  template <class RuleSet, Side S>
  int search_inner(const Node& node, int alpha, int beta, bool is_solved);
  template <class RuleSet, Side S>
  std::optional<int> probcut(const Node& node, int beta);
  template <class RuleSet, Side S>
  TranspositionTable::Entry search_moves(const Node& node, int alpha, int beta, int table_move,
                                         bool may_reduce);
  template <class RuleSet, Side S>
  int search_late_move(const Node& child, int reduction, int alpha, int beta);
  template <class RuleSet, Side S>
  int quiesce(Boards boards, int ply, int alpha, int beta);
  int judge(Boards boards, Side side);
  void prefetch(const MoveList& children, Side side, int depth) const;

  template <Side S>
  bool is_draw_by_rule(const Node& node) const;
  bool may_be_solved(Boards boards) const {
    return setting_.endgames != nullptr && is_small_ending(boards);
  }
  /// Only for a position that `may_be_solved`.
  std::optional<int> endgame_score(Boards boards, Side side, int ply) const;
  bool endgame_score_stands(const Node& node, int score, int alpha, int beta) const;
  std::uint64_t hash(Boards boards, Side side, int quiet, bool is_solved) const;
  int known_best_move(const Position& position, const MoveList& moves, int quiet) const;

  void count_node();
  void start_line(int ply) { lines_[static_cast<std::size_t>(ply)].size = 0; }
  void extend_line(int ply, int move);
  /// Where in `path_` a ply stands. The past has negative plies.
  std::size_t place_of(int ply) const {
    const int place = root_quiet_ + ply;
    return static_cast<std::size_t>(place);
  }

  Evaluator evaluate_;
  SearchSetting setting_;
  History& history_;
  bool keeps_time_;
  bool stopped_ = false;
  int unreported_nodes_ = 0;
  int root_quiet_;
  /// Whether some position of the past would be a draw if it came once more.
  bool repetition_looms_ = false;
  SearchStatistics statistics_;
  /// The past, then the positions from the root to the present node.
  std::array<Boards, Game::quiet_plies_for_draw + max_ply + 1> path_;
  std::array<Line, max_ply + 2> lines_;
};

/// Whether any position stands twice in `past`.
bool has_repetition(std::span<const Position> past);

}  // namespace damas
