#include "endgames/shared_endgames.hpp"

#include "rules/rule_sets.hpp"

namespace damas {

std::shared_ptr<SharedEndgames> SharedEndgames::of(Rules rules) {
  return with_rule_set(rules, [rules](auto /*rule_set*/) {
    static const auto one_for_each_rule_set = std::make_shared<SharedEndgames>(rules);
    return one_for_each_rule_set;
  });
}

SharedEndgames::SharedEndgames(Rules rules)
    : table_(rules), builder_([this](const std::stop_token& stop) { build(stop); }) {}

void SharedEndgames::build(const std::stop_token& stop) {
  for (int stage = 0; stage < EndgameTable::stage_count && table_.build_next_stage(stop); ++stage) {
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

}  // namespace damas
