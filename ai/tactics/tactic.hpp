#pragma once

// What a line of play does for the side that starts it, read from the moves alone.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "damas/rules.hpp"

namespace damas::tactics {

enum class Theme : std::uint8_t {
  capture,       ///< One capture wins more than it costs.
  exchange,      ///< Captures go to and fro, and come out ahead.
  shot,          ///< A piece is offered, and more are taken back.
  combination,   ///< A shot in which pieces are offered more than once.
  breakthrough,  ///< A shot whose last capture crowns a man.
  fork,          ///< Two pieces are attacked at once, and one of them falls.
  trap,          ///< A piece is attacked, and no move saves it.
  pin,           ///< A piece is attacked, and saving it gives up another.
  attack,        ///< A piece is attacked and falls, since saving it would cost more.
  squeeze,       ///< Nothing is attacked, but every move gives up a piece.
  bind,          ///< The best defence is to give up a piece that was not attacked.
  crown,         ///< A man gets through and is crowned.
  block,         ///< The other side is left with pieces and no move.
  pressure,      ///< A piece is won in none of these ways.
};

/// As a PDN `Theme` tag has it: `shot`.
std::string_view to_string(Theme theme);
std::optional<Theme> theme_named(std::string_view name);

struct Tactic {
  Theme theme = Theme::pressure;
  /// The attacker moves first. It ends as soon as the gain is on the board.
  Moves line{};
  /// The index of the attacker's move that the theme tells of. The moves before it prepare it.
  std::size_t start = 0;
  /// The pieces that are attacked by that move, or taken by it.
  std::vector<Square> targets{};
  /// The pieces that the attacker loses and takes from that move on.
  int given = 0;
  int taken = 0;
  /// The pieces won in all, less those lost.
  int gain = 0;
};

/// `side`'s pieces less its opponent's.
int piece_lead(const Position& position, Side side);

/// The positions along `line`, from `start` to the one after its last move.
std::vector<Position> positions_along(const Position& start, const Moves& line);

/// The pieces of `side` that a capture could begin with, if its opponent were to move.
std::vector<Square> under_attack(const Position& position, Side side, Rules rules);

/// How `line` wins pieces and keeps them, if it does. `owed` pieces, just lost, must be won back
/// first.
std::optional<Tactic> pieces_won_by(const Position& start, Rules rules, const Moves& line,
                                    int owed = 0);

/// How `line` makes a king that is not taken at once, if it does.
std::optional<Tactic> crown_won_by(const Position& start, const Moves& line);

/// `line`, if it ends with the other side blocked.
std::optional<Tactic> block_made_by(const Position& start, Rules rules, const Moves& line);

}  // namespace damas::tactics
