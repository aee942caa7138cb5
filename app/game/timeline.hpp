#pragma once

#include <cstddef>
#include <vector>

#include "damas/game.hpp"

namespace damas::play {

/// A whole game, and the point in it that the board shows.
class Timeline {
 public:
  /// Shows the end of `game`.
  explicit Timeline(const Game& game)
      : whole_(game), shown_(game), by_computer_(game.moves().size(), false) {}

  const Game& whole() const { return whole_; }
  /// The game up to the point shown.
  const Game& shown() const { return shown_; }
  std::size_t ply() const { return shown_.moves().size(); }
  std::size_t length() const { return whole_.moves().size(); }
  bool at_end() const { return ply() == length(); }
  /// Whether the computer made move number `index`, counted from 0.
  bool by_computer(std::size_t index) const { return by_computer_[index]; }

  /// Stops at the end of the game.
  void go_to(std::size_t target);
  /// Forgets the moves after the point shown.
  void cut();
  /// Plays `move` in their place.
  void play(const Move& move, bool by_computer);

 private:
  Game whole_;
  Game shown_;
  std::vector<bool> by_computer_;
};

}  // namespace damas::play
