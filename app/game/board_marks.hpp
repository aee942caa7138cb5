#pragma once

// What each square shows. The drawing and the spoken name are both made from it.

#include <optional>
#include <string>
#include <vector>

#include "control/game_controller.hpp"

namespace damas::play {

struct BoardMarks {
  /// The move that the dashed circle, the double frame and the crosses show.
  std::optional<Move> last_move{};
  std::optional<Square> chosen{};
  std::vector<Square> destinations{};
  /// Pieces that a refusal points to.
  std::vector<Square> must_capture{};
  std::vector<Square> threatened{};
  /// A hint, the analysis's best move, or the review's better one.
  std::optional<Move> advice{};
};

BoardMarks marks_on(const GameController& table);

/// `Row 3, column 1, light man`, and then each mark on the square.
std::string square_name(const GameController& table, const BoardMarks& marks, Square square);

}  // namespace damas::play
