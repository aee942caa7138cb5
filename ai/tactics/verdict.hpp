#pragma once

// Whether a move was good, and why not.

#include <cstdint>

#include "tactics/appraisal.hpp"
#include "tactics/tactic.hpp"

namespace damas::tactics {

/// A move that gives away this much, in hundredths of a man, is a mistake.
inline constexpr int mistake_loss = 70;

struct Reason {
  enum class Kind : std::uint8_t {
    unknown,        ///< The search likes the position less, and its line does not show why.
    allows,         ///< The opponent now has `tactic`.
    misses,         ///< The mover had `tactic`, in place of the move.
    allows_win,     ///< The opponent now wins the game in `moves`.
    misses_win,     ///< The mover could have won the game in `moves`.
    spoils_ending,  ///< By the tables, the ending was won and no longer is.
    loses_ending,   ///< By the tables, the ending was drawn and is now lost.
  };

  Kind kind = Kind::unknown;
  /// Whatever the kind, its line shows the reason on the board.
  Tactic tactic{};
  int moves = 0;

  /// Whether that line is played in place of the move, and not after it.
  bool replaces_move() const {
    return kind == Kind::misses || kind == Kind::misses_win || kind == Kind::spoils_ending;
  }
  /// Whether it says more than that the position got worse.
  bool is_specific() const {
    return kind == Kind::allows || kind == Kind::misses ? tactic.theme != Theme::pressure
                                                        : kind != Kind::unknown;
  }
};

struct Verdict {
  enum class Kind : std::uint8_t { sound, only_move, mistake, blunder };

  Kind kind = Kind::sound;
  int loss = 0;  ///< In hundredths of a man.
  /// For a mistake or a blunder: why, and the best play in its place.
  Reason reason{};
  Moves better{};

  bool is_mistake() const { return kind == Kind::mistake || kind == Kind::blunder; }
};

/// `before` and `after` appraise the positions on either side of `move`.
Verdict verdict_on(const Position& position, Rules rules, const Move& move, const Appraisal& before,
                   const Appraisal& after);

/// What the opponent can do after `move`, and could not after the best move.
std::optional<Reason> punishment_of(const Position& position, Rules rules, const Move& move,
                                    const Appraisal& before, const Appraisal& after);

}  // namespace damas::tactics
