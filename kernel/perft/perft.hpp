#pragma once

#include <cstdint>

#include "damas/rules.hpp"

namespace damas::perft {

/// The number of sequences of `depth` legal moves from `position`.
std::uint64_t count(const Position& position, Rules rules, int depth);

}  // namespace damas::perft
