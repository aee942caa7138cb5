#pragma once

#include "control/collection_controller.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

struct ExplorerState {
  std::size_t row = 0;
  std::uint64_t turn = 0;  ///< The stamp of the position that the row belongs to.
};

/// The moves that the open collection's games played in the position shown, and how they ended.
void explorer_view(Builder& ui, Rect& area, play::GameController& controller,
                   play::CollectionController& collection, ExplorerState& state);

}  // namespace damas::desktop
