#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>

#include "damas/engine.hpp"
#include "evaluation/material.hpp"
#include "evaluation/score.hpp"
#include "search/transposition_table.hpp"

namespace damas {

inline constexpr int full_judgement = 100;

/// How a step of the strength control falls short. The default is not at all.
struct Handicap {
  /// It sees this many plies ahead, and then only captures.
  int depth = TranspositionTable::max_depth;
  /// The percentage of the evaluation that it heeds beyond counting pieces.
  int judgement = full_judgement;
  /// It misjudges each of its moves by up to this score. That is well under a man, so it never
  /// gives away a piece whose loss it can see.
  int blur = 0;
  /// It sees nothing, not even a capture, beyond this ply.
  int horizon = 1000;
  /// It needs the endgame tables even where it has to wait for them.
  bool waits_for_endgames = false;

  bool limits_depth() const { return depth < TranspositionTable::max_depth; }
};

/// Like a person, a weak step grows careless when it is a little ahead. That lets its opponent
/// back into the game, and is what keeps each step within reach of the one below.
constexpr Handicap handicap_at(int strength, Boards boards) {
  struct Step {
    Handicap usual;
    Handicap careless;
  };
  constexpr std::array<Step, full_strength> steps = {{
      {{1, 10, 40, 2}, {1, 10, 40, 2}},
      {{3, 10, 40}, {1, 10, 40, 2}},
      {{5, 50, 40}, {2, 10, 40}},
      {{8, 100, 16}, {3, 20, 40}},
      {{.judgement = 80, .blur = 14}, {9, 80, 20}},
      {},
  }};
  assert(strength >= 1 && strength <= full_strength);
  const Step& step = steps[static_cast<std::size_t>(strength - 1)];
  const int lead = piece_lead(boards);
  return lead == 1 || lead == 2 ? step.careless : step.usual;
}

/// Against a lone king no step errs, so that a player who has lost is not left to shuffle. With no
/// time limit a weak step still has to stop somewhere.
inline Handicap handicap_for(const SearchRequest& request, Boards boards) {
  const bool faces_a_lone_king =
      std::has_single_bit(boards.enemy) && (boards.enemy & boards.kings) != 0;
  if (request.strength < full_strength && faces_a_lone_king && piece_lead(boards) > 0) {
    return request.time ? Handicap{} : Handicap{.depth = 8, .waits_for_endgames = true};
  }
  return handicap_at(request.strength, boards);
}

/// The evaluation of a player who heeds only `judgement` percent of all but the count of pieces.
constexpr int dulled(int evaluation, Boards boards, int judgement) {
  const int lead = man_score * piece_lead(boards);
  return lead + (evaluation - lead) * judgement / full_judgement;
}

}  // namespace damas
