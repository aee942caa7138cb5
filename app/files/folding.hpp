#pragma once

#include <string>
#include <string_view>

namespace damas::play {

/// Whether `byte` is in a UTF-8 character, but not its first.
bool continues_a_character(char byte);

/// In lower case and without Western European accents, so that a search for `munoz` finds `Muñoz`.
std::string folded(std::string_view text);

/// At most `most_bytes` of `text`, cut between characters and marked with an ellipsis.
std::string shortened(std::string_view text, std::size_t most_bytes);

}  // namespace damas::play
