#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace damas {

/// One of the 32 dark squares, numbered 1 to 32 from Dark's home row as Light sees the board. This
/// is the English board under every rule set: one with h1 in play is its mirror image, and
/// notation.hpp writes a square as that rule set's players do.
class Square {
 public:
  static constexpr int count = 32;

  constexpr Square() = default;
  /// `number` must be 1 to 32. Use `numbered` for a value that has not been checked.
  constexpr explicit Square(int number) : number_(static_cast<std::uint8_t>(number)) {}

  /// Empty if no square has that number.
  static constexpr std::optional<Square> numbered(int number) {
    return number >= 1 && number <= count ? std::optional(Square(number)) : std::nullopt;
  }

  /// Empty for a light square or one off the board.
  static constexpr std::optional<Square> at(int row, int column) {
    if (row < 1 || row > 8 || column < 1 || column > 8 || (row + column) % 2 != 0) {
      return std::nullopt;
    }
    return Square((8 - row) * 4 + (column + 1) / 2);
  }

  constexpr int number() const { return number_; }
  /// 1 to 8; row 1 is Light's home row.
  constexpr int row() const { return 8 - (number_ - 1) / 4; }
  /// 1 to 8; column 1 is on Light's left.
  constexpr int column() const { return (number_ - 1) % 4 * 2 + (row() % 2 == 0 ? 2 : 1); }

  friend constexpr bool operator==(Square, Square) = default;
  friend constexpr std::strong_ordering operator<=>(Square a, Square b) {
    return a.number_ <=> b.number_;
  }

 private:
  std::uint8_t number_ = 1;
};

/// Squares 1 to 32, in order.
inline constexpr std::array<Square, Square::count> all_squares = [] {
  std::array<Square, Square::count> squares;
  int number = 0;
  for (Square& square : squares) {
    square = Square(++number);
  }
  return squares;
}();

}  // namespace damas
