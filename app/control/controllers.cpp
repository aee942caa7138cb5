#include "control/controllers.hpp"

#include <exception>
#include <new>
#include <utility>

namespace damas::play {

Controllers::Controllers(GameInPlay start, const Preferences& preferences, std::uint64_t seed,
                         const Post& post)
    : game(std::move(start), preferences),
      post_(guarded(post)),
      match(game, seed, post_),
      setup(game, match),
      board(game, setup, [this] { return advice(); }),
      coach(game, post_),
      analysis(game, post_),
      importer(game, setup, post_) {}

void Controllers::settle(Time now) {
  coach.settle();
  match.settle(now, setup.is_active());
  analysis.settle(game.preferences.panel == Panel::analysis && !setup.is_active());
}

std::optional<Clocks::Duration> Controllers::next_settling() const {
  const std::optional<Clocks>& clocks = game.game().clocks();
  return clocks ? clocks->next_change() : std::nullopt;
}

Post Controllers::guarded(const Post& post) {
  return [this, post](const Task& task) {
    post([this, task] {
      const auto alert = [this](const std::string& cause) {
        game.questions.alert(tr("The computer could not finish its work"),
                             paragraph({cause, tr("Your game is unharmed.")}));
      };
      try {
        task();
      } catch (const std::bad_alloc&) {
        alert(tr("There is not enough memory."));
      } catch (const std::exception& error) {
        alert(tr("The cause was: {cause}.", {{"cause", error.what()}}));
      }
    });
  };
}

std::optional<Move> Controllers::advice() const {
  const std::optional<Move> coachs = coach.advice();
  return coachs ? coachs : analysis.advice();
}

}  // namespace damas::play
