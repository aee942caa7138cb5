#pragma once

#include <string>
#include <string_view>

namespace damas::play {

/// In lower case and without Western European accents, so that a search for `munoz` finds `Muñoz`.
std::string folded(std::string_view text);

/// At most `most_bytes` of `text`, cut between characters and marked with an ellipsis.
std::string shortened(std::string_view text, std::size_t most_bytes);

}  // namespace damas::play
