#include "pdn/move_text.hpp"

#include <algorithm>

#include "pdn/fault.hpp"
#include "pdn/matcher.hpp"
#include "rules/move_builder.hpp"

namespace damas::pdn {

std::string written_move(const Position& position, Rules rules, const Move& move) {
  if (move.route().size() > 2) {
    Moves legal;
    add_legal_moves(position, rules, bit_of(move.from()), legal);
    if (std::ranges::count(legal, move.to(), &Move::to) == 1) {
      return std::to_string(move.from().number()) + "x" + std::to_string(move.to().number());
    }
  }
  return to_string(move);
}

std::variant<Move, PdnFault> read_move(const Position& position, Rules rules,
                                       std::string_view text) {
  Lexer lexer(text);
  const Token token = lexer.token(0);
  if (token.kind != Token::Kind::move || lexer.token(token.end).kind != Token::Kind::end) {
    return make_fault(PdnFault::Cause::unreadable_text, 1, text);
  }
  Matcher matcher(rules);
  const Token* const line = &token;
  const Moves& meanings = matcher.meanings(position, {&line, 1});
  if (meanings.size() == 1) {
    return meanings.front();
  }
  if (meanings.empty()) {
    return matcher.why_illegal(position, token, text);
  }
  PdnFault fault = make_fault(PdnFault::Cause::ambiguous_move, 1, text);
  fault.candidates = meanings;
  return fault;
}

}  // namespace damas::pdn
