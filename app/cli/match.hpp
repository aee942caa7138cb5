#pragma once

#include <string>

#include "cli/command.hpp"
#include "cli/match/player.hpp"

namespace damas::cli {

/// Who can play in a match, and how they are named.
struct Entrants {
  std::string summary = "Play a match between levels or Hub engines";
  std::string help = "easy, medium, hard or hub:COMMAND, with any limits of its own: hard,depth=4";
  /// Throws `Error` if the text names no player.
  PlayerMaker (*parse)(const std::string& text, const PlayerDefaults& defaults) = parse_player;
};

Command match_command(const Entrants& entrants = {});

}  // namespace damas::cli
