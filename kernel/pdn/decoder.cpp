#include "pdn/decoder.hpp"

#include <algorithm>
#include <istream>

#include "damas/error.hpp"

namespace damas::pdn {
namespace {

constexpr std::size_t block_bytes = std::size_t{32} << 10;
constexpr std::size_t longest_character_bytes = 4;
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t replacement_character = 0xFFFD;

char32_t byte_value(char c) { return static_cast<unsigned char>(c); }

bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

/// Windows fills Latin-1's control codes 0x80 to 0x9F with dashes, quotes and a few letters.
char32_t from_windows_1252(char32_t byte) {
  constexpr std::u32string_view extras =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte >= 0x80 && byte < 0xA0 ? extras[byte - 0x80] : byte;
}

struct Decoded {
  char32_t character;
  std::size_t length;
};

/// A byte that starts no valid UTF-8 is taken as Latin-1. Deciding character by character needs no
/// second pass, and reads a file that was joined from both kinds.
Decoded first_character(std::string_view bytes) {
  const char32_t lead = byte_value(bytes.front());
  const Decoded single{from_windows_1252(lead), 1};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) {
    return single;
  }
  char32_t character = lead & (0x7FU >> length);
  for (const char next : bytes.substr(1, length - 1)) {
    if ((byte_value(next) & 0xC0) != 0x80) {
      return single;
    }
    character = character << 6 | (byte_value(next) & 0x3F);
  }
  const bool overlong = (length == 3 && character < 0x800) || (length == 4 && character < 0x10000);
  const bool valid = !overlong && !is_surrogate(character) && character <= 0x10FFFF;
  return valid ? Decoded{character, length} : single;
}

void append_utf8(char32_t character, std::string& text) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int tail = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80U >> tail | character >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) {
    text += static_cast<char>(0x80 | (character >> (6 * i) & 0x3F));
  }
}

bool is_printable_ascii(char c) { return byte_value(c) >= 0x20 && byte_value(c) < 0x7F; }

}  // namespace

void Decoder::read_block(std::string& text) {
  const std::size_t waiting = bytes_.size();
  bytes_.resize(waiting + block_bytes);
  input_->read(bytes_.data() + waiting, block_bytes);
  if (input_->bad() || (input_->fail() && !input_->eof())) {
    throw Error("the input cannot be read");
  }
  bytes_.resize(waiting + static_cast<std::size_t>(input_->gcount()));
  at_end_ = input_->eof();
  if (encoding_ == Encoding::undecided) {
    encoding_ = encoding_of(bytes_);
  }
  bytes_.erase(0, encoding_ == Encoding::bytes ? decode_bytes(text) : decode_utf16(text));
}

Decoder::Encoding Decoder::encoding_of(std::string_view start) {
  // Without a byte-order mark, UTF-16 shows in the zero halves of its first two characters.
  const auto zero_halves = [start](std::size_t half) {
    return start.size() >= 4 && start[half] == 0 && start[half + 2] == 0 && start[1 - half] != 0;
  };
  if (start.starts_with("\xFF\xFE") || zero_halves(1)) {
    return Encoding::utf16_little;
  }
  return start.starts_with("\xFE\xFF") || zero_halves(0) ? Encoding::utf16_big : Encoding::bytes;
}

std::size_t Decoder::decode_bytes(std::string& text) {
  std::string_view rest = bytes_;
  while (rest.size() >= (at_end_ ? 1 : longest_character_bytes)) {
    const auto plain = static_cast<std::size_t>(
        std::ranges::find_if_not(rest, [](char c) { return is_printable_ascii(c); }) -
        rest.begin());
    if (plain > 0) {
      text += rest.substr(0, plain);
      after_return_ = false;
      rest.remove_prefix(plain);
    } else {
      const Decoded decoded = first_character(rest);
      put(decoded.character, text);
      rest.remove_prefix(decoded.length);
    }
  }
  return bytes_.size() - rest.size();
}

std::size_t Decoder::decode_utf16(std::string& text) {
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    return at + 2 > bytes_.size()
               ? replacement_character
               : byte_value(bytes_[at + high]) << 8 | byte_value(bytes_[at + 1 - high]);
  };
  std::size_t used = 0;
  while (used + (at_end_ ? 1 : longest_character_bytes) <= bytes_.size()) {
    const char32_t first = unit_at(used);
    const char32_t second = unit_at(used + 2);
    if ((first & 0xFC00) == 0xD800 && (second & 0xFC00) == 0xDC00) {
      put(0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF)), text);
      used += 4;
    } else {
      put(is_surrogate(first) ? replacement_character : first, text);
      used += 2;
    }
  }
  return used;
}

void Decoder::put(char32_t character, std::string& text) {
  if (character == '\r' || character == '\n') {
    text += character == '\n' && after_return_ ? "" : "\n";
  } else if ((character < 0x20 && character != '\t') || (character >= 0x7F && character < 0xA0)) {
    text += ' ';
  } else if (character != byte_order_mark) {  // Joined files have marks in the middle too.
    append_utf8(character, text);
  }
  after_return_ = character == '\r';
}

}  // namespace damas::pdn
