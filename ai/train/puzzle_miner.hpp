#pragma once

// Finds puzzles in the engine's games against itself, by trying the moves that it did not play.

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "tactics/puzzles.hpp"

namespace damas::train {

struct MiningPlan {
  Rules rules = Rules::damas;
  std::uint64_t seed = 1;
  /// Mining stops after this many games, or sooner when every grade is full.
  int games = 5'000;
  int per_grade = 22;
  /// Puzzles found before. Each is proved again, and kept if it stands.
  std::vector<tactics::Puzzle> known{};
};

/// Called after each game with the number played, and the puzzles so far, easiest first.
using MiningProgress = std::function<void(int games, std::span<const tactics::Puzzle>)>;

/// Easiest first. The same plan and engine give the same puzzles.
std::vector<tactics::Puzzle> mine_puzzles(const MiningPlan& plan,
                                          const MiningProgress& progress = {});

}  // namespace damas::train
