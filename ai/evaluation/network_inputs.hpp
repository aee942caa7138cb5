#pragma once

// What the network is told of a position. Beside the pieces it gets their neighbours and what their
// steps would lead to, which it would take a far larger network and many more games to work out.

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "evaluation/board_geometry.hpp"
#include "rules/rule_book.hpp"

namespace damas::network {

/// The board with the side to move playing up it, as Light does.
constexpr Boards upright(Boards boards, Side side) {
  return side == Side::light
             ? boards
             : Boards{turned(boards.own), turned(boards.enemy), turned(boards.kings)};
}

/// A plane is 64 inputs: a set of squares for the side to move, and above it one for the enemy.
namespace plane {
enum : std::uint8_t {
  men,
  kings,
  /// Pieces with a friend next to them, down and to the left or to the right.
  linked_left,
  linked_right,
  /// Pieces with a friend two columns to their left.
  abreast,
  /// The squares where a step would end without the piece being open to capture.
  safe_steps,
  /// Those where a man's capture of it could be answered by a capture.
  exchange_steps,
  /// Those from which it would attack a piece ahead of it.
  attacking_steps,
  /// The pieces that a side could capture first.
  prey,
  /// Unlike the others: the own pieces with an enemy two rows ahead, and above them `summary_of`.
  rest,
  count
};
}  // namespace plane

inline constexpr std::size_t inputs_per_plane = 64;
/// The bits are the inputs that are on.
using Inputs = std::array<std::uint64_t, plane::count>;

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(3 - static_cast<int>(direction));
}

