#pragma once

#include <string>
#include <vector>

namespace damas::play {

struct HelpEntry {
  std::string term;  ///< A key or a level. May be empty.
  std::string text;
};

struct HelpSection {
  std::string title;
  std::vector<HelpEntry> entries;
};

/// The text of "About this game".
std::vector<HelpSection> help_sections();

}  // namespace damas::play
