#include "control/coach_controller.hpp"

#include <algorithm>
#include <utility>

#include "words/coach_words.hpp"

namespace damas::play {
namespace {

constexpr std::chrono::milliseconds hint_time{500};
/// A count of nodes and not a time, so that a game gets the same review on every machine.
constexpr std::uint64_t review_nodes = 600'000;

/// How many of the positions in `a` are reached in the same way in `b`.
std::size_t positions_shared(const Game& a, const Game& b) {
  if (a.rules() != b.rules()) {
    return 0;
  }
  const auto positions = a.positions();
  return static_cast<std::size_t>(std::ranges::mismatch(positions, b.positions()).in1 -
                                  positions.begin());
}

Game main_line_of(const GameInPlay& game) { return game.tree().game_at(game.tree().line_end()); }

}  // namespace

void CoachController::settle() {
  const Stamps before = std::exchange(seen_, controller_.game().stamps());
  if (seen_.turn != before.turn) {
    hinter_.cancel();
    hint_.reset();
  }
  if (seen_.tree != before.tree) {
    follow_with_review();
  }
}

void CoachController::ask_for_hint() {
  if (!can_hint()) {
    return;
  }
  controller_.run(&GameInPlay::drop_choice);
  controller_.messages.show([] { return tr("Looking for a good move…"); });
  hinter_.start([this, game = controller_.game().shown()](const Worker::Link& link) {
    const SearchRequest request{.time = hint_time, .analysis = true, .stop = link.stop};
    link.reply([this, hint = hint_from(game, Engine().search(game, request))] {
      hint_ = hint;
      controller_.messages.tell(
          [hint, wording = controller_.wording()] { return hint_in_words(hint, wording); });
    });
  });
}

std::optional<Move> CoachController::advice() const {
  if (hint_) {
    return hint_->move;
  }
  const GameCursor& cursor = controller_.game().cursor();
  if (review_ && controller_.preferences.panel == Panel::review &&
      cursor.tree().on_main_line(cursor.at())) {
    for (const TurningPoint& point : review_->turning_points()) {
      if (point.index == cursor.ply()) {
        return point.better;
      }
    }
  }
  return std::nullopt;
}

void CoachController::review_game() {
  controller_.preferences.panel = Panel::review;
  start_review();
  if (review_) {
    controller_.messages.announce(reviewing_ ? tr("Reviewing the game…")
                                             : review_summary(*review_));
  }
}

void CoachController::start_review() {
  if (!can_review()) {
    return;
  }
  if (!review_) {
    review_ = Review{main_line_of(controller_.game())};
  }
  reviewing_ = !review_->complete();
  reviewer_.start([this, todo = *review_](const Worker::Link& link) {
    Engine engine;
    const SearchRequest request{.nodes = review_nodes, .analysis = true, .stop = link.stop};
    GameCursor cursor(GameTree(todo.game), GameTree::root);
    for (std::size_t ply = todo.appraisals.size();
         ply <= todo.game.moves().size() && !link.stop.stop_requested(); ++ply) {
      cursor.go_to(cursor.node_at(ply));
      link.reply([this, appraisal = appraise(cursor.game(), engine, request)] {
        add_appraisal(appraisal);
      });
    }
  });
}

void CoachController::add_appraisal(const Appraisal& appraisal) {
  if (review_) {
    review_->appraisals.push_back(appraisal);
    if (review_->complete()) {
      reviewing_ = false;
      controller_.messages.announce(review_summary(*review_));
    }
  }
}

void CoachController::cancel_review() {
  reviewer_.cancel();
  reviewing_ = false;
}

void CoachController::follow_with_review() {
  if (!review_) {
    return;
  }
  const Game game = main_line_of(controller_.own_game());
  const std::size_t shared = positions_shared(review_->game, game);
  if (shared == game.positions().size() && shared == review_->game.positions().size()) {
    return;
  }
  const bool was_reviewing = reviewing_;
  cancel_review();
  if (shared <= 1) {
    review_.reset();
    return;
  }
  review_->game = game;
  review_->appraisals.resize(std::min(shared, review_->appraisals.size()));
  if (was_reviewing) {
    start_review();
  }
}

}  // namespace damas::play
