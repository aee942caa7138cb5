#include "damas/rules.hpp"

#include <algorithm>

#include "rules/move_builder.hpp"

namespace damas {
namespace {

bool listed_before(const Move& a, const Move& b) {
  if (a.is_capture() != b.is_capture()) {
    return a.is_capture();
  }
  return std::ranges::lexicographical_compare(a.route(), b.route());
}

}  // namespace

std::string_view to_string(Rules rules) { return rules == Rules::english ? "english" : "damas"; }

std::optional<Rules> rules_named(std::string_view name) {
  for (const Rules rules : {Rules::damas, Rules::english}) {
    if (name == to_string(rules)) {
      return rules;
    }
  }
  return std::nullopt;
}

Position start_position(Rules rules) {
  constexpr Bitboard light = row_mask(1) | row_mask(2) | row_mask(3);
  constexpr Bitboard dark = row_mask(6) | row_mask(7) | row_mask(8);
  const Side first = with_rule_set(rules, [](auto rule_set) { return rule_set.first_to_move; });
  return position_of({light, dark, 0}, Side::light).with_side_to_move(first);
}

void add_legal_moves(const Position& position, Rules rules, Bitboard starts, Moves& moves) {
  const Boards boards = boards_of(position);
  const auto collect = [&](Boards next, const detail::MoveBuilder& trail) {
    moves.push_back(trail.finish(boards, next));
  };
  with_rule_set(rules, [&]<class RuleSet>(RuleSet /*rule_set*/) {
    if (position.side_to_move() == Side::light) {
      for_each_move_of<RuleSet, Side::light>(boards, starts, collect, detail::MoveBuilder{});
    } else {
      for_each_move_of<RuleSet, Side::dark>(boards, starts, collect, detail::MoveBuilder{});
    }
  });
}

Moves legal_moves(const Position& position, Rules rules) {
  Moves moves;
  moves.reserve(16);
  add_legal_moves(position, rules, all_bits, moves);
  // A fixed order keeps seeded games the same whatever the generator's own order becomes.
  std::ranges::sort(moves, listed_before);
  return moves;
}

}  // namespace damas
