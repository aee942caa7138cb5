// For a build without libcanberra.

#include "desktop/sounds/sound_player.hpp"

namespace damas::desktop {

class SoundPlayer::Queue {};

SoundPlayer::SoundPlayer() = default;
SoundPlayer::~SoundPlayer() = default;
void SoundPlayer::play(play::Sound /*sound*/) {}

}  // namespace damas::desktop
