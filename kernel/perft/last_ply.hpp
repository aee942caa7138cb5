#pragma once

#include "perft/position_queue.hpp"
#include "perft/vector_rules.hpp"

namespace damas::perft {

/// Counts moves without making them. A chain that never forks is one move, as its first jump is,
/// so steps and first jumps are counted as bits. The few positions where that could be wrong are
/// left for their moves to be made.
template <class Lanes, MoveRules R, Side S>
class LastPly {
 public:
  struct Count {
    std::uint64_t moves = 0;
    /// How many positions were not counted. They are now at the front of the queue.
    std::size_t unsure = 0;
  };

  [[gnu::noinline, gnu::flatten]] static Count count(PositionQueue<Lanes>& queue,
                                                     std::size_t size) {
    Count result;
    Vector sums{};
    for (std::size_t at = 0; at < size; at += Lanes::width) {
      const Boards boards = queue.boards(at);
      Tally found = V::has_kings(boards) ? tally<true>(boards) : tally<false>(boards);
      // Where men capture backwards the test is true so often that it could not be foreseen.
      if (const unsigned lanes = Lanes::nonzero(found.unsure);
          R.men_capture_backwards || lanes != 0) {
        queue.push(result.unsure, lanes, boards);
        found.byte_counts = Lanes::keep_if_zero(found.unsure, found.byte_counts);
      }
      sums = sums + Lanes::sum_bytes(found.byte_counts);
    }
    queue.pad(result.unsure);
    for (std::size_t lane = 0; lane < Lanes::width; ++lane) {
      result.moves += sums[lane];
    }
    return result;
  }

 private:
  using Vector = typename Lanes::Vector;
  using Boards = VectorBoards<Lanes>;
  using V = VectorBitboard<Lanes>;
  using H = Heading<S>;
  using Jumps = VectorJumps<Lanes, R, S>;

  /// Otherwise a position is unsure as soon as a king can capture.
  static constexpr bool counts_jumps_of_kings = !R.kings_fly && R.precedence == free_choice;
  static_assert(R.precedence == free_choice ||
                (R.precedence.most_pieces && R.capture_is_compulsory));
  static_assert(R.capture_is_compulsory || !R.kings_fly);

  struct Tally {
    Vector byte_counts;
    Vector unsure;
  };

  /// For each of the four headings, the squares from which a jump leads that way.
  struct JumpMap {
    Vector a, b, c, d;

    Vector any() const { return a | b | c | d; }
    Vector two_meet() const { return (a & b) | (c & d) | ((a | b) & (c | d)); }
    Vector three_meet() const { return (a & b & (c | d)) | (c & d & (a | b)); }

    Vector landings(Vector from) const {
      return V::template moved<H::left, 2>(from & a) | V::template moved<H::right, 2>(from & b) |
             V::template moved<H::back_left, 2>(from & c) |
             V::template moved<H::back_right, 2>(from & d);
    }
  };

  template <bool Kings>
  static Tally tally(const Boards& boards) {
    const JumpMap men{Jumps::template starts_for_men<H::left>(boards),
                      Jumps::template starts_for_men<H::right>(boards),
                      Jumps::template starts_for_men<H::back_left>(boards),
                      Jumps::template starts_for_men<H::back_right>(boards)};
    const Vector first = men.landings(boards.own);
    // Where the most pieces must be taken, a jump that leads on outranks one that does not.
    const Vector leading_on = first & men.any();
    const Vector due = leading_on | Lanes::keep_if_zero(leading_on, first);
    Vector movers = boards.own;
    if constexpr (R.capture_is_compulsory) {
      movers = Lanes::keep_if_zero(Jumps::template all_jumpers<Kings>(boards, boards.own), movers);
    }
    Tally found{count_towards<H::left, Kings>(boards, movers, due) +
                    count_towards<H::right, Kings>(boards, movers, due),
                unsure_of_men(boards, men, first)};
    if constexpr (Kings || R.men_capture_backwards) {
      found.byte_counts += count_towards<H::back_left, Kings>(boards, movers, due) +
                           count_towards<H::back_right, Kings>(boards, movers, due);
    }
    if constexpr (Kings) {
      found.unsure |= unsure_of_kings(boards);
    }
    return found;
  }

  /// One set holds both steps and jumps: no piece has both in one direction, and where captures
  /// are compulsory no position has.
  template <Direction D, bool Kings>
  static Vector count_towards(const Boards& boards, Vector movers, Vector due) {
    constexpr bool kings_jump = Kings && counts_jumps_of_kings;
    Vector moves = Jumps::template jumpers<D, kings_jump>(boards, boards.own);
    if constexpr (R.precedence.most_pieces) {
      moves = V::template moved<D, 2>(moves) & due;
    }
    const Vector empty = V::empty_squares(boards);
    const Vector pieces = is_forward(S, D) ? movers : movers & boards.kings;
    if constexpr (Kings && R.kings_fly) {  // By where they end: a king has many from one square.
      moves |= (V::template one_step<D>(pieces) & empty) |
               V::template slide<D>(movers & boards.kings, empty);
    } else if constexpr (Kings || is_forward(S, D)) {
      moves |= V::template with_room<D>(pieces, empty);
    }
    return Lanes::byte_counts(moves);
  }

  /// Not zero where a man's chain forks, or is more than the bits can rank. `first` is where the
  /// first jumps land.
  static Vector unsure_of_men(const Boards& boards, const JumpMap& men, Vector first) {
    const Vector second = men.landings(first);
    // The way back from `first` is blocked by the man itself. The way back from `second` is on the
    // map if men capture backwards, so any third jump is then unsure. Forwards there is no fourth.
    Vector unsure = (first | second) & men.two_meet();
    if constexpr (R.precedence.most_pieces && !R.men_capture_backwards) {
      unsure |= second & men.any();
    }
    if constexpr (R.precedence.most_kings && R.men_capture_kings) {
      constexpr Bitboard off_the_edge =
          room_for<Direction::up_left, 1> & room_for<Direction::down_right, 1>;
      unsure |= V::keep_if_any(first, boards.enemy & boards.kings & off_the_edge);
    }
    if constexpr (R.crowning == Crowning::goes_on_as_a_king) {
      unsure |= (first | second) & crowning_row<S>;
    }
    return unsure;
  }

  static Vector unsure_of_kings(const Boards& boards) {
    const Vector kings = boards.own & boards.kings;
    if constexpr (R.kings_fly) {
      return flying_capturers(boards);
    } else if constexpr (!counts_jumps_of_kings) {
      return Jumps::template all_jumpers<true>(boards, kings);
    } else {
      // A fork needs a second jump, and a square where three jumps meet: the one it came by and two
      // to choose from. A king may circle back, so its own square counts as empty.
      const Vector vacant = V::empty_squares(boards) | kings;
      const JumpMap map{V::template jump_starts<H::left>(boards.enemy, vacant),
                        V::template jump_starts<H::right>(boards.enemy, vacant),
                        V::template jump_starts<H::back_left>(boards.enemy, vacant),
                        V::template jump_starts<H::back_right>(boards.enemy, vacant)};
      return V::keep_if_any(map.landings(kings) & map.two_meet(), vacant & map.three_meet());
    }
  }
};

}  // namespace damas::perft
