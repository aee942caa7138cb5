#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <vector>

#include "damas/rules.hpp"

namespace damas::bench {

/// Positions from one phase of the game under one rule set.
struct Sample {
  Rules rules;
  /// `opening`, `middle` or `ending`.
  std::string phase;
  std::vector<Position> positions;
};

/// Three phases under `damas` and `english`, and the middle game under the others. They never
/// change, so figures stay comparable.
const std::vector<Sample>& samples();
bool has_all_phases(Rules rules);

using SampleBenchmark = std::function<void(benchmark::State&, const Sample&)>;
using BenchmarkSetup = std::function<void(benchmark::internal::Benchmark&)>;

/// Registers `run` as `NAME/RULES/PHASE` for each sample. Returns true, to initialise a constant at
/// namespace scope.
bool register_for_samples(const std::string& name, const SampleBenchmark& run,
                          const BenchmarkSetup& setup = {});

}  // namespace damas::bench
