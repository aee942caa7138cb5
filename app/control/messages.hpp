#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/events.hpp"
#include "words/translation.hpp"

namespace damas::play {

/// What the player is told: one notice beside the board, and what is to be spoken or animated.
class Messages {
 public:
  /// Shows `sentence` in place of the notice before it. An empty one clears it.
  void show(Sentence sentence);
  /// Shows and speaks `sentence`.
  void tell(Sentence sentence);
  /// The same, as a warning.
  void refuse(Sentence sentence, std::optional<Refusal> of_pick = {});
  /// Speaks what is already on the screen.
  void announce(std::string text);
  void animate(const std::vector<Hop>& hops) {
    hops_.insert(hops_.end(), hops.begin(), hops.end());
  }

  std::string notice() const { return notice_ ? notice_() : ""; }
  bool notice_is_refusal() const { return refused_; }
  /// The refusal that the notice tells, so that the board can show it too.
  const std::optional<Refusal>& refused_pick() const { return refused_pick_; }

  /// What to speak and what to animate since these were last called.
  std::vector<std::string> take_announcements() { return std::exchange(announcements_, {}); }
  std::vector<Hop> take_hops() { return std::exchange(hops_, {}); }

 private:
  Sentence notice_;
  bool refused_ = false;
  std::optional<Refusal> refused_pick_;
  std::vector<std::string> announcements_;
  std::vector<Hop> hops_;
};

}  // namespace damas::play
