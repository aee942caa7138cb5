#include "pdn/splitter.hpp"

#include <algorithm>
#include <utility>

#include "pdn/game_start.hpp"
#include "pdn/scanner.hpp"
#include "pdn/tags.hpp"

namespace damas::pdn {
namespace {

/// Two moves in a row from the same half of the board are by one side, early in a game.
bool start_on_the_same_half(const Token& a, const Token& b) {
  const auto half = [](WrittenSquare square) {
    return square.is_algebraic() ? square.row() > 4 : square.number() <= Square::count / 2;
  };
  return half(a.squares[0]) == half(b.squares[0]);
}

/// A file is games with margins between them: titles, `%` lines and comments. The standard ends
/// each game with a result, but real files often leave it out.
class Splitter {
 public:
  Splitter(std::string_view text, bool is_last, Split& split)
      : text_(text),
        is_last_(is_last),
        lexer_(text, split.open_comment),
        split_(split),
        tokens_(split.tokens) {}

  void run() {
    tokens_.clear();
    split_.end = 0;
    const Token first = read_margin(scanner_.token(0));
    split_.preface_size = tokens_.size();
    split_.has_game = first.kind != Kind::end;
    if (split_.has_game) {
      after_label_ = !tokens_.empty() && first.kind == Kind::move && !first.after_line_end;
      read_game(first);
    } else {
      split_.end = text_.size();
    }
    split_.saw_end = lexer_.saw_end();
    split_.open_comment = lexer_.open_comment();
  }

 private:
  using Kind = Token::Kind;

  /// Keeps the margin's tokens, and returns the one that starts a game or ends the text.
  Token read_margin(Token token) {
    for (; token.kind != Kind::end && !starts_game(lexer_, token); token = scanner_.after(token)) {
      if (token.kind == Kind::comment || token.kind == Kind::line_note) {
        tokens_.push_back(token);
      } else if (const std::optional<Token> start = game_after_label(lexer_, token)) {
        token.kind = Kind::title_line;
        token.end = start->begin;
        tokens_.push_back(token);
        return *start;
      } else {
        token = tokens_.emplace_back(lexer_.line(token));
      }
    }
    return token;
  }

  void read_game(Token token) {
    for (; token.kind != Kind::end; token = scanner_.after(token, depth_ > 0)) {
      if (split_.end > 0 && starts_next_game_unannounced(token)) {
        give_back_heading();
        return;
      }
      if (ends_before(token)) {
        return;
      }
      keep(token);
      if (token.kind == Kind::result && depth_ == 0) {
        read_after_result();
        return;
      }
    }
  }

  void keep(Token token) {
    split_.end = token.end;
    if (depth_ > 0 || token.kind == Kind::open) {
      last_in_variation_ = tokens_.size();
    }
    depth_ = token.depth_after(depth_);
    has_moves_ = has_moves_ || token.kind == Kind::move || token.kind == Kind::move_number ||
                 token.kind == Kind::unclosed_comment;
    if (token.kind == Kind::move_number) {
      number_ = token.number == Token::unnumbered ? number_ : token.number;
      return;
    }
    if (token.kind == Kind::move) {
      token.number = std::exchange(number_, Token::unnumbered);
    }
    if (token.kind == Kind::move && depth_ == 0) {
      ++plies_;
      last_move_ = token;
      last_number_ = token.number == Token::unnumbered ? last_number_ : token.number;
    }
    if (is_fen(token) && !fen_ && depth_ == 0) {
      fen_ = tokens_.size();
    }
    tokens_.push_back(token);
  }

  bool is_fen(const Token& token) const {
    return token.kind == Kind::fen ||
           (token.kind == Kind::tag && ascii::equal_in_any_case(tag_name(token.in(text_)), "FEN"));
  }

  /// With no result before it, and perhaps no tag: by another FEN, or a move numbered 1 again.
  bool starts_next_game_unannounced(const Token& token) {
    if (depth_ > 0) {
      return false;
    }
    if (token.kind == Kind::fen) {
      return plies_ > 0 || fen_.has_value();
    }
    if (is_fen(token)) {
      // A tag may be written twice for one game.
      return !has_moves_ && fen_ && tokens_[*fen_].in(text_) != token.in(text_);
    }
    if (token.kind == Kind::word && token.after_line_end && after_label_) {
      return game_after_label(lexer_, token).has_value();
    }
    if (token.kind != Kind::move_number || token.number != 1 || token.has_ellipsis || plies_ == 0 ||
        last_number_ == 0) {
      return false;
    }
    // Some files give both moves of a pair its number.
    const Token move = scanner_.after(token);
    return move.kind == Kind::move &&
           (plies_ > 1 || (!fen_ && start_on_the_same_half(last_move_, move))) &&
           !stands_in_a_title(token);
  }

