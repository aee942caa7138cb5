#pragma once

#include <optional>
#include <string>

#include "damas/endgames.hpp"
#include "damas/engine.hpp"

namespace damas::play {

/// What is known so far about the position on the board.
struct Analysis {
  Position position;
  std::optional<SearchResult> search{};
  std::optional<EndgameValue> exact{};
  bool finished = false;
};

/// Who stands better or who wins, and whether that is exact.
std::string verdict_in_words(const Analysis& analysis);
/// `Score for Light: +0.35, at depth 18.` Nothing where the verdict is certain.
std::string score_in_words(const Analysis& analysis);
/// The best line in standard notation, or else its first few moves in words, one to a line.
std::string line_in_words(const Analysis& analysis, bool notation);

}  // namespace damas::play
