#pragma once

// Exports. A file is replaced only once the player has agreed, and a failure is told in an alert.

#include <filesystem>
#include <string>

#include "control/game_controller.hpp"

namespace damas::play {

/// The whole game on the board, as PDN.
std::string game_text(const GameController& controller);

// The last argument runs once the file has been written.
void export_game(GameController& controller, const std::filesystem::path& path, const Task& then);
void export_picture(GameController& controller, const std::filesystem::path& path,
                    const std::string& png, const Task& done);

}  // namespace damas::play
