#pragma once

#include <string>

#include "study/analysis.hpp"
#include "words/square_words.hpp"

namespace damas::play {

/// Who stands better or who wins, and whether that is exact.
std::string verdict_in_words(const Analysis& analysis);
/// `Score for Light: +0.35, at depth 18.` Nothing where the verdict is certain.
std::string score_in_words(const Analysis& analysis);
/// The best line in standard notation, or else its first few moves in words, one to a line.
std::string line_in_words(const Analysis& analysis, Wording wording);

}  // namespace damas::play
