#include "damas/endgames.hpp"

#include "endgames/shared_endgames.hpp"
#include "evaluation/score.hpp"

namespace damas {

std::string to_string(EndgameValue value) {
  if (value.result == EndgameValue::Result::draw) {
    return "draw";
  }
  return (value.result == EndgameValue::Result::win ? "win " : "loss ") +
         std::to_string(value.plies);
}

EndgameValue value_of_score(int score) {
  if (score == draw_score) {
    return {};
  }
  return {score > 0 ? EndgameValue::Result::win : EndgameValue::Result::loss,
          plies_until_end(score)};
}

std::optional<EndgameValue> probe_endgame(const Position& position, Rules rules,
                                          const std::stop_token& stop) {
  if (position.piece_count(Side::light) + position.piece_count(Side::dark) > max_endgame_pieces) {
    return std::nullopt;
  }
  const std::optional<int> score = SharedEndgames::of(rules)->await_score(position, stop);
  return score ? std::optional(value_of_score(*score)) : std::nullopt;
}

}  // namespace damas
