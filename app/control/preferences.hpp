#pragma once

#include <cstdint>

namespace damas::play {

enum class Panel : std::uint8_t { none, moves, review, analysis };

/// How the game is shown. None of it is saved.
struct Preferences {
  static constexpr double smallest_text = 0.75;
  static constexpr double largest_text = 3;

  bool turned = false;  ///< Dark's home row is at the bottom.
  Panel panel = Panel::none;
  bool square_numbers = false;
  bool mark_threats = false;
  bool notation = false;  ///< Moves are told as `22-17`, and not by rows and columns.
  bool high_contrast = false;
  bool animation = true;
  double text_scale = 1;
};

}  // namespace damas::play
