#include "perft.hpp"

#include "movegen.hpp"

namespace damas::perft {
namespace {

template <class RuleSet, Side S>
std::uint64_t leaves_below(Boards boards, int depth) {
  if (depth == 0) {
    return 1;
  }
  std::uint64_t leaves = 0;
  for_each_move<RuleSet, S>(boards, [&](Boards next, NoTrail) {
    leaves += leaves_below<RuleSet, opponent(S)>(next, depth - 1);
  });
  return leaves;
}

}  // namespace

std::uint64_t count(const Position& position, Rules rules, int depth) {
  return with_rule_set(rules, [&]<class RuleSet>(RuleSet /*rule_set*/) {
    return position.side_to_move() == Side::light
               ? leaves_below<RuleSet, Side::light>(boards_of(position), depth)
               : leaves_below<RuleSet, Side::dark>(boards_of(position), depth);
  });
}

}  // namespace damas::perft
