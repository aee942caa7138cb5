#pragma once

// What tags say, and how they are spelled.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "damas/pdn.hpp"
#include "pdn/game_tree.hpp"
#include "platform/ascii.hpp"

namespace damas::pdn {

constexpr bool is_tag_name_character(char c) {
  return ascii::is_letter(c) || ascii::is_digit(c) || c == '_';
}

/// The name in `[Name "value"]`, which may be cut short.
std::string_view tag_name(std::string_view written);
bool is_known_tag(std::string_view name);
/// `written` must be a whole tag token.
PdnTag read_tag(std::string_view written);
/// Throws `Error` for a name that PDN does not allow.
std::string write_tag(const PdnTag& tag);

/// `text` with ASCII for its typographic dashes and spaces.
std::string plain_spelling(std::string_view text);

/// Empty if `text` is no result. `1-0` is a win for the side that opens under `rules`.
std::optional<PdnResult> read_result(std::string_view text, Rules rules);

/// What to call the game of that `GameType`; empty if it is English draughts.
std::optional<std::string> other_game_name(std::string_view game_type);
/// Whether the `GameType` has Light open.
bool light_may_open(std::string_view game_type);
Rules rules_of(const PdnGame& record);

/// The record's tags, brought into line with its rules, start position and result.
std::vector<PdnTag> tags_to_write(const GameTree& tree);

std::string result_text(PdnResult result, Rules rules);
/// With a capital first, as the standard wants. Throws `Error` for a name that it does not allow.
std::string standard_tag_name(std::string_view name);
inline bool has_name(const PdnTag& tag, std::string_view name) {
  return ascii::equal_in_any_case(tag.name, name);
}
std::string_view find_tag(std::span<const PdnTag> tags, std::string_view name);
void put_tag(std::vector<PdnTag>& tags, std::string_view name, std::string value);

}  // namespace damas::pdn
