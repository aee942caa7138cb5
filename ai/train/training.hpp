#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "damas/rules.hpp"

namespace damas::train {

struct Training {
  Rules rules = Rules::damas;
  /// Where the checkpoints go.
  std::filesystem::path folder{};
  /// Where the weights of a whole course go, if not there too.
  std::optional<std::filesystem::path> output{};
  std::uint64_t seed = 1;
  int threads = 1;
  /// Stops after this generation, if the course is longer.
  std::optional<std::size_t> generations{};
  /// Each generation plays and learns this percentage of what the course asks.
  std::size_t percent = 100;
};

/// Runs the course from nothing, or from the folder's last checkpoint, and reports as it goes.
void run_training(const Training& plan);

}  // namespace damas::train
