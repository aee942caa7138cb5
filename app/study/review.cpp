#include "study/review.hpp"

#include <algorithm>

namespace damas::play {
namespace {

constexpr int turning_loss = 70;

int sign_for(Side side) { return side == Side::light ? 1 : -1; }

}  // namespace

Appraisal appraise(const Game& game, Engine& engine, const SearchRequest& request) {
  if (const std::optional<Outcome> outcome = game.outcome()) {
    return {outcome->winner ? sign_for(*outcome->winner) * Appraisal::decisive : 0, std::nullopt};
  }
  const SearchResult search = engine.search(game, request);
  const int score = std::clamp(search.score, -Appraisal::decisive, Appraisal::decisive);
  return {sign_for(game.position().side_to_move()) * score, search.line.front()};
}

int Review::percent_done() const {
  return static_cast<int>(100 * appraisals.size() / game.positions().size());
}

std::vector<TurningPoint> Review::turning_points() const {
  std::vector<TurningPoint> points;
  for (std::size_t index = 0; index + 1 < appraisals.size(); ++index) {
    const Appraisal& before = appraisals[index];
    const int sign = sign_for(game.positions()[index].side_to_move());
    const int loss = sign * (before.for_light - appraisals[index + 1].for_light);
    // After the engine's own choice, a fall only means that it now sees further.
    if (loss >= turning_loss && before.best && before.best != game.moves()[index]) {
      points.push_back({index, loss, *before.best});
    }
  }
  return points;
}

}  // namespace damas::play
