#pragma once

#include <functional>
#include <string>

#include "game/worker.hpp"

namespace damas::desktop {

/// What commands ask of the toolkit.
struct Host {
  play::Post post;
  std::function<void(const std::string&)> copy;
  /// The text arrives later, at `App::pasted`.
  std::function<void()> paste;
  /// Ends the program without asking.
  std::function<void()> quit;
};

}  // namespace damas::desktop
