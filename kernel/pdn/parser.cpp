#include "pdn/parser.hpp"

#include <algorithm>

#include "damas/fen.hpp"
#include "pdn/fault.hpp"
#include "pdn/matcher.hpp"
#include "pdn/tags.hpp"

namespace damas::pdn {
namespace {

class Parser {
 public:
  Parser(std::string_view text, std::size_t first_line, const Split& split)
      : text_(text), split_(split) {
    game_.source = ascii::trimmed(text.substr(0, split.end));
    game_.source_line = first_line;
  }

  PdnGame run() && {
    const Tokens all = split_.tokens;
    read_preface(all.first(split_.preface_size));
    const Tokens own = all.subspan(split_.preface_size);
    game_.error = read_header(own);
    if (!split_.has_game) {
      game_.error = make_fault(Cause::no_game, 0, game_.source);
    }
    if (!game_.error) {
      const Tokens sound = own.first(pair_parentheses(own));
      game_.error = read_line(sound, {game_.start, 0}, game_.main_line);
      if (!game_.error && sound.size() < own.size()) {
        game_.error = structure_fault_;
      }
    }
    if (game_.error) {
      game_.error->line = line_at(game_.error->line);
    }
    if (game_.warning) {
      game_.warning->line = line_at(game_.warning->line);
    }
    return std::move(game_);
  }

 private:
  using Cause = PdnFault::Cause;
  using Kind = Token::Kind;
  using Tokens = std::span<const Token>;
  using Fault = std::optional<PdnFault>;

  struct Place {
    Position position;
    std::size_t ply;
  };

  // Until `run` ends, a fault's `line` holds its offset: counting lines for each of many bad
  // variations would take quadratic time.
  PdnFault fault_at(const Token& token, Cause cause) const {
    return make_fault(cause, token.begin, token.in(text_));
  }

  std::size_t line_at(std::size_t offset) const {
    const auto line_ends = std::ranges::count(text_.substr(0, offset), '\n');
    return game_.source_line + static_cast<std::size_t>(line_ends);
  }

  std::string_view comment_in(const Token& token) const {
    std::string_view text = token.in(text_);
    text.remove_prefix(token.kind == Kind::comment || token.kind == Kind::percent_line ? 1 : 0);
    text.remove_suffix(token.kind == Kind::comment ? 1 : 0);
    return ascii::trimmed(text);
  }

  void read_preface(Tokens tokens) {
    for (const Token& token : tokens) {
      if (token.kind == Kind::comment) {
        game_.main_line.notes.push_back({.text = std::string(comment_in(token))});
      } else {
        game_.preface.append(game_.preface.empty() ? "" : "\n").append(comment_in(token));
      }
    }
    game_.preface = std::string(ascii::trimmed(game_.preface));
  }

  const Token& tag_token(Tokens tokens, std::string_view name) const {
    return *std::ranges::find_if(tokens, [&](const Token& token) {
      return token.kind == Kind::tag && ascii::equal_in_any_case(tag_name(token.in(text_)), name);
    });
  }

  Fault read_header(Tokens tokens) {
    game_.tags.reserve(8);
    Fault bad_tag;
    const Token* first_move = nullptr;
    for (const Token& token : tokens) {
      if (token.kind == Kind::move) {
        first_move = &token;
        break;
      }
      if (token.kind == Kind::tag) {
        game_.tags.push_back(read_tag(token.in(text_)));
      } else if (token.kind == Kind::bad_tag && !bad_tag) {
        bad_tag = fault_at(token, Cause::bad_tag);
      }
    }
    game_.rules = rules_of(game_);
    game_.start = start_position(game_.rules);
    game_.result =
        read_result(tag_value(game_, "Result"), game_.rules).value_or(PdnResult::unknown);
    const std::string_view type = tag_value(game_, "GameType");
    if (const std::optional<std::string> name = other_game_name(type)) {
      return make_fault(Cause::other_game_type, tag_token(tokens, "GameType").begin, type,
                        "it is " + *name);
    }
    if (light_may_open(type) && first_move != nullptr &&
        !replaces_move(game_.start.with_side_to_move(Side::dark), first_move->squares[0])) {
      game_.start = game_.start.with_side_to_move(Side::light);
    }
    return bad_tag ? bad_tag : read_fen(tokens);
  }

