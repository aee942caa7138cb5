#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "damas/rules.hpp"
#include "train/fitting.hpp"

namespace damas::train {

/// One round of training: the latest network plays itself, then learns from the games.
struct Generation {
  /// How many positions it adds.
  std::size_t samples;
  /// For each move of its games.
  std::uint64_t nodes;
  /// It learns from the positions of this many generations, its own included.
  std::size_t remembered;
  Fitting fitting;
  bool favours_middle_game = false;
};

/// How a rule set's built-in weights are made.
struct Course {
  /// The rule set whose weights it starts from. Without one it starts from random weights.
  std::optional<Rules> parent{};
  /// None if it plays with its parent's weights.
  std::vector<Generation> generations{};
};

Course course_for(Rules rules);

}  // namespace damas::train
