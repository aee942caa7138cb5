#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "damas/engine.hpp"
#include "damas/levels.hpp"

namespace damas::cli {

/// One side of a match. A call that throws `Error` forfeits the game.
class Player {
 public:
  virtual ~Player() = default;
  virtual void start_game(Rules rules, std::uint64_t seed) = 0;
  virtual Move choose(const Game& game) = 0;
};

/// Who plays, and within what limits.
struct PlayerSpec {
  /// As it was typed.
  std::string name;
  /// Empty for a Hub engine.
  std::optional<Level> level{};
  std::string command{};
  SearchRequest request{};
  /// How long past its time a Hub engine may stay silent.
  std::chrono::milliseconds grace{};
};

/// Reads `easy`, `medium`, `hard` or `hub:COMMAND`. After the first word, settings such as
/// `,time=10,strength=3` take the place of those in `defaults`. Throws `Error`.
PlayerSpec parse_player(const std::string& text, const SearchRequest& defaults);

std::unique_ptr<Player> make_player(const PlayerSpec& spec);

}  // namespace damas::cli
