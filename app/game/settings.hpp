#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "damas/engine.hpp"
#include "damas/levels.hpp"

namespace damas::play {

/// The side that a person plays. With `both`, two people share the board.
enum class People : std::uint8_t { light, dark, both };

constexpr People people_playing(Side side) {
  return side == Side::light ? People::light : People::dark;
}

constexpr bool plays(People people, Side side) {
  return people == People::both || people == people_playing(side);
}

/// How the computer plays. The strength and the time are Hard's alone.
struct Opponent {
  Level level = Level::medium;
  int strength = full_strength;
  std::chrono::milliseconds thinking_time{500};

  friend bool operator==(const Opponent&, const Opponent&) = default;
};

/// How a game ended.
struct Result {
  std::optional<Side> winner;    ///< Empty in a draw.
  std::optional<Ending> ending;  ///< Empty if the loser resigned.

  friend bool operator==(const Result&, const Result&) = default;
};

}  // namespace damas::play
