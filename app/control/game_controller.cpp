#include "control/game_controller.hpp"

#include <algorithm>
#include <cmath>

#include "game/record.hpp"
#include "words/move_words.hpp"
#include "words/status_words.hpp"

namespace damas::play {

GameController::GameController(Session start, const Preferences& shown, const Post& post)
    : session(std::move(start)),
      preferences(shown),
      coach(session, post),
      computer_(session, post),
      facing_(session.people()) {}

void GameController::settle() {
  if (setup) {
    computer_.rest();
  } else {
    computer_.follow();
  }
  coach.follow(preferences.panel == Panel::analysis && !setup);
}

void GameController::pick(Square square) {
  if (!setup) {
    session.pick(square);
  } else if (std::optional<Sentence> refusal = setup->pick(square)) {
    session.refuse(std::move(*refusal));
  } else {
    session.show(nullptr);
    session.announce(square_in_words(square, position().piece_at(square)));
  }
}

void GameController::drop_choice() {
  if (setup) {
    session.show(nullptr);
  } else {
    session.drop_choice();
  }
}

void GameController::start(const Game& game) {
  setup.reset();
  record.reset();
  session.start(game);
  if (session.people() != facing_) {
    set_people(session.people());
  }
}

void GameController::new_game() {
  abandon_game_for(tr("Start a new game?"), [this] {
    start(Game(session.game().rules()));
    session.announce(paragraph({tr("A new game has started."), status_in_full(session)}));
  });
}

void GameController::set_rules(Rules rules) {
  if (rules == session.game().rules()) {
    return;
  }
  abandon_game_for(tr("Change the rules and start a new game?"), [this, rules] {
    start(Game(rules));
    session.announce(paragraph(instructions(rules, session.people())));
  });
}

void GameController::set_people(People people) {
  facing_ = people;
  if (people != People::both) {
    preferences.board.turned = people == People::dark;
  }
  session.set_people(people);
}

void GameController::set_level(Level level) {
  Opponent opponent = session.opponent();
  opponent.level = level;
  session.set_opponent(opponent);
}

void GameController::resign() {
  if (session.can_resign()) {
    question = {tr("Resign this game?"),
                tr("The game ends as a loss."),
                {{tr("Resign"), [this] { session.resign(); }}, {tr("Keep playing")}}};
  }
}

void GameController::go_to(std::size_t ply) {
  session.go_to(ply);
  session.announce(paragraph({position_reached(session), comment()}));
}

void GameController::review_game() {
  preferences.panel = Panel::review;
  coach.start_review();
  if (const std::optional<Review>& review = coach.review()) {
    session.announce(coach.is_reviewing() ? tr("Reviewing the game…") : review_summary(*review));
  }
}

void GameController::analyse_position() {
  preferences.panel = Panel::analysis;
  session.announce(tr("Analysing…"));
}

void GameController::change_text_size(int steps) {
  constexpr double step = 0.25;
  preferences.text_scale = steps == 0
                               ? 1
                               : std::clamp(preferences.text_scale + step * steps,
                                            Preferences::smallest_text, Preferences::largest_text);
  session.announce(tr("Text size {percent}%.",
                      {{"percent", static_cast<int>(std::lround(100 * preferences.text_scale))}}));
}

void GameController::read_out_position() {
  session.tell([shown = position()] { return position_in_words(shown); });
}

void GameController::begin_setup() {
  session.drop_choice();
  setup = Setup{session.game().position()};
  session.announce(paragraph({tr("Set up a position") + ".", setup_instructions()}));
}

void GameController::cancel_setup() {
  setup.reset();
  session.show(nullptr);
  session.announce(status_in_full(session));
}

void GameController::finish_setup(bool to_analyse) {
  const Game game(session.game().rules(), position());
  if (std::optional<Sentence> refusal = why_unplayable(game.position(), game.rules())) {
    session.refuse(std::move(*refusal));
    return;
  }
  abandon_game_for(tr("Start from this position?"), [this, game, to_analyse] {
    start(game);
    if (to_analyse) {
      session.study(game);
      preferences.panel = Panel::analysis;
    }
    session.announce(status_in_full(session));
  });
}

void GameController::study(PdnGame game) {
  setup.reset();
  session.study(to_game(game));
  const RecordHeading heading = heading_of(game);
  record = std::move(game);
  if (preferences.panel != Panel::analysis) {
    preferences.panel = Panel::moves;
  }
  session.announce(paragraph(
      {joined(". ", {heading.players, heading.event, status_in_full(session)}), comment()}));
}

void GameController::abandon_game_for(const std::string& title, const Task& replace) {
  if (!session.under_way()) {
    replace();
    return;
  }
  question = {title,
              tr("The game under way will be lost."),
              {{tr("Abandon the game"), replace}, {tr("Keep playing")}}};
}

void GameController::alert(std::string title, std::string text) {
  question = {std::move(title), std::move(text), {{tr("Close")}}};
}

void GameController::answer(std::size_t index) {
  const std::optional<Question> asked = std::exchange(question, std::nullopt);
  if (asked && index < asked->answers.size() && asked->answers[index].action) {
    asked->answers[index].action();
  }
}

std::string GameController::comment() const { return record ? comment_at(session, *record) : ""; }

}  // namespace damas::play
