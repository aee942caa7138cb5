#include "words/status_words.hpp"

#include "words/move_words.hpp"

namespace damas::play {
namespace {

bool against_computer(const Session& session) {
  return !session.is_studying() && session.people() != People::both;
}

std::string draw_reason(Ending ending) {
  return ending == Ending::repetition
             ? tr("The same position has occurred three times.")
             : tr("Each side has made 40 moves with no capture and no man moved.");
}

std::string loss_reason(Side loser, std::optional<Ending> ending) {
  const bool light = loser == Side::light;
  if (!ending) {
    return light ? tr("Light resigned.") : tr("Dark resigned.");
  }
  if (ending == Ending::blocked) {
    return light ? tr("Light is blocked and cannot move.") : tr("Dark is blocked and cannot move.");
  }
  return light ? tr("Light has no pieces left.") : tr("Dark has no pieces left.");
}

Status result_status(const Session& session, const Result& result) {
  if (!result.winner) {
    return {tr("The game is a draw"), draw_reason(result.ending.value_or(Ending::repetition))};
  }
  const std::string reason = loss_reason(opponent(*result.winner), result.ending);
  if (against_computer(session)) {
    return {plays(session.people(), *result.winner) ? tr("You win") : tr("The computer wins"),
            reason};
  }
  return {result.winner == Side::light ? tr("Light wins") : tr("Dark wins"), reason};
}

std::string whose_turn(const Session& session) {
  if (!against_computer(session)) {
    return session.game().position().side_to_move() == Side::light ? tr("Light to move")
                                                                   : tr("Dark to move");
  }
  if (session.phase() == Session::Phase::person_to_move) {
    return tr("Your turn");
  }
  return session.phase() == Session::Phase::paused ? tr("The computer's turn")
                                                   : tr("The computer is thinking");
}

std::string point_in_game(const Timeline& timeline) {
  if (timeline.length() == 0) {
    return "";
  }
  return tr("Position {number} of {total}.", {{"number", static_cast<int>(timeline.ply()) + 1},
                                              {"total", static_cast<int>(timeline.length()) + 1}});
}

std::string who_starts(Rules rules, People people) {
  const bool light_starts = start_position(rules).side_to_move() == Side::light;
  if (people == People::both) {
    return light_starts ? tr("Two people take turns, and Light starts.")
                        : tr("Two people take turns, and Dark starts.");
  }
  if (people == People::light) {
    return light_starts ? tr("You are Light, and you start.")
                        : tr("You are Light, and the computer starts.");
  }
  return light_starts ? tr("You are Dark, and the computer starts.")
                      : tr("You are Dark, and you start.");
}

}  // namespace

Status status_of(const Session& session) {
  if (const std::optional<Result> result = session.result()) {
    return result_status(session, *result);
  }
  if (const std::optional<Ending> draw = session.draw_on_offer()) {
    return {tr("A draw is on offer"), draw_reason(*draw)};
  }
  const bool looking_back = session.is_studying() || session.can_redo();
  return {whose_turn(session), looking_back ? point_in_game(session.timeline()) : ""};
}

std::string prompt_for(const Session& session) {
  if (session.phase() != Session::Phase::person_to_move) {
    return "";
  }
  return session.game().position().side_to_move() == Side::light ? tr("Pick a light piece.")
                                                                 : tr("Pick a dark piece.");
}

std::string status_in_full(const Session& session) {
  const Status status = status_of(session);
  return paragraph(
      {status.headline + ".", status.detail,
       session.draw_on_offer() ? tr("Press F6 to accept the draw or to play on.") : ""});
}

std::string position_reached(const Session& session) {
  return paragraph({last_move_in_words(session), status_in_full(session)});
}

std::string pieces_left(const Session& session, Side side) {
  const int count = session.choice().shown().piece_count(side);
  if (against_computer(session)) {
    return plays(session.people(), side)
               ? trn("You: {count} piece", "You: {count} pieces", count)
               : trn("Computer: {count} piece", "Computer: {count} pieces", count);
  }
  return side == Side::light ? trn("Light: {count} piece", "Light: {count} pieces", count)
                             : trn("Dark: {count} piece", "Dark: {count} pieces", count);
}

std::vector<std::string> instructions(Rules rules, People people) {
  return {
      who_starts(rules, people), tr("Pick a piece, then the square it goes to."),
      rules == Rules::damas
          ? tr("Capturing is optional, but a piece that has captured must go on while it can.")
          : tr("Capturing is compulsory, and a piece that has captured must go on while it can."),
      tr("A man that reaches the far row is crowned, and that ends the move.")};
}

std::string duration_in_words(int milliseconds) {
  std::string decimals = std::to_string(1000 + milliseconds % 1000).substr(1);
  decimals.erase(decimals.find_last_not_of('0') + 1);
  const Blanks parts = {{"seconds", milliseconds / 1000}, {"decimals", decimals}};
  return decimals.empty() ? tr("{seconds} s", parts) : tr("{seconds}.{decimals} s", parts);
}

std::string level_name(Level level) {
  if (level == Level::easy) {
    return tr("Easy");
  }
  return level == Level::medium ? tr("Medium") : tr("Hard");
}

std::string rules_name(Rules rules) {
  return rules == Rules::damas ? tr("House rules") : tr("English rules");
}

}  // namespace damas::play
