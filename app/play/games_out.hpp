#pragma once

// Exports. A file is replaced only once the player has agreed, and a failure is told in an alert.

#include <filesystem>
#include <string>

#include "table.hpp"

namespace damas::play {

/// The whole game on the table, as PDN.
std::string game_text(const Table& table);

/// `done` runs once the file has been written.
void export_game(Table& table, const std::filesystem::path& path, const Task& done);
void export_picture(Table& table, const std::filesystem::path& path, const std::string& png,
                    const Task& done);

}  // namespace damas::play
