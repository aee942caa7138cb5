#pragma once

#include <cstddef>
#include <string_view>

#include "damas/pdn.hpp"
#include "pdn/splitter.hpp"

namespace damas::pdn {

/// Replays the game that `split` found in `text`, which starts on line `first_line`.
PdnGame parse_game(std::string_view text, std::size_t first_line, const Split& split,
                   Rules assumed);

}  // namespace damas::pdn
