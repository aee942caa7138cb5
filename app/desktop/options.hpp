#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <variant>

#include "control/preferences.hpp"
#include "damas/game.hpp"
#include "damas/pdn.hpp"
#include "game/settings.hpp"

namespace damas::desktop {

/// Nothing is saved, so every setting has a flag that a launcher can keep.
struct Options {
  Game game;
  play::Players players{};
  std::uint64_t seed = 0;
  play::Preferences preferences{};
  std::optional<std::filesystem::path> file{};
  PdnOptions file_options{};
};

/// The options, or else the status to exit with, once the help or the error has been printed. It
/// also sets the language.
std::variant<Options, int> read_options(int argc, char** argv);

}  // namespace damas::desktop
