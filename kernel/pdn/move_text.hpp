#pragma once

// One move as a game file has it.

#include <string>
#include <string_view>
#include <variant>

#include "damas/pdn.hpp"

namespace damas::pdn {

/// A capture gives its two ends alone, unless another move shares them.
std::string written_move(const Position& position, Rules rules, const Move& move);

/// The legal move that `text` names in any spelling that a file may use, or why there is none.
std::variant<Move, PdnFault> read_move(const Position& position, Rules rules,
                                       std::string_view text);

}  // namespace damas::pdn
