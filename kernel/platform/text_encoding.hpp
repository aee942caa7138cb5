#pragma once

// Bytes to text and back. A user names the encoding; with no name, UTF-16 is recognised, and a line
// that is not UTF-8 is Windows-1252. Files in use depend on that much. Nothing more is guessed.

#include <istream>
#include <optional>
#include <string>
#include <string_view>

#include "platform/converter.hpp"

namespace damas {

/// Turns a stream of bytes into valid UTF-8 whose only control characters are `\n` and `\t`.
class Decoder {
 public:
  /// Throws `Error` for an encoding that is not known.
  Decoder(std::istream& input, const std::string& encoding);

  /// Adds the next block to `text`. Throws `Error` if the stream fails.
  void read_block(std::string& text);
  bool at_end() const { return at_end_; }

 private:
  void decode_lines(std::string_view& bytes, std::string& raw);

  std::istream* input_;
  std::optional<Converter> whole_;  // For a named encoding, or UTF-16.
  std::optional<Converter> windows_;
  std::size_t unit_ = 1;
  std::string waiting_;
  bool started_ = false;
  bool after_return_ = false;
  bool at_end_ = false;
};

bool is_known_encoding(const std::string& name);
std::string decoded(std::string_view bytes, const std::string& encoding = "");

/// How text that is added to a file must be written to match the rest.
struct TextFormat {
  std::string encoding = "UTF-8";
  std::string line_end = "\n";
};

/// `encoding` is the one that the user named, if any.
TextFormat format_of(std::string_view bytes, const std::string& encoding = "");
/// Empty if the encoding cannot hold one of the characters.
std::optional<std::string> encoded(std::string_view text, const TextFormat& format);

/// Where in `bytes` the character stands that is at `offset` in `decoded(bytes, encoding)`.
std::size_t byte_offset(std::string_view bytes, const std::string& encoding, std::size_t offset);

}  // namespace damas
