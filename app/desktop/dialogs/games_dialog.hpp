#pragma once

#include <cstddef>
#include <memory>

#include "control/game_importer.hpp"
#include "desktop/ui/entry.hpp"

namespace damas::desktop {

/// What the list of games remembers.
struct GameChooser {
  EditedText filter;
  std::size_t row = 0;
  std::weak_ptr<const play::Collection> collection;  ///< The one that the others refer to.
};

/// The games of the importer's collection.
void games_dialog(Builder& ui, play::GameImporter& importer, GameChooser& chooser,
                  play::Messages& messages);
/// While the importer reads.
void reading_dialog(Builder& ui, play::GameImporter& importer);

}  // namespace damas::desktop