  Fault read_fen(Tokens tokens) {
    const std::string_view fen = tag_value(game_, "FEN");
    try {
      game_.start = ascii::trimmed(fen).empty() ? game_.start : parse_fen(plain_spelling(fen));
    } catch (const PositionError& error) {
      PdnFault fault =
          make_fault(Cause::bad_fen, tag_token(tokens, "FEN").begin, fen, error.what());
      fault.position_error = error;
      return fault;
    }
    return std::nullopt;
  }

  /// Fills `closers_`, and returns how many tokens come before the first fault of structure.
  std::size_t pair_parentheses(Tokens tokens) {
    std::vector<std::size_t> open;
    const auto stop = [&](std::size_t at, Cause cause) {
      structure_fault_ = fault_at(tokens[at], cause);
      return open.empty() ? at : open.front();
    };
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const Kind kind = tokens[at].kind;
      if (kind == Kind::unclosed_comment) {
        return stop(at, Cause::unclosed_comment);
      }
      if (kind == Kind::open) {
        if (open.size() == PdnGame::max_variation_depth) {
          return stop(at, Cause::too_deep);
        }
        open.push_back(at);
      } else if (kind == Kind::close) {
        if (open.empty()) {
          return stop(at, Cause::unmatched_parenthesis);
        }
        closers_.resize(split_.tokens.size());
        closers_[index_of(tokens[open.back()])] = static_cast<std::uint32_t>(index_of(tokens[at]));
        open.pop_back();
      }
    }
    return open.empty() ? tokens.size() : stop(open.back(), Cause::unmatched_parenthesis);
  }

  std::size_t index_of(const Token& token) const {
    return static_cast<std::size_t>(&token - split_.tokens.data());
  }

  /// The last token of the variation that `token` opens, or else `token` itself.
  const Token* last_of(const Token* token) const {
    return token->kind == Kind::open ? &split_.tokens[closers_[index_of(*token)]] : token;
  }

  /// The line's own moves, up to the first token that cannot stand among them.
  std::vector<const Token*> written_moves(Tokens tokens, Fault& fault) const {
    std::vector<const Token*> moves;
    moves.reserve(std::min<std::size_t>(tokens.size(), 256));
    const Token* const end = tokens.data() + tokens.size();
    for (const Token* token = tokens.data(); token != end && !fault; token = last_of(token) + 1) {
      if (token->kind == Kind::move) {
        moves.push_back(token);
      } else if (token->kind == Kind::setup) {
        fault = fault_at(*token, Cause::setup_command);
      } else if (token->kind == Kind::junk || token->kind == Kind::bad_tag) {
        fault = fault_at(*token, Cause::unreadable_text);
      }
    }
    return moves;
  }

  Fault read_moves(Matcher::Written written, Place place, std::vector<PdnPly>& plies) const {
    Matcher matcher(game_.rules);
    plies.reserve(std::min(written.size(), PdnGame::max_plies));
    for (; !written.empty(); written = written.subspan(1), ++place.ply) {
      const Token& token = *written.front();
      if (place.ply == PdnGame::max_plies) {
        return fault_at(token, Cause::too_many_plies);
      }
      const Moves& meanings = matcher.meanings(place.position, written);
      if (meanings.size() != 1) {
        PdnFault fault = meanings.empty()
                             ? matcher.why_illegal(place.position, token, token.in(text_))
                             : ambiguity(token, meanings);
        fault.line = token.begin;
        return fault;
      }
      plies.push_back({meanings.front(), {}});
      place.position = after(place.position, meanings.front());
    }
    return std::nullopt;
  }

