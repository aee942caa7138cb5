#pragma once

#include <cstdint>
#include <optional>

#include "control/analysis_controller.hpp"
#include "control/board_controller.hpp"
#include "control/coach_controller.hpp"
#include "control/game_controller.hpp"
#include "control/game_importer.hpp"
#include "control/match_controller.hpp"
#include "control/setup_controller.hpp"

namespace damas::play {

/// All the player's commands, one controller to a subject.
class Controllers {
 public:
  Controllers(GameInPlay start, const Preferences& preferences, std::uint64_t seed,
              const Post& post);

  /// Brings the clocks and the background work up to date. Call it after any command.
  void settle(Time now);
  /// How soon `settle` is needed again even if nothing happens.
  std::optional<Clocks::Duration> next_settling() const;

  GameController game;

 private:
  /// Wraps each task, so that what a worker throws reaches the player as a message.
  Post guarded(const Post& post);
  std::optional<Move> advice() const;

  Post post_;

 public:
  MatchController match;
  SetupController setup;
  BoardController board;
  CoachController coach;
  AnalysisController analysis;
  GameImporter importer;
};

}  // namespace damas::play
