#include "words/catalogue.hpp"

namespace damas::play {
namespace {

// The layout is in the gettext manual, under "The Format of GNU MO Files".
constexpr std::size_t count_field = 8;
constexpr std::size_t originals_field = 12;
constexpr std::size_t translations_field = 16;

std::size_t word_at(std::span<const unsigned char> bytes, std::size_t offset) {
  std::size_t word = 0;
  for (std::size_t i = 4; i-- > 0;) {
    word = word << 8U | bytes[offset + i];
  }
  return word;
}

std::string_view entry_at(std::span<const unsigned char> bytes, std::size_t field,
                          std::size_t index) {
  const std::size_t entry = word_at(bytes, field) + 8 * index;
  return {reinterpret_cast<const char*>(&bytes[word_at(bytes, entry + 4)]), word_at(bytes, entry)};
}

/// An entry's plural forms are separated by NULs.
std::string_view form_of(std::string_view entry, std::size_t form) {
  for (; form > 0; --form) {
    entry.remove_prefix(entry.find('\0') + 1);
  }
  return entry.substr(0, entry.find('\0'));
}

}  // namespace

std::optional<std::string_view> Catalogue::find(std::string_view english, std::size_t form) const {
  std::size_t low = 0;
  std::size_t high = word_at(compiled, count_field);
  while (low < high) {
    const std::size_t middle = (low + high) / 2;
    const std::string_view original = form_of(entry_at(compiled, originals_field, middle), 0);
    if (original == english) {
      return form_of(entry_at(compiled, translations_field, middle), form);
    }
    if (original < english) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return std::nullopt;
}

}  // namespace damas::play
