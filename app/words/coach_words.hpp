#pragma once

// Hints and reviews in words.

#include <string>

#include "study/hint.hpp"
#include "study/review.hpp"
#include "words/square_words.hpp"

namespace damas::play {

std::string hint_in_words(const Hint& hint, Wording wording);

/// Who stands better, and by how much.
std::string standing_in_words(int for_light);
std::string review_summary(const Review& review);

}  // namespace damas::play
