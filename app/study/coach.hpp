#pragma once

#include <optional>

#include "game/session.hpp"
#include "game/worker.hpp"
#include "study/analysis.hpp"
#include "study/hint.hpp"
#include "study/review.hpp"

namespace damas::play {

/// Hints, analysis and reviews of a session, each worked out in the background.
class Coach {
 public:
  Coach(Session& session, const Post& post)
      : session_(session), hinter_(post), analyst_(post), reviewer_(post) {}

  /// Drops what the session has left behind, and analyses the position shown if `analysing`. Call
  /// it after anything that may have changed the session.
  void follow(bool analysing);

  bool can_hint() const { return session_.phase() == Session::Phase::person_to_move; }
  void ask_for_hint();
  const std::optional<Hint>& hint() const { return hint_; }

  const std::optional<Analysis>& analysis() const { return analysis_; }

  bool can_review() const { return session_.timeline().length() > 0; }
  /// Goes on from where a cancelled review, or that of a shorter game, left off.
  void start_review();
  void cancel_review();
  bool is_reviewing() const { return reviewing_; }
  const std::optional<Review>& review() const { return review_; }

 private:
  void analyse();
  void analysis_finished();
  void follow_with_review();
  void add_appraisal(const Appraisal& appraisal);

  Session& session_;
  std::uint64_t ticket_ = 0;
  std::optional<Hint> hint_;
  std::optional<Analysis> analysis_;
  std::optional<Review> review_;
  bool reviewing_ = false;
  Worker hinter_;
  Worker analyst_;
  Worker reviewer_;
};

}  // namespace damas::play
