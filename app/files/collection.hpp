#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "files/heading.hpp"

namespace damas::play {

/// What a list shows of a game.
struct ListedGame {
  GameHeading heading;
  Rules rules;
  PdnResult result;
  bool has_error;
};

/// The games of one file or paste, and those of them that a filter lets through. It keeps each
/// game's text, which is several times smaller than the game.
class Collection {
 public:
  /// Throws `Error` if the stream fails.
  Collection(std::string name, std::istream& input, const std::stop_token& stop = {});

  const std::string& name() const { return name_; }
  std::size_t size() const { return entries_.size(); }
  const ListedGame& listed(std::size_t index) const { return entries_[index].listed; }
  PdnGame record(std::size_t index) const;

  /// Keeps the games whose number or tags hold every word of `words`.
  void filter(const std::string& words);
  /// The indices of those games.
  const std::vector<std::size_t>& matches() const { return matches_; }

 private:
  struct Entry {
    ListedGame listed;
    std::string searched;
    std::string source;
    std::size_t source_line;
    std::shared_ptr<const PdnFault> oversized;  // Such a game has no source to read again.
  };

  std::string name_;
  std::vector<Entry> entries_;
  std::vector<std::size_t> matches_;
};

}  // namespace damas::play
