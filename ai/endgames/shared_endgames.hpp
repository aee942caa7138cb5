#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>

#include "endgames/endgame_table.hpp"

namespace damas {

/// An endgame table that builds itself on a thread of its own. The exit does not wait for it.
class SharedEndgames {
 public:
  /// The process's table for `rules`. The first call starts the build and returns at once.
  static std::shared_ptr<SharedEndgames> of(Rules rules);

  explicit SharedEndgames(Rules rules);

  const EndgameTable& table() const { return table_; }

  /// Waits for the score of a small ending, or for `stop`.
  std::optional<int> await_score(const Position& position, const std::stop_token& stop);
  /// Waits for every ending of up to four pieces. False if `stop` came first.
  bool await_four_pieces(const std::stop_token& stop);
  /// Waits until all of it is built.
  const EndgameTable& await_table();

 private:
  void build(const std::stop_token& stop);

  EndgameTable table_;
  std::mutex mutex_;
  std::condition_variable_any stage_built_;
  std::jthread builder_;  // Last, so that it stops before the rest is destroyed.
};

}  // namespace damas
