#pragma once

#include <optional>

#include "control/board_controller.hpp"
#include "desktop/ui/builder.hpp"
#include "desktop/ui/edited_text.hpp"
#include "desktop/views/board_state.hpp"

namespace damas::desktop {

/// The line under the board for typing moves, or a square to go to.
class MoveLine {
 public:
  MoveLine(play::BoardController& board, BoardState& state, InputRouter& router)
      : board_(board), state_(state), router_(router) {}

  void open();
  /// Gives the focus back to the board. False if it was not open.
  bool close();
  bool is_open() const { return is_open_; }

  void view(Builder& ui, Rect& area);

 private:
  void submit();

  play::BoardController& board_;
  BoardState& state_;
  InputRouter& router_;
  EditedText text_;
  bool is_open_ = false;
};

}  // namespace damas::desktop