  /// Whether `token` is on a line that, read from its start, is a title and no game.
  bool stands_in_a_title(const Token& token) {
    if (token.after_line_end) {
      return false;
    }
    const auto start = std::find_if(tokens_.rbegin(), tokens_.rend(), [](const Token& earlier) {
      return earlier.after_line_end || earlier.kind == Kind::move;
    });
    return start != tokens_.rend() && may_be_title(*start) && !game_after_label(lexer_, *start);
  }

  bool may_be_title(const Token& token) {
    return token.kind == Kind::word || token.kind == Kind::line_note ||
           (token.kind == Kind::bad_tag && !starts_game(lexer_, token));
  }

  /// Leaves the next game its title, and those of its tags that stand above its FEN.
  void give_back_heading() {
    std::size_t cut = tokens_.size();
    std::optional<std::size_t> cut_at_blank_line;
    for (std::size_t at = tokens_.size();
         at-- > std::max({split_.preface_size, fen_.value_or(0), last_in_variation_}) + 1;) {
      const Token& token = tokens_[at];
      const bool is_title =
          may_be_title(token) && lexer_.line(token, token.end - token.begin).end >= token.end;
      const bool is_tag = token.kind == Kind::tag && !has_moves_;
      const bool is_filler = token.kind == Kind::junk || token.kind == Kind::comment ||
                             token.kind == Kind::glyph || token.kind == Kind::close;
      if (!is_title && !is_tag && !is_filler) {
        break;
      }
      if ((is_title && token.after_line_end) || (is_tag && comes_again(token, at))) {
        cut = at;
      }
      cut_at_blank_line = cut == at && token.after_blank_line ? at : cut_at_blank_line;
    }
    cut = cut_at_blank_line.value_or(cut);
    if (cut < tokens_.size()) {
      tokens_.resize(cut);
      split_.end = tokens_.back().end;
    }
  }

  /// Whether a game that has no result ends before `token`, at the next one's tags.
  bool ends_before(const Token& token) {
    if (!may_be_title(token) || !token.after_blank_line || token.begin < margin_searched_to_) {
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
    if ((token.kind != Kind::tag && token.kind != Kind::bad_tag) || !starts_game(lexer_, token)) {
      return false;
    }
    const bool past_tags = has_moves_ || depth_ > 0;
    return past_tags || (after_blank_line && comes_again(token, tokens_.size()));
  }

  /// Among the first `count` tokens. Looking at a few is enough, and keeps the time linear.
  bool comes_again(const Token& tag, std::size_t count) const {
    const auto kept = std::span(tokens_).first(count).subspan(split_.preface_size);
    const std::string_view name = tag_name(tag.in(text_));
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
    Token token = scanner_.token(split_.end);
    for (; token.kind == Kind::result && stands_alone(token); token = scanner_.after(token)) {
      split_.end = token.end;
    }
    std::size_t kept = tokens_.size();
    const Token next_game = read_margin(token);
    const bool nothing_follows = next_game.kind == Kind::end && is_last_;
    for (; kept < tokens_.size(); ++kept) {
      const Token& note = tokens_[kept];
      const bool is_label = note.kind == Kind::title_line && note.end == next_game.begin &&
                            next_game.kind != Kind::tag;
      const bool elsewhere =
          note.kind == Kind::comment ? note.after_blank_line : note.after_line_end || is_label;
      if (elsewhere && !nothing_follows) {
        break;
      }
      split_.end = note.end;
    }
    tokens_.resize(kept);
  }

  /// Tells a second result, as in `1-0 *`, from a title such as `* Problems`.
  bool stands_alone(const Token& token) {
    const Token next = scanner_.after(token);
    return !token.after_line_end ||
           (!token.after_blank_line && (next.after_line_end || next.kind == Kind::end));
  }

  std::string_view text_;
  bool is_last_;
  Lexer lexer_;
  Scanner scanner_{lexer_};
  Split& split_;
  std::vector<Token>& tokens_;
  bool has_moves_ = false;
  bool after_label_ = false;  // Its moves have no numbers, so only the next label can end it.
  int depth_ = 0;
  std::size_t plies_ = 0;
  Token last_move_;
  std::int16_t number_ = Token::unnumbered;  // For the next move.
  std::int16_t last_number_ = Token::unnumbered;
  std::optional<std::size_t> fen_;
  std::size_t last_in_variation_ = 0;
  std::size_t margin_searched_to_ = 0;
};

}  // namespace

void split_first_game(std::string_view text, bool is_last, Split& split) {
  Splitter(text, is_last, split).run();
}

}  // namespace damas::pdn
