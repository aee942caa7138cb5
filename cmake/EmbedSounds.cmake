# Run with -P: writes OUTPUT, a source file that defines damas::desktop::wav_of() from FILES, each of
# which is named after a damas::play::Sound.
foreach(file IN LISTS FILES)
  get_filename_component(name ${file} NAME_WE)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND cases "case play::Sound::${name}: {\n"
    "  static constexpr unsigned char bytes[] = {${bytes}};\n  return bytes;\n}\n")
endforeach()
file(WRITE ${OUTPUT} "// NOLINTBEGIN
#include \"desktop/sounds/sound_player.hpp\"
std::span<const unsigned char> damas::desktop::wav_of(play::Sound sound) {
switch (sound) {
${cases}}
return {};
}
// NOLINTEND
")