  PdnFault ambiguity(const Token& token, const Moves& meanings) const {
    std::string routes;
    for (const Move& move : meanings) {
      routes += (routes.empty() ? "it could be " : " or ") + to_string(move);
    }
    PdnFault fault = make_fault(Cause::ambiguous_move, 0, token.in(text_), routes);
    fault.candidates = meanings;
    return fault;
  }

  Fault read_line(Tokens tokens, Place start, PdnLine& line) {
    Fault bad_token;
    Fault fault = read_moves(written_moves(tokens, bad_token), start, line.plies);
    if (!fault) {
      fault = std::move(bad_token);
    }
    if (!fault || &line == &game_.main_line) {
      const auto sound = [&](const Token& token) { return !fault || token.begin < fault->line; };
      read_notes({tokens.begin(), std::ranges::partition_point(tokens, sound)}, start, line);
    }
    return fault;
  }

  void read_notes(Tokens tokens, Place start, PdnLine& line) {
    std::vector<PdnNote>* notes = &line.notes;
    Place before = start;
    Place now = start;
    const Token* const end = tokens.data() + tokens.size();
    Kind previous = Kind::end;
    for (const Token* token = tokens.data(); token != end; token = last_of(token) + 1) {
      if (token->kind == Kind::move) {
        PdnPly& ply = line.plies[now.ply - start.ply];
        notes = &ply.notes;
        before = now;
        // Only variations need the positions, and most games have none.
        now = {closers_.empty() ? now.position : after(now.position, ply.move), now.ply + 1};
      } else if (token->kind == Kind::open) {
        notes->push_back(read_variation(*token, before, now));
      } else if (token->kind == Kind::word && previous == Kind::word) {
        notes->back().text.append(" ").append(token->in(text_));
      } else if (token->kind == Kind::glyph) {
        notes->push_back(read_glyph(token->in(text_), previous == Kind::move));
      } else if (token->kind != Kind::tag && (token->kind != Kind::result ||
                                              &line != &game_.main_line || !take_result(*token))) {
        notes->push_back({.text = std::string(comment_in(*token))});
      }
      previous = token->kind;
    }
  }

  /// The standard allows `!` and `?` only right after a move.
  static PdnNote read_glyph(std::string_view text, bool follows_move) {
    const std::string_view glyph = text == "*" ? "$7" : text;
    const bool in_place = follows_move || glyph.front() == '$';
    return {.kind = in_place ? PdnNote::Kind::glyph : PdnNote::Kind::comment,
            .text = std::string(glyph)};
  }

  /// False if the `Result` tag says something else. The tag then counts, and this is a comment.
  bool take_result(const Token& token) {
    const std::optional<PdnResult> ending = read_result(token.in(text_), game_.rules);
    if (ending && read_result(tag_value(game_, "Result"), game_.rules) == PdnResult::unknown) {
      game_.result = *ending;
    }
    return ending == PdnResult::unknown || ending == game_.result;
  }

  PdnNote read_variation(const Token& open, Place before, Place now) {
    const Token* const close = last_of(&open);
    const Token* first = &open + 1;
    while (first != close && first->kind != Kind::move) {
      first = last_of(first) + 1;
    }
    const bool replaces = first == close || replaces_move(before.position, first->squares[0]);
    PdnNote note{.kind = PdnNote::Kind::variation};
    Fault fault = read_line({&open + 1, close}, replaces ? before : now, note.line);
    if (!fault) {
      return note;
    }
    if (!game_.warning) {
      game_.warning = std::move(fault);
    }
    return {.kind = PdnNote::Kind::unplayable_variation,
            .text = std::string(text_.substr(open.end, close->begin - open.end))};
  }

  std::string_view text_;
  const Split& split_;
  PdnGame game_;
  std::vector<std::uint32_t> closers_;  // By the index of a `(`, that of its `)`.
  Fault structure_fault_;
};

}  // namespace

PdnGame parse_game(std::string_view text, std::size_t first_line, const Split& split) {
  return Parser(text, first_line, split).run();
}

}  // namespace damas::pdn
