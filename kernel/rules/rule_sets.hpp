#pragma once

#include "damas/rules.hpp"

namespace damas {

/// English draughts, also called American checkers.
struct EnglishRules {
  static constexpr Side first_to_move = Side::dark;
  static constexpr bool capture_is_compulsory = true;
  static constexpr bool draw_rule_ends_the_game = true;
};

/// The house rules: English draughts, except that a capture or a draw may be declined.
struct DamasRules {
  static constexpr Side first_to_move = Side::light;
  static constexpr bool capture_is_compulsory = false;
  static constexpr bool draw_rule_ends_the_game = false;
};

/// Calls `f(EnglishRules{})` or `f(DamasRules{})`: the one choice at the edge of a hot loop.
template <class F>
constexpr decltype(auto) with_rule_set(Rules rules, F&& f) {
  return rules == Rules::english ? f(EnglishRules{}) : f(DamasRules{});
}

constexpr bool capture_is_compulsory(Rules rules) {
  return with_rule_set(rules, [](auto rule_set) { return rule_set.capture_is_compulsory; });
}

}  // namespace damas
