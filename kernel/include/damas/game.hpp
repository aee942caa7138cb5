#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "damas/error.hpp"
#include "damas/rules.hpp"

namespace damas {

enum class Ending : std::uint8_t {
  no_pieces,    ///< The side to move has no piece left.
  blocked,      ///< The side to move has pieces, and none can move.
  repetition,   ///< The position stands for the third time.
  forty_moves,  ///< Forty moves each with no capture and no man moved.
};

struct Outcome {
  Ending ending = Ending::no_pieces;
  std::optional<Side> winner;  ///< Empty in a draw.

  friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// A start position and the moves played from it.
class Game {
 public:
  /// Forty moves by each side.
  static constexpr int quiet_plies_for_draw = 80;

  explicit Game(Rules rules = Rules::damas);
  Game(Rules rules, const Position& start);

  Rules rules() const { return rules_; }
  const Position& position() const { return positions_.back(); }
  /// The start position, then the position after each move.
  std::span<const Position> positions() const& { return positions_; }
  std::span<const Move> moves() const& { return moves_; }
  Moves legal_moves() const;

  /// Throws `Error`, and changes nothing, unless `move` is one of `legal_moves()`. A draw by rule
  /// does not stop it, because recorded games often go on past one.
  void play(const Move& move);
  /// Takes back the last move. Throws `Error` if there is none.
  void undo();

  /// Plies since the last capture or man's move.
  int quiet_plies() const { return quiet_plies_.back(); }
  /// How often the present position has stood, this time included.
  int repetitions() const;
  /// The draw rule that the present position meets, if any. Under `english` it ends the game;
  /// under `damas` a player may claim the draw or play on.
  std::optional<Ending> draw_by_rule() const;
  /// Empty while the game goes on.
  std::optional<Outcome> outcome() const;

 private:
  Rules rules_;
  std::vector<Position> positions_;
  std::vector<Move> moves_;
  std::vector<int> quiet_plies_;  // One for each of `positions_`.
};

}  // namespace damas
