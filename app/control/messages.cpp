#include "control/messages.hpp"

namespace damas::play {

void Messages::show(Sentence sentence) {
  notice_ = std::move(sentence);
  refused_ = false;
  refused_pick_.reset();
}

void Messages::tell(Sentence sentence) {
  show(std::move(sentence));
  announce(notice());
}

void Messages::refuse(Sentence sentence, std::optional<Refusal> of_pick) {
  tell(std::move(sentence));
  refused_ = true;
  refused_pick_ = std::move(of_pick);
}

void Messages::announce(std::string text) {
  if (!text.empty()) {
    announcements_.push_back(std::move(text));
  }
}

}  // namespace damas::play
