#include "platform/text_encoding.hpp"

#include <algorithm>
#include <sstream>

#include <array>
#include "damas/error.hpp"
#include "platform/ascii.hpp"
#include "platform/view_stream.hpp"

namespace damas {
namespace {

constexpr std::size_t block_bytes = std::size_t{32} << 10;
constexpr std::string_view byte_order_mark = "\uFEFF";
constexpr const char* windows_latin = "WINDOWS-1252";

/// The encoding of a whole file that starts so; empty if each line has its own.
std::string whole_encoding(std::string_view start, const std::string& named) {
  // Without a byte-order mark, UTF-16 shows in the zero halves of its first two characters.
  const auto zero_halves = [start](std::size_t half) {
    return start.size() >= 4 && start[half] == 0 && start[half + 2] == 0 && start[1 - half] != 0;
  };
  if (!named.empty() && !ascii::equal_in_any_case(named, "UTF-16")) {
    return named;
  }
  if (start.starts_with("\xFE\xFF") || zero_halves(0)) {
    return "UTF-16BE";
  }
  return start.starts_with("\xFF\xFE") || zero_halves(1) || !named.empty() ? "UTF-16LE" : "";
}

bool is_utf8(std::string_view bytes) {
  if (std::ranges::all_of(bytes, ascii::is_ascii)) {
    return true;
  }
  thread_local Converter checker("UTF-8", "UTF-16LE");
  std::string unwanted;
  while (!bytes.empty()) {
    const std::size_t length = std::min(bytes.size(), block_bytes);
    std::string_view block = bytes.substr(0, length);
    if (!checker.convert(block, unwanted) || block.size() == length) {
      return false;
    }
    bytes.remove_prefix(length - block.size());
    unwanted.clear();
  }
  return true;
}

/// Each `unit` bytes that mean nothing become U+FFFD.
void convert_all(Converter& converter, std::size_t unit, std::string_view& bytes,
                 std::string& raw) {
  while (!bytes.empty()) {
    std::string_view part = bytes.substr(0, 1024);  // Keeps a run of bad bytes from being slow.
    const std::size_t length = part.size();
    const bool valid = converter.convert(part, raw);
    bytes.remove_prefix(length - part.size());
    if (!valid) {
      raw += "\uFFFD";
      bytes.remove_prefix(std::min(unit, bytes.size()));
    } else if (part.size() == length) {
      return;
    }
  }
}

/// Gives each line a plain `\n`, puts spaces for control characters, and drops byte-order marks,
/// which joined files have in the middle too.
void append_clean(std::string_view raw, bool& after_return, std::string& text) {
  const auto is_plain = [](char c) {
    return static_cast<unsigned char>(c) >= 0x20 && c != '\x7F' && c != '\xC2' && c != '\xEF';
  };
  while (!raw.empty()) {
    const char c = raw.front();
    auto length = static_cast<std::size_t>(std::ranges::find_if_not(raw, is_plain) - raw.begin());
    if (length > 0) {
      text += raw.substr(0, length);
    } else if (raw.starts_with(byte_order_mark)) {
      length = byte_order_mark.size();
    } else if (c == '\xC2' && raw.size() > 1 && static_cast<unsigned char>(raw[1]) < 0xA0) {
      text += ' ';
      length = 2;
    } else if (c == '\r' || c == '\n') {
      text += c == '\n' && after_return ? "" : "\n";
    } else {
      text += ascii::is_ascii(c) && c != '\t' ? ' ' : c;
    }
    after_return = c == '\r';
    raw.remove_prefix(std::max<std::size_t>(length, 1));
  }
}

/// Up to and with its end, if that is in `bytes`.
std::string_view first_line(std::string_view bytes) {
  const auto* end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
  return {bytes.begin(), end == bytes.end() ? end : end + 1};
}

std::size_t unit_of(const std::string& encoding) {
  return encoded("\n", {encoding}).value_or("\n").size();
}

}  // namespace

Decoder::Decoder(std::istream& input, const std::string& encoding) : input_(&input) {
  if (!whole_encoding("", encoding).empty()) {
    whole_.emplace(encoding, "UTF-8");
    unit_ = unit_of(whole_encoding("", encoding));
  }
}

void Decoder::read_block(std::string& text) {
  const std::size_t kept = waiting_.size();
  waiting_.resize(kept + block_bytes);
  input_->read(waiting_.data() + kept, block_bytes);
  if (input_->bad() || (input_->fail() && !input_->eof())) {
    throw Error("the input cannot be read");
  }
  waiting_.resize(kept + static_cast<std::size_t>(input_->gcount()));
  at_end_ = input_->eof();
  if (const std::string wide = whole_encoding(waiting_, "");
      !started_ && !wide.empty() && (!whole_ || unit_ == 2)) {
    whole_.emplace(wide, "UTF-8");
    unit_ = 2;
  }
  started_ = true;
  std::string_view bytes = waiting_;
  std::string raw;
  whole_ ? convert_all(*whole_, unit_, bytes, raw) : decode_lines(bytes, raw);
  raw += at_end_ && !bytes.empty() ? "\uFFFD" : "";
  append_clean(raw, after_return_, text);
  waiting_.erase(0, waiting_.size() - bytes.size());
}

void Decoder::decode_lines(std::string_view& bytes, std::string& raw) {
  while (!bytes.empty()) {
    bytes.remove_prefix(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    std::string_view line = first_line(bytes);
    if (!at_end_ && !line.ends_with('\n') && !line.ends_with('\r')) {
      if (line.size() < block_bytes) {
        return;
      }
      // A line too long to hold is taken in parts, cut before the last character.
      const std::string_view tail = line.substr(line.size() - 4);
      const auto start =
          std::find_if(tail.rbegin(), tail.rend() - 1, [](char c) { return (c & 0xC0) != 0x80; });
      line.remove_suffix(static_cast<std::size_t>(start - tail.rbegin()) + 1);
    }
    bytes.remove_prefix(line.size());
    if (is_utf8(line)) {
      raw += line;
    } else {
      convert_all(windows_ ? *windows_ : windows_.emplace(windows_latin, "UTF-8"), 1, line, raw);
    }
  }
}

bool is_known_encoding(const std::string& name) {
  try {
    const Converter probe(name, "UTF-8");
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::string decoded(std::string_view bytes, const std::string& encoding) {
  ViewStream input(bytes);
  Decoder decoder(input, encoding);
  std::string text;
  text.reserve(bytes.size());
  while (!decoder.at_end()) {
    decoder.read_block(text);
  }
  return text;
}

TextFormat format_of(std::string_view bytes, const std::string& encoding) {
  TextFormat format{whole_encoding(bytes, encoding)};
  if (format.encoding.empty()) {
    format.encoding = is_utf8(bytes) ? "UTF-8" : windows_latin;
  }
  for (const char* line_end : {"\r\n", "\n", "\r"}) {
    if (bytes.substr(0, block_bytes).find(encoded(line_end, {format.encoding}).value_or("")) !=
        std::string_view::npos) {
      return {format.encoding, line_end};
    }
  }
  return format;
}

std::optional<std::string> encoded(std::string_view text, const TextFormat& format) {
  std::string lines;
  for (const char c : text) {
    lines += c == '\n' ? format.line_end : std::string(1, c);
  }
  std::string_view rest = lines;
  std::string bytes;
  const bool whole = Converter("UTF-8", format.encoding).convert(rest, bytes) && rest.empty();
  return whole ? std::optional(bytes) : std::nullopt;
}

std::size_t byte_offset(std::string_view bytes, const std::string& encoding, std::size_t offset) {
  const std::string whole = whole_encoding(bytes, encoding);
  const std::size_t unit = whole.empty() ? 1 : unit_of(whole);
  Converter first(whole.empty() ? "UTF-8" : whole, "UTF-8");
  Converter windows(windows_latin, "UTF-8");
  std::size_t done = 0;
  bool after_return = false;
  // Whole lines while they end before `offset`, and then a character at a time.
  const auto pass = [&](Converter& converter, std::size_t length) {
    std::string_view piece = bytes.substr(done, length);
    const std::size_t given = piece.size();
    std::string raw;
    std::string text;
    bool after = after_return;
    convert_all(converter, unit, piece, raw);
    append_clean(raw, after, text);
    const bool passes = text.size() <= offset && piece.size() < given;
    if (passes) {
      offset -= text.size();
      done += given - piece.size();
      after_return = after;
    }
    return passes;
  };
  while (done < bytes.size()) {
    done += whole.empty() && bytes.substr(done).starts_with(byte_order_mark)
                ? byte_order_mark.size()
                : 0;
    const std::string_view line =
        whole.empty() ? first_line(bytes.substr(done)) : bytes.substr(done, 256);
    Converter& converter = !whole.empty() || is_utf8(line) ? first : windows;
    if (!pass(converter, line.size())) {
      while (std::ranges::any_of(std::array{1U, 2U, 3U, 4U},
                                 [&](std::size_t length) { return pass(converter, length); })) {
      }
      break;
    }
  }
  return done;
}

}  // namespace damas
