#pragma once

#include "evaluation/board_geometry.hpp"
#include "evaluation/score.hpp"
#include "rules/rule_book.hpp"

namespace damas {

/// What a king is worth, where a man is `man_score`.
constexpr int king_score(const MoveRules& rules) { return rules.kings_fly ? 250 : 130; }
constexpr int king_score(Rules rules) { return king_score(rule_set(rules).moves); }

/// How many more pieces the side to move has, kings and men alike.
constexpr int piece_lead(Boards boards) {
  return count_squares(boards.own) - count_squares(boards.enemy);
}

/// The worth of the pieces of the side to move, less that of its opponent's.
constexpr int material(Boards boards, const MoveRules& rules) {
  const int king_lead = piece_lead({boards.own & boards.kings, boards.enemy & boards.kings, 0});
  return man_score * piece_lead(boards) + (king_score(rules) - man_score) * king_lead;
}

}  // namespace damas
