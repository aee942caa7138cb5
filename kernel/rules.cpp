#include "damas/rules.hpp"

#include <algorithm>

#include "movegen.hpp"

namespace damas {

/// The generator's trail for callers that want whole moves.
class detail::MoveBuilder {
 public:
  MoveBuilder hop(Bitboard from, Bitboard captured, Bitboard to) const {
    MoveBuilder longer = *this;
    Move& move = longer.move_;
    move.route_[move.hops_] = square_of(from);
    move.route_[++move.hops_] = square_of(to);
    if (captured != 0) {
      move.captured_[move.captures_++] = square_of(captured);
    }
    return longer;
  }

  Move finish(Boards before, Boards next) const {
    Move move = move_;
    move.crowns_ =
        (before.kings & bit_of(move.from())) == 0 && (next.kings & bit_of(move.to())) != 0;
    return move;
  }

 private:
  Move move_;
};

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

Moves legal_moves(const Position& position, Rules rules) {
  const Boards boards = boards_of(position);
  Moves moves;
  moves.reserve(16);
  const auto collect = [&](Boards next, const detail::MoveBuilder& trail) {
    moves.push_back(trail.finish(boards, next));
  };
  with_rule_set(rules, [&]<class RuleSet>(RuleSet /*rule_set*/) {
    if (position.side_to_move() == Side::light) {
      for_each_move<RuleSet, Side::light>(boards, collect, detail::MoveBuilder{});
    } else {
      for_each_move<RuleSet, Side::dark>(boards, collect, detail::MoveBuilder{});
    }
  });
  // A fixed order keeps seeded games the same whatever the generator's own order becomes.
  std::ranges::sort(moves, listed_before);
  return moves;
}

}  // namespace damas
