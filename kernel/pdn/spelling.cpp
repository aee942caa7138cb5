#include "pdn/spelling.hpp"

#include <algorithm>
#include <span>

#include "platform/ascii.hpp"

namespace damas::pdn {
namespace {

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string changed;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;) {
    changed.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  text = changed.append(text, done);
}

void replace_each(std::string& text, std::span<const std::string_view> forms, std::string_view to) {
  for (const std::string_view from : forms) {
    replace_all(text, from, to);
  }
}

}  // namespace

std::string plain_spelling(std::string_view text) {
  std::string plain(text);
  if (!std::ranges::all_of(plain, ascii::is_ascii)) {
    replace_each(plain, typographic_dashes, "-");
    replace_each(plain, wide_spaces, " ");
    replace_each(plain, invisible_marks, "");
    replace_all(plain, "½", "1/2");
    for (const LookAlike& alike : look_alike_columns) {
      replace_all(plain, alike.letter, {&alike.column, 1});
    }
  }
  return plain;
}

std::string squeezed(std::string_view text) {
  std::string plain = plain_spelling(text);
  std::erase_if(plain, ascii::is_space);
  std::ranges::transform(plain, plain.begin(), ascii::lower);
  return plain;
}

}  // namespace damas::pdn
