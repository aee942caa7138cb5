#pragma once

#include <cstdint>
#include <optional>

#include "control/game_controller.hpp"
#include "game/worker.hpp"
#include "study/hint.hpp"
#include "study/review.hpp"

namespace damas::play {

/// Hints, and the review of the main line, each worked out in the background.
class CoachController {
 public:
  CoachController(GameController& controller, const Post& post)
      : controller_(controller), hinter_(post), reviewer_(post) {}

  /// Drops what the game has left behind.
  void settle();

  bool can_hint() const { return controller_.game().phase() == Phase::person_to_move; }
  void ask_for_hint();
  /// The hint, or the review's better move in the position shown.
  std::optional<Move> advice() const;

  bool can_review() const { return controller_.game().tree().line_end() != GameTree::root; }
  /// Shows the review. It goes on from where a cancelled one, or that of a shorter game, left off.
  void review_game();
  void cancel_review();
  bool is_reviewing() const { return reviewing_; }
  const std::optional<Review>& review() const { return review_; }

 private:
  void start_review();
  void follow_with_review();
  void add_appraisal(const Appraisal& appraisal);

  GameController& controller_;
  Stamps seen_;
  std::optional<Hint> hint_;
  std::optional<Review> review_;
  bool reviewing_ = false;
  Worker hinter_;
  Worker reviewer_;
};

}  // namespace damas::play
