#pragma once

// A `Square` lies on a board with a1 in play, and has its English number. This is the one mapping
// from there to the board and the numbers that a rule set's players see.

#include <optional>

#include "damas/square.hpp"
#include "rules/rule_book.hpp"

namespace damas {

/// As drawn and spoken: row 1 is Light's home row, and column 1 is on Light's left.
struct Place {
  int row = 1;
  int column = 1;

  friend constexpr bool operator==(Place, Place) = default;
};

/// Turns a column of our board into the rule set's, and back.
constexpr int mirrored_column(int column, Rules rules) {
  return rule_set(rules).board.corner == Corner::h1 ? 9 - column : column;
}

constexpr Place place_of(Square square, Rules rules) {
  return {square.row(), mirrored_column(square.column(), rules)};
}

/// Empty for a square that is not in play, or off the board.
constexpr std::optional<Square> square_at(Place place, Rules rules) {
  return Square::at(place.row, mirrored_column(place.column, rules));
}

/// Turns an English number into the rule set's, and back.
constexpr int renumbered(int number, Rules rules) {
  const RuleSet& row = rule_set(rules);
  const int from_zero = row.board.corner == Corner::h1 ? (number - 1) ^ 3 : number - 1;
  return row.notation.numbering == Numbering::from_light_side ? Square::count - from_zero
                                                              : from_zero + 1;
}

/// The rule set's own number, or the English one where it writes algebraic squares. Hub uses these.
constexpr int number_of(Square square, Rules rules) { return renumbered(square.number(), rules); }

/// Empty if no square has that number.
constexpr std::optional<Square> square_numbered(int number, Rules rules) {
  return Square::numbered(number) ? Square::numbered(renumbered(number, rules)) : std::nullopt;
}

}  // namespace damas
