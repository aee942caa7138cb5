#pragma once

#include "game/session.hpp"
#include "game/worker.hpp"

namespace damas::play {

/// Plays the computer's side of a session, thinking on a worker thread.
class Computer {
 public:
  Computer(Session& session, Post post) : session_(session), worker_(std::move(post)) {}

  /// Starts, restarts or stops thinking to suit the session. Call it after anything that may have
  /// changed the session.
  void follow();
  /// Stops thinking until `follow` is next called.
  void rest();

 private:
  Session& session_;
  std::optional<std::uint64_t> ticket_in_hand_;
  std::optional<Engine> engine_;  // The worker thread's alone.
  Worker worker_;
};

}  // namespace damas::play
