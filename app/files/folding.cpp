#include "files/folding.hpp"

namespace damas::play {

bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

std::string folded(std::string_view text) {
  // U+00C0 to U+00FF, which UTF-8 writes as C3 80 to C3 BF.
  constexpr std::string_view plain =
      "aaaaaaaceeeeiiiidnoooooxouuuuyps"
      "aaaaaaaceeeeiiiidnooooo/ouuuuypy";
  std::string result;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\xC3' && i + 1 < text.size() && continues_a_character(text[i + 1])) {
      result += plain[static_cast<unsigned char>(text[++i]) & 0x3FU];
    } else {
      result += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
  }
  return result;
}

std::string shortened(std::string_view text, std::size_t most_bytes) {
  if (text.size() <= most_bytes) {
    return std::string(text);
  }
  while (most_bytes > 0 && continues_a_character(text[most_bytes])) {
    --most_bytes;
  }
  return std::string(text.substr(0, most_bytes)) + "…";
}

}  // namespace damas::play
