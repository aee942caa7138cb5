#pragma once

#include <optional>
#include <string>

#include "damas/error.hpp"
#include "damas/rules.hpp"
#include "words/translation.hpp"

namespace damas::play {

/// A position being set up, piece by piece.
struct Setup {
  Position position;
  /// What a pick puts down. With nothing, a pick empties the square.
  std::optional<Piece> piece = Piece{};

  /// Puts `piece` on `square`, or takes it off if it is already there. Returns why not, if the
  /// board cannot hold it.
  std::optional<Sentence> pick(Square square);
};

std::string setup_instructions();

/// Why no game can start from `position`, if none can.
std::optional<Sentence> why_unplayable(const Position& position, Rules rules);

std::string position_fault_in_words(PositionError::Cause cause, const std::string& subject);

}  // namespace damas::play
