#pragma once

#include <array>
#include <cstddef>

#include "damas/engine.hpp"
#include "transposition_table.hpp"

namespace damas {

/// How a step of the strength control falls short.
struct Handicap {
  /// It sees this many plies ahead, and then only captures.
  int depth;
  /// It misjudges each of its moves by up to this score. That is less than a man, so it never
  /// gives away a piece whose loss it can see.
  int blur;
};

constexpr Handicap handicap_at(int strength) {
  constexpr std::array<Handicap, full_strength> steps = {
      {{1, 80}, {2, 50}, {4, 30}, {6, 16}, {10, 6}, {TranspositionTable::max_depth, 0}}};
  return steps[static_cast<std::size_t>(strength - 1)];
}

}  // namespace damas
