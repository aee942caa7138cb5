#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "evaluation/board_geometry.hpp"

namespace damas {

/// A move as the search needs it: where it leads, with no route.
struct Child {
  Boards boards;
  /// The bit numbers of its two ends, as `32 * from + to`.
  std::uint16_t ends;
  bool captures;
  /// A king's step, which a later move can undo.
  bool reversible;
};

/// The legal moves of a position, in the generator's order.
class MoveList {
 public:
  template <class RuleSet, Side S>
  [[gnu::flatten]] void generate(Boards boards) {
    std::size_t size = 0;
    const auto add = [&](Boards next, Ends trail) {
      const int ends = Square::count * std::countr_zero(trail.from) + std::countr_zero(trail.to);
      const bool captures = next.own != boards.enemy;
      children_[size++] = {next, static_cast<std::uint16_t>(ends), captures,
                           !captures && (boards.kings & trail.from) != 0};
    };
    for_each_move<RuleSet, S>(boards, add, Ends{});
    size_ = static_cast<int>(size);
  }

  void generate(const Position& position, Rules rules) {
    with_rule_set(rules, [&]<class RuleSet>(RuleSet /*rule_set*/) {
      if (position.side_to_move() == Side::light) {
        generate<RuleSet, Side::light>(boards_of(position));
      } else {
        generate<RuleSet, Side::dark>(boards_of(position));
      }
    });
  }

  int size() const { return size_; }
  const Child& operator[](int index) const { return children_[static_cast<std::size_t>(index)]; }

 private:
  struct Ends {
    Bitboard from = 0;
    Bitboard to = 0;

    constexpr Ends hop(Bitboard start, Bitboard /*captured*/, Bitboard landing) const {
      return {from != 0 ? from : start, landing};
    }
  };

  // Left uninitialised: clearing it would cost more than the rest of a node.
  std::array<Child, max_moves> children_;
  int size_ = 0;
};

}  // namespace damas
