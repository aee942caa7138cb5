#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

struct TrainingReports {
  /// How much of `task` is done, from 0 to 1.
  std::function<void(std::string_view task, double done)> progress;
  /// What a generation has achieved, and at last where the weights are.
  std::function<void(const std::string&)> line;
};

/// Those that have weights of their own, each after the one whose weights it starts from.
std::vector<Rules> rule_sets_with_a_course();

/// Runs the course from its start, or from the folder's last checkpoint. Throws `Error`.
void run_training(const Training& plan, const TrainingReports& reports);

}  // namespace damas::train
