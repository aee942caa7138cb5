#include "study/review.hpp"

#include <algorithm>
#include <cstdlib>

#include "words/translation.hpp"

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

std::string standing_in_words(int for_light) {
  // On the engine's scale these promise about 65%, 77% and 95% of the point.
  constexpr int a_little = 30;
  constexpr int much = 60;
  constexpr int winning = 150;
  const bool light = for_light > 0;
  if (std::abs(for_light) < a_little) {
    return tr("The game is level.");
  }
  if (std::abs(for_light) < much) {
    return light ? tr("Light stands a little better.") : tr("Dark stands a little better.");
  }
  if (std::abs(for_light) < winning) {
    return light ? tr("Light stands much better.") : tr("Dark stands much better.");
  }
  return light ? tr("Light is winning.") : tr("Dark is winning.");
}

std::string review_summary(const Review& review) {
  if (!review.complete()) {
    // xgettext:no-c-format
    return tr("{percent}% of the game has been reviewed.", {{"percent", review.percent_done()}});
  }
  const auto count = static_cast<int>(review.turning_points().size());
  return count == 0 ? tr("The review found no serious mistake.")
                    : trn("The review found {count} move that turned the game.",
                          "The review found {count} moves that turned the game.", count);
}

}  // namespace damas::play
