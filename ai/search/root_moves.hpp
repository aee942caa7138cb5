#pragma once

#include <vector>

#include "damas/engine.hpp"
#include "search/deepening.hpp"

namespace damas {

/// The moves to search, shuffled and blurred as the seed and the strength ask.
std::vector<RootMove> root_moves(const Game& game, const SearchRequest& request, int least_blur);

}  // namespace damas
