#pragma once

#include <optional>

#include "damas/game.hpp"

namespace damas {

/// The ending's count that starts if `position` is the first with its material, or the first of a
/// game. Where several would, it is the one that runs out first.
std::optional<Countdown> countdown_from(const Position& position, Rules rules);

/// The count in `next`, one move after `before`, in which the count was `running`. A capture or a
/// crowning starts it again; nothing else stops it.
std::optional<Countdown> countdown_after(std::optional<Countdown> running, const Position& before,
                                         const Position& next, Rules rules);

}  // namespace damas
