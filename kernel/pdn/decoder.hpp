#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

namespace damas::pdn {

/// Turns a stream of bytes into valid UTF-8 whose only control characters are `\n` and `\t`.
class Decoder {
 public:
  explicit Decoder(std::istream& input) : input_(&input) {}

  /// Adds the next block to `text`. Throws `Error` if the stream fails.
  void read_block(std::string& text);
  bool at_end() const { return at_end_; }

 private:
  enum class Encoding : std::uint8_t { undecided, bytes, utf16_little, utf16_big };

  static Encoding encoding_of(std::string_view start);
  // Each returns how many bytes it used: a character cut by the block's end waits for the next.
  std::size_t decode_bytes(std::string& text);
  std::size_t decode_utf16(std::string& text);
  void put(char32_t character, std::string& text);

  std::istream* input_;
  std::string bytes_;
  Encoding encoding_ = Encoding::undecided;
  bool after_return_ = false;
  bool at_end_ = false;
};

}  // namespace damas::pdn
