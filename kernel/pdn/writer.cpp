#include <algorithm>

#include "damas/fen.hpp"
#include "damas/pdn.hpp"
#include "pdn/matcher.hpp"
#include "pdn/tags.hpp"
#include "rules/move_builder.hpp"

namespace damas {
namespace pdn {
namespace {

/// Both ends alone, unless another move shares them.
std::string written_move(const Position& position, Rules rules, const Move& move) {
  Moves legal;
  add_legal_moves(position, rules, bit_of(move.from()), legal);
  if (std::ranges::find(legal, move) == legal.end()) {
    throw Error(to_string(move) + " is not legal in " + to_fen(position));
  }
  if (!move.is_capture() || std::ranges::count(legal, move.to(), &Move::to) > 1) {
    return to_string(move);
  }
  return std::to_string(move.from().number()) + "x" + std::to_string(move.to().number());
}

std::string written_comment(std::string_view text) {
  text = ascii::trimmed(text);
  // A tag at the start of a line, with a `{` after it, would read as a comment left open.
  const bool has_brace = text.find('{') != std::string_view::npos;
  std::string written = "{";
  for (const char c : text) {
    written += c == '[' && written.back() == '\n' && has_brace ? " " : "";
    written += c == '}' ? ')' : c;
  }
  return written + "}";
}

bool is_numbered_glyph(std::string_view text) {
  return text.size() > 1 && text.front() == '$' &&
         std::ranges::all_of(text.substr(1), ascii::is_digit);
}

bool is_strength_glyph(const PdnNote& note) {
  std::string_view marks = note.text;
  if (marks.starts_with('(') && marks.ends_with(')')) {
    marks = marks.substr(1, marks.size() - 2);
  }
  return note.kind == PdnNote::Kind::glyph && !marks.empty() &&
         marks.find_first_not_of("!?") == std::string_view::npos;
}

class MoveTextWriter {
 public:
  MoveTextWriter(Rules rules, std::string& text) : rules_(rules), text_(text) {}

  void write_game(const PdnGame& record) {
    write_line(record.main_line, {record.start, 0});
    write_word("*");
    text_ += '\n';
  }

 private:
  static constexpr std::size_t line_width = 79;

  struct Place {
    Position position;
    std::size_t ply;
  };

  void write_line(const PdnLine& line, Place now) {
    write_notes(line.notes, now, now);
    bool interrupted = true;
    for (const PdnPly& ply : line.plies) {
      std::string word;
      if (now.ply % 2 == 0 || interrupted) {
        word = std::to_string(now.ply / 2 + 1) + (now.ply % 2 == 0 ? ". " : "... ");
      }
      word += written_move(now.position, rules_, ply.move);
      std::span<const PdnNote> notes = ply.notes;
      if (!notes.empty() && is_strength_glyph(notes.front())) {
        word += notes.front().text;
        notes = notes.subspan(1);
      }
      write_word(word);
      const Place before = now;
      now = {after(now.position, ply.move), now.ply + 1};
      write_notes(notes, before, now);
      interrupted = !notes.empty();
    }
  }

  void write_notes(std::span<const PdnNote> notes, Place before, Place now) {
    for (const PdnNote& note : notes) {
      if (note.kind == PdnNote::Kind::variation) {
        write_variation(note.line, before, now);
      } else if (note.kind == PdnNote::Kind::unplayable_variation) {
        write_word("(" + note.text + ")");
      } else if (note.kind == PdnNote::Kind::comment || is_strength_glyph(note)) {
        write_word(written_comment(note.text));  // A `!` may stand only right after its move.
      } else if (is_numbered_glyph(note.text)) {
        write_word(note.text);
      } else {
        throw Error("'" + note.text + "' is not a glyph such as !? or $7");
      }
    }
  }

  void write_variation(const PdnLine& line, Place before, Place now) {
    const bool replaces = line.plies.empty() ||
                          replaces_move(before.position, line.plies.front().move.from().number());
    ++unwritten_opens_;
    write_line(line, replaces ? before : now);
    if (unwritten_opens_ > 0) {
      write_word("");
    }
    text_ += ')';
    ++column_;
  }

  /// Lines break between words only, so a comment keeps its own line ends.
  void write_word(std::string_view word) {
    const std::size_t width = unwritten_opens_ + std::min(word.size(), word.find('\n'));
    if (column_ > 0) {
      const bool fits = column_ + 1 + width <= line_width;
      text_ += fits ? ' ' : '\n';
      column_ = fits ? column_ + 1 : 0;
    }
    text_.append(unwritten_opens_, '(').append(word);
    const std::size_t last_break = word.rfind('\n');
    column_ = last_break == std::string_view::npos ? column_ + width : word.size() - last_break - 1;
    unwritten_opens_ = 0;
  }

  Rules rules_;
  std::string& text_;
  std::size_t column_ = 0;
  std::size_t unwritten_opens_ = 0;  // Each `(` waits for its first word, to share a line with it.
};

std::string written_preface(std::string_view preface) {
  std::string written;
  for (preface = ascii::trimmed(preface); !preface.empty();) {
    const std::size_t end = std::min(preface.find_first_of("\r\n"), preface.size());
    const std::string_view line = ascii::trimmed(preface.substr(0, end));
    written.append(line.empty() ? "%" : "% ").append(line).append("\n");
    preface.remove_prefix(std::min(end + 1, preface.size()));
  }
  return written;
}

}  // namespace
}  // namespace pdn

std::string to_pdn(const PdnGame& record) {
  if (record.error) {
    return record.source.empty() ? "" : record.source + "\n";
  }
  std::string text = pdn::written_preface(record.preface);
  for (const PdnTag& tag : pdn::tags_to_write(record)) {
    text.append(pdn::write_tag(tag)).append("\n");
  }
  text += '\n';
  pdn::MoveTextWriter(record.rules, text).write_game(record);
  return text;
}

}  // namespace damas
