#include "game/timeline.hpp"

#include <algorithm>

namespace damas::play {

void Timeline::go_to(std::size_t target) {
  while (ply() > target) {
    shown_.undo();
  }
  while (ply() < std::min(target, length())) {
    shown_.play(whole_.moves()[ply()]);
  }
}

void Timeline::cut() {
  whole_ = shown_;
  by_computer_.resize(length());
}

void Timeline::play(const Move& move, bool by_computer) {
  shown_.play(move);
  cut();
  by_computer_.back() = by_computer;
}

}  // namespace damas::play
