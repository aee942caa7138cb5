#pragma once

#include <string>

#include "cli/match/player.hpp"

namespace damas::train {

/// Reads `hard`, then any of the match's limits, `,without=IDEA` and `,weights=FILE`.
/// Throws `Error`.
cli::PlayerMaker parse_variant(const std::string& text, const cli::PlayerDefaults& defaults);

}  // namespace damas::train
