#include "pdn/splitter.hpp"

#include <algorithm>

#include "pdn/tags.hpp"
#include "platform/ascii.hpp"

namespace damas::pdn {
namespace {

/// A file is games with margins between them: titles, `%` lines and comments. The standard ends
/// each game with a result, but real files often leave it out.
class Splitter {
 public:
  Splitter(std::string_view text, bool is_last, Split& split)
      : text_(text), is_last_(is_last), lexer_(text), split_(split), tokens_(split.tokens) {}

  void run() {
    tokens_.clear();
    split_.end = 0;
    const Token first = read_margin(lexer_.token(0));
    split_.preface_size = tokens_.size();
    split_.has_game = first.kind != Kind::end;
    if (split_.has_game) {
      read_game(first);
    } else {
      split_.end = text_.size();
    }
    split_.saw_end = lexer_.saw_end();
  }

 private:
  using Kind = Token::Kind;

  /// Keeps the margin's tokens, and returns the one that starts a game or ends the text.
  Token read_margin(Token token) {
    for (; token.kind != Kind::end && !starts_game(token); token = lexer_.token(token.end)) {
      if (token.kind != Kind::comment && token.kind != Kind::percent_line) {
        token = lexer_.line(token);
      }
      tokens_.push_back(token);
    }
    return token;
  }

  /// Tells a game from titles such as `[Draft]`, `1. Openings` and `11-15 lines`.
  bool starts_game(const Token& token) {
    if (token.kind == Kind::tag || token.kind == Kind::setup) {
      return token.kind == Kind::tag || token.in(text_).starts_with("/FEN");
    }
    if (token.kind == Kind::bad_tag) {
      return lexer_.tag_starts(token.begin) || is_known_tag(tag_name(token.in(text_)));
    }
    Token next = token.kind == Kind::open ? lexer_.token(token.end) : token;
    if (next.kind == Kind::move) {
      next = lexer_.token(next.end);
      return next.kind != Kind::word || next.after_line_end;
    }
    if (next.kind != Kind::move_number || !ascii::is_digit(text_[next.begin])) {
      return false;
    }
    next = lexer_.token(next.end);
    if (next.kind == Kind::move_number || next.kind == Kind::comment || next.kind == Kind::junk) {
      next = lexer_.token(next.end);
    }
    return next.kind == Kind::move;
  }

  void read_game(Token token) {
    for (; token.kind != Kind::end && !ends_before(token); token = lexer_.token(token.end)) {
      keep(token);
      depth_ += token.kind == Kind::open ? 1 : 0;
      depth_ -= token.kind == Kind::close && depth_ > 0 ? 1 : 0;
      if (token.kind == Kind::result && depth_ == 0) {
        read_after_result();
        return;
      }
    }
  }

  void keep(const Token& token) {
    split_.end = token.end;
    has_moves_ = has_moves_ || token.kind == Kind::move || token.kind == Kind::move_number ||
                 token.kind == Kind::unclosed_comment;
    if (token.kind != Kind::move_number) {
      tokens_.push_back(token);
    }
  }

  /// Whether a game that has no result ends before `token`.
  bool ends_before(const Token& token) {
    const bool may_be_title = token.kind == Kind::word || token.kind == Kind::percent_line;
    if (!may_be_title || !token.after_blank_line || token.begin < margin_searched_to_) {
      const bool stands_out = token.kind == Kind::tag || token.after_line_end;
      return stands_out && is_next_games_tag(token, token.after_blank_line);
    }
    const std::size_t kept = tokens_.size();
    const Token after_title = read_margin(token);
    const bool game_goes_on =
        std::ranges::any_of(std::span(tokens_).subspan(kept),
                            [this](const Token& line) { return holds_move_or_result(line); });
    tokens_.resize(kept);
    margin_searched_to_ = after_title.begin;
    return !game_goes_on && is_next_games_tag(after_title, true);
  }

  bool holds_move_or_result(const Token& line) const {
    Lexer words(line.kind == Kind::title_line ? line.in(text_) : "");
    Token token = words.token(0);
    while (token.kind != Kind::end && token.kind != Kind::move && token.kind != Kind::result) {
      token = words.token(token.end);
    }
    return token.kind != Kind::end;
  }

  /// In a collection of problems with no moves, only a blank line and a tag that comes again part
  /// the games.
  bool is_next_games_tag(const Token& token, bool after_blank_line) {
    if ((token.kind != Kind::tag && token.kind != Kind::bad_tag) || !starts_game(token)) {
      return false;
    }
    if (const bool past_tags = has_moves_ || depth_ > 0; past_tags || !after_blank_line) {
      return past_tags;
    }
    // Looking at the first few is enough, and keeps the time linear.
    const auto kept = std::span(tokens_).subspan(split_.preface_size);
    const std::string_view name = tag_name(token.in(text_));
    return std::ranges::any_of(
        kept.first(std::min<std::size_t>(kept.size(), 16)),
        [&](const Token& earlier) { return earlier.kind == Kind::tag && has_name(earlier, name); });
  }

  bool has_name(const Token& tag, std::string_view name) const {
    const std::string_view start = tag.in(text_).substr(0, name.size() + 8);
    return ascii::equal_in_any_case(tag_name(start), name);
  }

  /// The rest of the result's line and the comments right under it belong to this game. So does
  /// all that follows the last game.
  void read_after_result() {
    Token token = lexer_.token(split_.end);
    for (; token.kind == Kind::result && stands_alone(token); token = lexer_.token(token.end)) {
      split_.end = token.end;
    }
    std::size_t kept = tokens_.size();
    const bool nothing_follows = read_margin(token).kind == Kind::end && is_last_;
    for (; kept < tokens_.size(); ++kept) {
      const Token& note = tokens_[kept];
      const bool elsewhere =
          note.kind == Kind::comment ? note.after_blank_line : note.after_line_end;
      if (elsewhere && !nothing_follows) {
        break;
      }
      split_.end = note.end;
    }
    tokens_.resize(kept);
  }

  /// Tells a second result, as in `1-0 *`, from a title such as `* Problems`.
  bool stands_alone(const Token& token) {
    const Token next = lexer_.token(token.end);
    return !token.after_line_end ||
           (!token.after_blank_line && (next.after_line_end || next.kind == Kind::end));
  }

  std::string_view text_;
  bool is_last_;
  Lexer lexer_;
  Split& split_;
  std::vector<Token>& tokens_;
  bool has_moves_ = false;
  int depth_ = 0;
  std::size_t margin_searched_to_ = 0;
};

}  // namespace

void split_first_game(std::string_view text, bool is_last, Split& split) {
  Splitter(text, is_last, split).run();
}

}  // namespace damas::pdn
