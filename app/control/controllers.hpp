#pragma once

#include <cstdint>
#include <optional>

#include "control/analysis_controller.hpp"
#include "control/board_controller.hpp"
#include "control/coach_controller.hpp"
#include "control/endgame_controller.hpp"
#include "control/game_controller.hpp"
#include "control/game_exporter.hpp"
#include "control/game_importer.hpp"
#include "control/learning_controller.hpp"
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

  bool can_hint() const;
  /// The coach's hint, or in an exercise its own.
  void hint();

  GameController game;

 private:
  /// Wraps each task, so that what a worker throws reaches the player as a message.
  Post guarded(const Post& post);
  Overlay overlay() const;

  Post post_;

 public:
  MatchController match;
  SetupController setup;
  BoardController board;
  EditController edits;
  CoachController coach;
  AnalysisController analysis;
  CollectionController collection;
  ExerciseController exercise;
  LearningController learning;
  LongWork long_work;
  EndgameController endgame;
  GameImporter importer;
  GameExporter exporter;
};

}  // namespace damas::play
