#pragma once

// The perft suite, tests/data/perft.tsv and tests/data/rule-sets/perft.tsv.

#include <cstdint>
#include <string>
#include <vector>

#include "perft/perft.hpp"

namespace damas::perft {

struct SuiteRow {
  struct Share {
    std::string move;
    std::uint64_t leaves = 0;
  };

  Rules rules = Rules::damas;
  std::string fen;
  int depth = 0;
  std::uint64_t leaves = 0;
  /// Empty if there is no move, or if only the total is known.
  std::vector<Share> by_move;
};

/// Throws if the file cannot be read.
std::vector<SuiteRow> read_suite();

/// Empty if `found` is right. Otherwise it names the first move whose subtree differs.
std::string describe_mismatch(const SuiteRow& row, const Result& found);

}  // namespace damas::perft
