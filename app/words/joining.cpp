#include "words/joining.hpp"

namespace damas::play {

std::string joined(std::string_view separator, const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) {
    text += text.empty() || part.empty() ? "" : separator;
    text += part;
  }
  return text;
}

}  // namespace damas::play
