#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "damas/engine.hpp"
#include "damas/levels.hpp"

namespace damas::cli {

struct Choice {
  Move move;
  /// The player's own score for it, in hundredths of a man, if it gave one.
  std::optional<int> score{};
};

/// One side of a match. A call that throws `Error` forfeits the game.
class Player {
 public:
  virtual ~Player() = default;
  virtual void start_game(Rules rules, std::uint64_t seed) = 0;
  virtual Choice choose(const Game& game) = 0;
};

/// Each game that is played at once has players of its own.
using PlayerMaker = std::function<std::unique_ptr<Player>()>;

/// The limits of a player that sets none of its own.
struct PlayerDefaults {
  SearchRequest request{};
  /// How long past its time a Hub engine may stay silent.
  std::chrono::milliseconds grace{};
};

/// Applies one of the search's flags, written `time=10` for `--time 10`. Throws `Error`.
void apply_setting(const std::string& setting, SearchRequest& request);

/// Reads `easy`, `medium`, `hard` or `hub:COMMAND`. After the first word, settings such as
/// `,time=10,strength=3` take the place of those in `defaults`. Throws `Error`.
PlayerMaker parse_player(const std::string& text, const PlayerDefaults& defaults);

}  // namespace damas::cli
