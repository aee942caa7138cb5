#include "pdn/move_text.hpp"

#include <algorithm>

#include "damas/notation.hpp"
#include "pdn/fault.hpp"
#include "pdn/lexer.hpp"
#include "pdn/matcher.hpp"
#include "rules/move_builder.hpp"
#include "rules/rule_book.hpp"

namespace damas::pdn {

std::string written_move(const Position& position, Rules rules, const Move& move) {
  std::string text = to_string(move, rules);
  if (move.route().size() > 2) {
    Moves legal;
    add_legal_moves(position, rules, bit_of(move.from()), legal);
    if (std::ranges::count(legal, move.to(), &Move::to) == 1) {
      text = to_string(move.from(), rules) + "x" + to_string(move.to(), rules);
    }
  }
  std::ranges::replace(text, 'x', rule_set(rules).notation.capture_mark);
  return text;
}

std::variant<Move, PdnFault> read_move(const Position& position, Rules rules,
                                       std::string_view text) {
  Lexer lexer(text);
  const Token token = lexer.token(0);
  if (token.kind != Token::Kind::move || lexer.token(token.end).kind != Token::Kind::end) {
    return make_fault(PdnFault::Cause::unreadable_text, 1, text);
  }
  Matcher matcher(rules);
  const WrittenMove written(token, {rules});
  const Moves& meanings = matcher.meanings(position, {&written, 1});
  if (meanings.size() == 1) {
    return meanings.front();
  }
  return matcher.fault(position, written, text);
}

}  // namespace damas::pdn
