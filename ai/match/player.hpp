#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "damas/game.hpp"

namespace damas::match {

struct ChosenMove {
  Move move;
  /// The player's own score for it, in hundredths of a man, if it gave one.
  std::optional<int> score{};
};

/// One side of a match. A call that throws `Error` forfeits the game.
class Player {
 public:
  virtual ~Player() = default;
  virtual void start_game(std::uint64_t seed) = 0;
  virtual ChosenMove choose(const Game& game) = 0;
};

/// Each game that is played at once has players of its own. A maker that throws ends the match.
using PlayerMaker = std::function<std::unique_ptr<Player>()>;

}  // namespace damas::match
