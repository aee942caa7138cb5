#pragma once

#include <vector>

#include "damas/engine.hpp"
#include "endgames/known_endings.hpp"
#include "search/deepening.hpp"

namespace damas {

/// The moves to search, shuffled and blurred as the seed and the strength ask.
std::vector<RootMove> root_moves(const Game& game, const SearchRequest& request, int least_blur);

/// Where the tables say that the best of `moves` draw, keeps those of them that leave the opponent
/// the fewest replies that draw too.
void keep_hardest_draws(std::vector<RootMove>& moves, const Game& game,
                        const KnownEndings& endgames);

}  // namespace damas
