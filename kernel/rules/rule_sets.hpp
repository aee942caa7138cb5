#pragma once

// The two-way switch of release 1.0, for callers that have not yet moved to the rule book.

#include "rules/movegen.hpp"

namespace damas {

struct EnglishRules {
  static constexpr MoveRules moves = rule_book::english.moves;
  static constexpr bool capture_is_compulsory = true;
  static constexpr bool draw_rule_ends_the_game = true;
};

struct DamasRules {
  static constexpr MoveRules moves = rule_book::house.moves;
  static constexpr bool capture_is_compulsory = false;
  static constexpr bool draw_rule_ends_the_game = false;
};

constexpr bool capture_is_compulsory(Rules rules) {
  return rule_set(rules).moves.capture_is_compulsory;
}

template <class F>
constexpr decltype(auto) with_rule_set(Rules rules, F&& f) {
  return capture_is_compulsory(rules) ? f(EnglishRules{}) : f(DamasRules{});
}

template <Side S, Direction D>
constexpr Bitboard jumpers(Boards boards, Bitboard pieces) {
  return jumpers<EnglishRules::moves, S, D>(boards, pieces);
}

template <Side S>
[[gnu::always_inline]] constexpr Bitboard capturers(Boards boards, Bitboard pieces) {
  return jumpers<S, Direction::up_left>(boards, pieces) |
         jumpers<S, Direction::up_right>(boards, pieces) |
         jumpers<S, Direction::down_left>(boards, pieces) |
         jumpers<S, Direction::down_right>(boards, pieces);
}

template <Side S>
[[gnu::always_inline]] constexpr bool can_capture(Boards boards) {
  return can_capture<EnglishRules::moves, S>(boards);
}

template <Side S, class Visit>
constexpr void for_each_capture(Boards boards, Visit&& visit) {
  for_each_capture<EnglishRules::moves, S>(boards, visit);
}

template <Side S, class Visit>
constexpr void for_each_step(Boards boards, Visit&& visit) {
  for_each_step<EnglishRules::moves, S>(boards, visit);
}

template <class Old, Side S, class Visit, class Trail = NoTrail>
constexpr void for_each_move(Boards boards, Visit&& visit, const Trail& trail = {}) {
  for_each_move<Old::moves, S>(boards, visit, trail);
}

template <Side S, Direction D>
constexpr Bitboard heading(Boards boards, Bitboard pieces) {
  return is_forward(S, D) ? pieces : pieces & boards.kings;
}

inline constexpr int max_moves = max_moves_with_short_kings;

}  // namespace damas
