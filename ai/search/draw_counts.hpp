#pragma once

#include <algorithm>
#include <limits>
#include <optional>

#include "evaluation/move_finder.hpp"
#include "rules/countdown.hpp"

namespace damas {

/// How near a position is to a draw by the number of moves: what `Game` keeps, in less room.
struct DrawCounts {
  static constexpr int no_countdown = std::numeric_limits<int>::max();

  /// Plies since a capture or a man's move.
  int quiet = 0;
  /// Plies left of an ending's count.
  int countdown = no_countdown;

  /// A game that has been played on past a limit is searched as if that were far off again. It
  /// keeps its latest positions, or every king move would look alike.
  static DrawCounts of(const Game& game) {
    const int limit = rule_set(game.rules()).draws.quiet_plies();
    const int left = plies_left(game.countdown());
    return {game.quiet_plies() < limit ? game.quiet_plies() : limit / 4,
            left > 0 ? left : no_countdown};
  }

  /// After `mover` has played `move` on `boards`.
  DrawCounts after(Boards boards, Side mover, const Child& move, Rules rules) const {
    return {move.reversible ? quiet + 1 : 0, rule_set(rules).draws.endings.empty()
                                                 ? no_countdown
                                                 : countdown_after(boards, mover, move, rules)};
  }

  bool have_run_out(const DrawRules& draws) const {
    return quiet >= draws.quiet_plies() || countdown <= 0;
  }

  /// The counts that are near enough to their ends to change a score. The others are left out, so
  /// that a position is known again after another order of moves.
  DrawCounts within_sight(const DrawRules& draws) const {
    constexpr int sight = 12;
    return {8 * quiet >= 5 * draws.quiet_plies() ? quiet : 0,
            countdown <= sight ? countdown : no_countdown};
  }

  friend bool operator==(DrawCounts, DrawCounts) = default;

 private:
  [[gnu::noinline]] int countdown_after(Boards boards, Side mover, const Child& move,
                                        Rules rules) const {
    const Boards& now = move.boards;
    if ((now.own & now.kings) == 0 || (now.enemy & now.kings) == 0) {
      return no_countdown;
    }
    const int afresh = plies_left(countdown_from(position_of(now, opponent(mover)), rules));
    const bool same_material = move.reversible || (!move.captures && now.kings == boards.kings);
    return same_material && countdown != no_countdown ? std::min(afresh, countdown - 1) : afresh;
  }

  static int plies_left(const std::optional<Countdown>& count) {
    return count ? count->plies_left : no_countdown;
  }
};

}  // namespace damas
