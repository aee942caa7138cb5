#include "control/analysis_controller.hpp"

#include <utility>

#include "words/analysis_words.hpp"

namespace damas::play {

void AnalysisController::settle(bool wanted) {
  const GameInPlay& game = controller_.game();
  if (std::exchange(turn_, game.stamps().turn) != game.stamps().turn || !wanted) {
    analyst_.cancel();
    analysis_.reset();
  }
  if (wanted && !analysis_ && !game.shown().outcome()) {
    analyse();
  }
}

void AnalysisController::show() {
  controller_.preferences.panel = Panel::analysis;
  controller_.messages.announce(tr("Analysing…"));
}

std::optional<Move> AnalysisController::advice() const {
  return analysis_ && analysis_->search ? std::optional(analysis_->search->line.front())
                                        : std::nullopt;
}

void AnalysisController::analyse() {
  // Analysis ends by itself, so that a window left open falls idle.
  constexpr std::chrono::seconds time{3};
  analysis_ = Analysis{controller_.game().shown().position()};
  analyst_.start([this, time, game = controller_.game().shown()](const Worker::Link& link) {
    Analysis found{game.position(), {}, probe_endgame(game.position(), game.rules(), link.stop)};
    const auto report = [&](const SearchResult& search) {
      found.search = search;
      link.reply([this, found] { analysis_ = found; });
    };
    found.search =
        Engine().search(game, {.time = time, .analysis = true, .stop = link.stop}, report);
    found.finished = true;
    link.reply([this, found] {
      analysis_ = found;
      controller_.messages.announce(paragraph({verdict_in_words(found), score_in_words(found)}));
    });
  });
}

}  // namespace damas::play
