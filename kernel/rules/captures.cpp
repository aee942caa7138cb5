#include "rules/captures.hpp"

#include <cassert>
#include <utility>

#include "rules/precedence.hpp"

namespace damas {
namespace {

Rank rank_of(const Position& position, Rules rules, const Move& move) {
  Rank rank = 0;
  for (const Square victim : move.captured()) {
    rank = rank_after_hop(rule_set(rules).moves.precedence, rank, boards_of(position).kings,
                          bit_of(move.from()), bit_of(victim));
  }
  return rank;
}

/// The change of row and of column in one step from `from` towards `to`.
std::pair<int, int> course_of(Square from, Square to) {
  return {to.row() > from.row() ? 1 : -1, to.column() > from.column() ? 1 : -1};
}

}  // namespace

std::optional<Compulsion> why_ruled_out(const Position& position, Rules rules, const Move& move) {
  const Moves legal = legal_moves(position, rules);
  assert(!legal.empty());
  const Move& due = legal.front();
  if (!move.is_capture()) {
    const bool must_capture = due.is_capture() && rule_set(rules).moves.capture_is_compulsory;
    return must_capture ? std::optional(Compulsion::capture) : std::nullopt;
  }
  const Rank difference = rank_of(position, rules, move) ^ rank_of(position, rules, due);
  for (const auto& [lowest, compulsion] : {std::pair{rank_bits::pieces, Compulsion::most_pieces},
                                           {rank_bits::by_a_king, Compulsion::with_a_king},
                                           {rank_bits::kings, Compulsion::most_kings},
                                           {0, Compulsion::earliest_king}}) {
    if (difference >> lowest != 0) {
      return compulsion;
    }
  }
  return std::nullopt;
}

std::vector<Square> landing_squares(const Move& move, std::size_t hop) {
  const std::span<const Square> route = move.route();
  assert(hop + 1 < route.size());
  std::vector<Square> squares{route[hop + 1]};
  const auto [rows, columns] = course_of(route[hop], route[hop + 1]);
  if (hop + 2 < route.size() &&
      course_of(route[hop + 1], route[hop + 2]) == std::pair(rows, columns)) {
    const Square next_victim = move.captured()[hop + 1];
    while (squares.back().row() + rows != next_victim.row()) {
      squares.push_back(
          *Square::at(squares.back().row() + rows, squares.back().column() + columns));
    }
  }
  return squares;
}

}  // namespace damas
