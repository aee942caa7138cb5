#pragma once

#include <cstdint>
#include <optional>

#include "control/game_controller.hpp"
#include "game/worker.hpp"
#include "study/analysis.hpp"

namespace damas::play {

/// Analyses the position shown, in the background.
class AnalysisController {
 public:
  AnalysisController(GameController& controller, const Post& post)
      : controller_(controller), analyst_(post) {}

  /// Follows the game while `wanted`.
  void settle(bool wanted);
  void show();

  const std::optional<Analysis>& analysis() const { return analysis_; }
  std::optional<Move> advice() const;

 private:
  void analyse();

  GameController& controller_;
  std::uint64_t turn_ = 0;
  std::optional<Analysis> analysis_;
  Worker analyst_;
};

}  // namespace damas::play
