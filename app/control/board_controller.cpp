#include "control/board_controller.hpp"

#include "damas/notation.hpp"

namespace damas::play {

void BoardController::pick(Square square) {
  if (setup_.is_active()) {
    setup_.pick(square);
  } else {
    controller_.run([square](GameInPlay& game) { return game.pick(square); });
  }
}

void BoardController::drop_choice() {
  controller_.messages.show(nullptr);
  controller_.run(&GameInPlay::drop_choice);
}

void BoardController::read_out_position() {
  controller_.messages.tell([shown = position(), wording = controller_.wording()] {
    return position_in_words(shown, wording);
  });
}

const Position& BoardController::position() const {
  return setup_.is_active() ? setup_.setup().position : controller_.game().shown().position();
}

Board BoardController::shown() const {
  return setup_.is_active() ? Board(position()) : controller_.game().entry().shown();
}

BoardMarks BoardController::marks() const {
  if (setup_.is_active()) {
    return {};
  }
  const GameInPlay& game = controller_.game();
  const MoveEntry& entry = game.entry();
  BoardMarks marks{.chosen = entry.piece(),
                   .destinations = entry.destinations(),
                   .jumped = entry.jumped(),
                   .advice = advice_()};
  if (game.phase() == Phase::person_to_move && !entry.in_chain()) {
    marks.must_capture = entry.must_capture();
  }
  if (const auto& refusal = controller_.messages.refused_pick(); refusal && !refusal->due.empty()) {
    marks.advice = refusal->due.front();
  }
  if (const std::optional<Node> node = marked_move(game)) {
    marks.last_move = game.tree().move(*node);
  }
  if (preferences().mark_threats && !entry.in_chain()) {
    marks.threatened = threatened(position(), persons_side(game), controller_.rules());
  }
  return marks;
}

std::string BoardController::square_name(const BoardMarks& marks, Square square) const {
  std::string name = square_in_words(square, shown().piece_at(square), controller_.wording());
  const auto add_if = [&name](bool applies, const std::string& words) {
    name += applies ? ", " + words : "";
  };
  add_if(marks.chosen == square, tr("chosen"));
  add_if(contains(marks.destinations, square), tr("can move here"));
  add_if(contains(marks.must_capture, square), tr("can capture"));
  add_if(contains(marks.jumped, square), tr("already captured"));
  add_if(contains(marks.threatened, square), tr("can be captured"));
  if (const std::optional<Move>& last = marks.last_move) {
    add_if(last->from() == square, tr("last move started here"));
    add_if(last->to() == square, tr("last move ended here"));
    add_if(contains(last->captured(), square), tr("last move captured here"));
  }
  add_if(marks.advice && contains(marks.advice->route(), square), tr("suggested"));
  add_if(preferences().square_numbers,
         tr("square {number}", {{"number", to_string(square, controller_.rules())}}));
  return name;
}

}  // namespace damas::play
