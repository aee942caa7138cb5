#include "game/board_marks.hpp"

#include "words/move_words.hpp"

namespace damas::play {
namespace {

std::optional<Move> advice_on(const GameController& table) {
  const Coach& coach = table.coach;
  if (const std::optional<Hint>& hint = coach.hint()) {
    return hint->move;
  }
  if (const std::optional<Analysis>& analysis = coach.analysis(); analysis && analysis->search) {
    return analysis->search->line.front();
  }
  if (const auto& review = coach.review(); review && table.preferences.panel == Panel::review) {
    for (const TurningPoint& point : review->turning_points()) {
      if (point.index == table.session.timeline().ply()) {
        return point.better;
      }
    }
  }
  return std::nullopt;
}

/// The person's pieces, or those of the side to move when there is no computer to play against.
Side side_to_warn(const Session& session) {
  const Side to_move = session.game().position().side_to_move();
  return session.is_studying() || plays(session.people(), to_move) ? to_move : opponent(to_move);
}

}  // namespace

BoardMarks marks_on(const GameController& table) {
  if (table.setup) {
    return {};
  }
  const Session& session = table.session;
  BoardMarks marks{.chosen = session.choice().piece(),
                   .destinations = session.choice().destinations(),
                   .must_capture = session.pointed_out(),
                   .advice = advice_on(table)};
  if (const std::optional<std::size_t> index = session.marked_move()) {
    marks.last_move = session.timeline().whole().moves()[*index];
  }
  if (table.preferences.mark_threats) {
    marks.threatened = threatened(table.position(), side_to_warn(session), session.game().rules());
  }
  return marks;
}

std::string square_name(const GameController& table, const BoardMarks& marks, Square square) {
  std::string name = square_in_words(square, table.position().piece_at(square));
  const auto add_if = [&name](bool applies, const std::string& words) {
    name += applies ? ", " + words : "";
  };
  add_if(marks.chosen == square, tr("chosen"));
  add_if(contains(marks.destinations, square), tr("can move here"));
  add_if(contains(marks.must_capture, square), tr("can capture"));
  add_if(contains(marks.threatened, square), tr("can be captured"));
  if (const std::optional<Move>& last = marks.last_move) {
    add_if(last->from() == square, tr("last move started here"));
    add_if(last->to() == square, tr("last move ended here"));
    add_if(contains(last->captured(), square), tr("last move captured here"));
  }
  add_if(marks.advice && contains(marks.advice->route(), square), tr("suggested"));
  add_if(table.preferences.square_numbers, tr("square {number}", {{"number", square.number()}}));
  return name;
}

}  // namespace damas::play
