#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "damas/rules.hpp"
#include "perft/path.hpp"

namespace damas::perft {

inline constexpr int max_depth = 127;
inline constexpr int max_threads = 1024;

/// None of these changes the count.
struct Settings {
  Path path = fastest_path();
  int threads = 1;
  /// The most that the table may take; 0 for no table.
  std::size_t table_megabytes = 0;
  /// Told the share of the work done, from 0 to 1, twenty times a second on the calling thread.
  /// Returning false abandons the count.
  std::function<bool(double)> progress{};
};

struct MoveCount {
  Move move;
  std::uint64_t leaves = 0;
};

struct Result {
  std::uint64_t leaves = 0;
  /// In the order of `legal_moves`. Empty at depth 0.
  std::vector<MoveCount> by_move;
};

/// Counts the sequences of `depth` legal moves from `position`, with no draw rule. Empty if
/// abandoned. Throws `Error` for a count past 64 bits, or settings that the machine cannot meet.
std::optional<Result> count(const Position& position, Rules rules, int depth,
                            const Settings& settings = {});

}  // namespace damas::perft
