#include "pdn/notes.hpp"

#include <algorithm>
#include <array>

#include "platform/ascii.hpp"

namespace damas::pdn {
namespace {

std::string_view without_parentheses(std::string_view glyph) {
  return glyph.starts_with('(') && glyph.ends_with(')') ? glyph.substr(1, glyph.size() - 2) : glyph;
}

}  // namespace

std::string clean_text(std::string_view text) {
  std::string clean;
  for (char previous = 0; const char c : text) {
    if (c != '\n' || previous != '\r') {
      clean += c == '\r' || c == '\n' ? '\n' : is_control(c) ? ' ' : c;
    }
    previous = c;
  }
  return std::string(ascii::trimmed(clean));
}

std::string safe_comment(std::string_view text) {
  // A tag at the start of a line, with a `{` after it, would read as a comment left open.
  const bool has_brace = text.find('{') != std::string_view::npos;
  std::string safe;
  for (const char c : ascii::trimmed(text)) {
    safe += c == '[' && safe.ends_with('\n') && has_brace ? " " : "";
    safe += c == '}' ? ')' : c;
  }
  return safe;
}

bool is_strength_glyph(std::string_view text) {
  const std::string_view marks = without_parentheses(text);
  return !marks.empty() && marks.find_first_not_of("!?") == std::string_view::npos;
}

bool is_numbered_glyph(std::string_view text) {
  return text.size() > 1 && text.front() == '$' &&
         std::ranges::all_of(text.substr(1), ascii::is_digit);
}

std::string_view strength_of(std::string_view glyph) {
  constexpr std::array<std::string_view, 6> numbered{"!", "?", "!!", "??", "!?", "?!"};
  if (glyph.size() == 2 && glyph[0] == '$' && glyph[1] >= '1' && glyph[1] <= '6') {
    return numbered[static_cast<std::size_t>(glyph[1] - '1')];
  }
  return is_strength_glyph(glyph) ? without_parentheses(glyph) : "";
}

}  // namespace damas::pdn