/// The direction that is as far up or down, but to the other hand.
constexpr Direction mirrored(Direction direction) {
  return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

/// The squares from which a piece of `S` can start a jump towards `D`. A flying king first glides
/// to any empty square on its way.
template <Side S, Direction D>
[[gnu::always_inline]] constexpr Bitboard take_offs(Boards boards, const MoveRules& rules) {
  const Bitboard kings = boards.own & boards.kings;
  const Bitboard pieces = is_forward(S, D) || rules.men_capture_backwards ? boards.own : kings;
  return rules.kings_fly && kings != 0 ? pieces | slide<D>(kings, empty_squares(boards)) : pieces;
}

/// One side's half of each plane. `S` owns `boards`. A step is of one square, even for a flying
/// king, and a king that men may not capture still counts as their prey.
template <Side S>
class SideInputs {
 public:
  [[gnu::always_inline]] constexpr SideInputs(Boards boards, const MoveRules& rules) {
    const Bitboard own = boards.own;
    sets_[plane::men] = own & ~boards.kings;
    sets_[plane::kings] = own & boards.kings;
    sets_[plane::linked_left] = own & one_step<Direction::up_right>(own);
    sets_[plane::linked_right] = own & one_step<Direction::up_left>(own);
    sets_[plane::abreast] = own & room_for_a_left_neighbour & std::rotr(own, 6);
    add_steps(boards, rules);
  }

  constexpr Bitboard operator[](std::size_t index) const { return sets_[index]; }

 private:
  static constexpr Bitboard room_for_a_left_neighbour =
      squares_where([](Square square) { return square.column() > 2; });

  [[gnu::always_inline]] constexpr void add_steps(Boards boards, const MoveRules& rules) {
    const Bitboard empty = empty_squares(boards);
    Bitboard steps = 0;
    Bitboard not_met = 0;
    Bitboard under_fire = 0;
    for_each_direction([&]<Direction D>() __attribute__((always_inline)) {
      constexpr Direction back = opposite(D);
      const Bitboard ends =
          one_step<D>(is_forward(S, D) ? boards.own : sets_[plane::kings]) & empty;
      // An enemy that comes head on can land on the square that the step has left.
      const Bitboard met = one_step<back>(take_offs<opponent(S), back>(swapped(boards), rules));
      const Bitboard open = met & one_step<D>(empty);
      const Bitboard loose = boards.enemy & one_step<back>(empty);
      steps |= ends;
      not_met |= ends & ~met & ~(rules.kings_fly ? chased<D>(boards) : 0);
      under_fire |= open;
      sets_[plane::prey] |= loose & one_step<D>(take_offs<S, D>(boards, rules));
      if constexpr (is_forward(S, D)) {
        sets_[plane::exchange_steps] |= ((ends & met) | open) & one_step<D>(guarded<D>(boards));
        sets_[plane::attacking_steps] |= one_step<back>(loose);
      }
    });
    sets_[plane::safe_steps] = not_met & ~under_fire;
    sets_[plane::exchange_steps] &= steps;
    sets_[plane::attacking_steps] &= steps;
  }

  /// Where a step towards `D` would still leave a piece in the path of a flying king behind it.
  template <Direction D>
  static constexpr Bitboard chased(Boards boards) {
    const Bitboard kings = boards.enemy & boards.kings;
    const Bitboard aimed_at = one_step<D>(kings | slide<D>(kings, empty_squares(boards)));
    return one_step<D>(aimed_at) & one_step<opposite(D)>(empty_squares(boards));
  }

  /// Where an enemy that has just jumped against `D` could be captured in its turn.
  template <Direction D>
  static constexpr Bitboard guarded(Boards boards) {
    constexpr Direction across = mirrored(D);
    return one_step<D>(boards.own) |
           (one_step<across>(boards.own) & one_step<opposite(across)>(empty_squares(boards)));
  }

  std::array<Bitboard, plane::rest> sets_{};
};

/// Counts, each as one bit of a group: both sides' safe steps, and who has the opposition.
constexpr std::uint32_t summary_of(Boards boards, Bitboard own_steps, Bitboard enemy_steps) {
  constexpr int most_steps = 7;
  constexpr Bitboard odd_rows = row_mask(1) | row_mask(3) | row_mask(5) | row_mask(7);
  const Bitboard all = boards.own | boards.enemy;
  const auto parity = [](Bitboard set) { return std::popcount(set) & 1; };
  return 1U << std::min(std::popcount(own_steps), most_steps) |
         1U << (8 + std::min(std::popcount(enemy_steps), most_steps)) |
         1U << (16 + 2 * parity(all) + parity(all & odd_rows));
}

/// More bits of the summary, for flying kings: how many one side has, and whether one of them holds
/// the long diagonal. Their endings turn on little else.
constexpr std::uint32_t summary_of_kings(Bitboard kings) {
  constexpr int most_kings = 4;
  return 1U << std::min(std::popcount(kings), most_kings) |
         ((kings & long_diagonal) != 0 ? 1U << 5 : 0);
}

/// `boards` must be `upright`.
[[gnu::always_inline]] constexpr Inputs inputs_of(Boards boards, const MoveRules& rules) {
  const SideInputs<Side::light> own(boards, rules);
  const SideInputs<Side::dark> enemy(swapped(boards), rules);
  Inputs inputs{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < plane::rest; ++i) {
    inputs[i] = std::uint64_t{enemy[i]} << 32 | own[i];
  }
  constexpr Bitboard below_row_seven = ~(row_mask(7) | row_mask(8));
  const Bitboard facing = boards.own & below_row_seven & std::rotr(boards.enemy, 8);
  std::uint64_t summary = summary_of(boards, own[plane::safe_steps], enemy[plane::safe_steps]);
  if (rules.kings_fly) {
    summary |= summary_of_kings(own[plane::kings]) << 20 | summary_of_kings(enemy[plane::kings])
                                                               << 26;
  }
  inputs[plane::rest] = summary << 32 | facing;
  return inputs;
}

/// Calls `visit` with the number of each input that is on.
template <class Visit>
[[gnu::always_inline]] constexpr void for_each_input(Inputs inputs, Visit visit) {
  // One loop for all the planes, since a processor guesses wrongly where each loop ends.
  unsigned planes_left = 0;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    planes_left |= (inputs[i] != 0 ? 1U : 0U) << i;
  }
  while (planes_left != 0) {
    const auto index = static_cast<std::size_t>(std::countr_zero(planes_left));
    std::uint64_t& left = inputs[index];
    visit(index * inputs_per_plane + static_cast<std::size_t>(std::countr_zero(left)));
    left &= left - 1;
    planes_left &= planes_left - (left == 0 ? 1 : 0);
  }
}

/// Calls `visit` with each input that differs, and with 1 if it comes on or -1 if it goes off.
template <class Visit>
[[gnu::always_inline]] constexpr void for_each_change(const Inputs& before, const Inputs& now,
                                                      Visit visit) {
  Inputs changed{};
  std::ranges::transform(before, now, changed.begin(), std::bit_xor());
  for_each_input(changed, [&](std::size_t input) {
    const std::uint64_t is_on = now[input / inputs_per_plane] >> input % inputs_per_plane & 1;
    visit(input, static_cast<std::int16_t>(2 * is_on - 1));
  });
}

}  // namespace damas::network
