#pragma once

#include <array>
#include <optional>
#include <span>

#include "damas/rules.hpp"
#include "pdn/token.hpp"

namespace damas::pdn {

/// How a game's squares are meant.
struct SquareNames {
  Rules rules = Rules::english;
  bool turned = false;  ///< a1 is on Dark's side.

  /// Empty if the board has no such square.
  std::optional<Square> square(WrittenSquare written) const;
  /// As the file wrote it.
  static std::string text_of(WrittenSquare written);
};

/// A move's squares on our board.
class WrittenMove {
 public:
  WrittenMove(const Token& token, SquareNames names);

  /// Takes in `next` if that only goes on with this capture, as where each hop is written apart.
  /// It cannot be the reply: its first square holds the piece that has just moved.
  bool join(const WrittenMove& next);

  /// Empty if one of them is off the board.
  std::span<const Square> route() const { return {squares_.data(), count_}; }
  const Token& first_token() const { return *first_; }
  const Token& last_token() const { return *last_; }

 private:
  const Token* first_;
  const Token* last_;
  std::array<Square, Position::max_pieces_per_side + 1> squares_{};
  std::uint8_t count_ = 0;
};

}  // namespace damas::pdn
