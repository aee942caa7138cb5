#include "endgames/shared_endgames.hpp"

#include <array>

namespace damas {

std::shared_ptr<SharedEndgames> SharedEndgames::of(Rules rules) {
  static std::mutex mutex;
  static std::array<std::shared_ptr<SharedEndgames>, all_rules.size()> started;
  const std::lock_guard lock(mutex);
  std::shared_ptr<SharedEndgames>& endgames = started.at(static_cast<std::size_t>(rules));
  if (!endgames) {
    endgames = std::make_shared<SharedEndgames>(rules);
  }
  return endgames;
}

SharedEndgames::SharedEndgames(Rules rules)
    : table_(rules), builder_([this](const std::stop_token& stop) { build(stop); }) {}

void SharedEndgames::build(const std::stop_token& stop) {
  while (!table_.is_whole() && table_.build_next_stage(stop)) {
    const std::lock_guard lock(mutex_);
    stage_built_.notify_all();
  }
}

std::optional<int> SharedEndgames::await_score(const Position& position,
                                               const std::stop_token& stop) {
  std::optional<int> score;
  std::unique_lock lock(mutex_);
  stage_built_.wait(lock, stop, [&] {
    score = table_.score(boards_of(position), position.side_to_move());
    return score.has_value();
  });
  return score;
}

bool SharedEndgames::await_four_pieces(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  return stage_built_.wait(lock, stop, [this] { return table_.has_four_pieces(); });
}

const EndgameTable& SharedEndgames::await_table() {
  std::unique_lock lock(mutex_);
  stage_built_.wait(lock, [this] { return table_.is_whole(); });
  return table_;
}

}  // namespace damas
