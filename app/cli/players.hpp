#pragma once

// How a match's players are named on the command line.

#include <string>

#include "cli/program.hpp"
#include "match/hub_player.hpp"

namespace damas::cli {

/// Reads a player's name. What it does not set is as in `settings`. Throws `Error`.
using ParsePlayer = match::PlayerMaker (*)(const std::string& text, match::PlayerSettings settings);

/// Reads `easy`, `medium`, `hard` or `hub:COMMAND`, with any settings after the first word.
match::PlayerMaker parse_player(const std::string& text, match::PlayerSettings settings);

/// Applies one of the search's flags, written `time=10` for `--time 10`. Throws `Error`.
void apply_setting(const std::string& setting, SearchRequest& request);

/// Gives `command` the options and the work of `match`, between players that `parse` reads.
void define_match(CLI::App& command, ParsePlayer parse, const std::string& player_help);

}  // namespace damas::cli
