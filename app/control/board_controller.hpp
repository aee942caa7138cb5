#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "control/setup_controller.hpp"
#include "game/board_order.hpp"

namespace damas::play {

/// What each square shows. The drawing and the spoken name are both made from it.
struct BoardMarks {
  /// The move that the dashed circle, the double frame and the crosses show.
  std::optional<Move> last_move{};
  std::optional<Square> chosen{};
  std::vector<Square> destinations{};
  /// The pieces that can make a compulsory capture.
  std::vector<Square> must_capture{};
  /// The pieces that an unfinished chain has captured, where they stay until it ends.
  std::vector<Square> jumped{};
  std::vector<Square> threatened{};
  /// A hint, the analysis's best move, the review's better one, or the capture that is due.
  std::optional<Move> advice{};
};

/// The board as the player meets it, whether it holds the game or a position being set up.
class BoardController {
 public:
  using Advice = std::function<std::optional<Move>()>;

  BoardController(GameController& controller, SetupController& setup, Advice advice)
      : controller_(controller), setup_(setup), advice_(std::move(advice)) {}

  void pick(Square square);
  /// What Escape does on the board.
  void drop_choice();
  void read_out_position();

  /// Before any hop of an unfinished chain.
  const Position& position() const;
  /// With those hops made.
  Board shown() const;
  std::optional<Square> chosen() const { return controller_.game().entry().piece(); }
  BoardOrder order() const { return {controller_.rules(), controller_.preferences.turned}; }
  const Preferences& preferences() const { return controller_.preferences; }
  BoardMarks marks() const;
  /// `Row 3, column 1, light man`, and then each of `marks` that is on the square.
  std::string square_name(const BoardMarks& marks, Square square) const;
  /// Changes whenever the position does.
  std::uint64_t stamp() const { return controller_.game().stamps().turn; }
  bool is_being_set_up() const { return setup_.is_active(); }
  /// What is to be animated since this was last called.
  std::vector<Hop> take_hops() { return controller_.messages.take_hops(); }

 private:
  GameController& controller_;
  SetupController& setup_;
  Advice advice_;
};

}  // namespace damas::play
