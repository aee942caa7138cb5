#pragma once

#include "control/game_importer.hpp"
#include "desktop/ui/entry.hpp"

namespace damas::desktop {

/// The list of the open collection.
void games_dialog(Builder& ui, play::CollectionController& collection, play::GameImporter& importer,
                  EditedText& filter);

/// Asks which rules a file follows.
void file_rules_dialog(Builder& ui, play::GameImporter& importer,
                       play::GameImporter::RulesQuestion& question);

void progress_dialog(Builder& ui, play::LongWork& work, const play::LongWork::Progress& progress);

}  // namespace damas::desktop
