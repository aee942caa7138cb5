#pragma once

#include "perft/vector_flights.hpp"
#include "perft/vector_steps.hpp"

namespace damas::perft {

template <class Lanes>
struct WorkQueues {
  PositionQueue<Lanes> jumps;    ///< Chains that have a short jump to make.
  PositionQueue<Lanes> flights;  ///< Chains of flying kings.
  PositionQueue<Lanes> spare;
};

/// Makes the children of one batch. Sorting the positions into queues by what they do next keeps
/// the lanes busy.
template <class Lanes, MoveRules R, Side S>
class Expansion {
 public:
  using Queue = PositionQueue<Lanes>;

  Expansion(WorkQueues<Lanes>& work, Queue& children) : work_(&work), children_(&children) {}

  /// Returns the number of children. Empty if they do not fit.
  std::optional<std::size_t> run(const Queue& parents, std::size_t begin, std::size_t end) {
    const std::size_t quiet_count = sort_parents(parents, begin, end);
    const std::size_t steps = R.capture_is_compulsory
                                  ? Steps::make(work_->spare, 0, quiet_count, *children_)
                                  : Steps::make(parents, begin, end, *children_);
    child_count_ = steps;
    while (jump_count_ != 0) {
      sort_landed(make_jumps());
    }
    if constexpr (R.kings_fly) {
      const std::optional<std::size_t> with_flights = VectorFlights<Lanes, P>::make(
          &work_->flights, flight_count_, &work_->spare, *children_, child_count_);
      if (!with_flights) {
        return std::nullopt;
      }
      child_count_ = *with_flights;
    }
    if constexpr (P != free_choice) {
      child_count_ = children_->keep_highest_ranks(steps, child_count_);
    }
    children_->pad(child_count_);
    return child_count_;
  }

 private:
  using Vector = typename Lanes::Vector;
  using Boards = VectorBoards<Lanes>;
  using Chains = VectorChains<Lanes>;
  using V = VectorBitboard<Lanes>;
  using H = Heading<S>;
  using Jumps = VectorJumps<Lanes, R, S>;
  using Steps = VectorSteps<Lanes, R.kings_fly, S>;

  static constexpr Precedence P = R.precedence;
  static constexpr bool short_kings = !R.kings_fly;
  /// Then a man's victims stay in `kings` too, to block the king that it may become.
  static constexpr bool crowns_in_chain = R.crowning == Crowning::goes_on_as_a_king;

  /// Starts the chains. Returns the number of positions that have none, which go to `spare`.
  std::size_t sort_parents(const Queue& parents, std::size_t begin, std::size_t end) {
    std::size_t quiet_count = 0;
    Vector rank{};
    for (unsigned lane = 0; lane < Lanes::width; ++lane) {
      rank[lane] = lane << parent_shift;
    }
    for (std::size_t at = begin; at < end; at += Lanes::width) {
      const Boards boards = parents.boards(at);
      const Vector pieces = jumpers(boards, short_kings ? boards.own : boards.own & ~boards.kings);
      unsigned capturing = Lanes::nonzero(pieces);
      work_->jumps.template push_chains<P>(jump_count_, capturing, {boards, pieces, rank});
      if (R.kings_fly && V::has_kings(boards)) {
        capturing |= start_flights(boards, flying_capturers(boards), rank);
      }
      if constexpr (R.capture_is_compulsory) {
        work_->spare.push(quiet_count, Lanes::nonzero(boards.own) & ~capturing, boards);
      }
      rank += Rank{Lanes::width} << parent_shift;
    }
    work_->spare.pad(quiet_count);
    return quiet_count;
  }

  static Vector jumpers(const Boards& boards, Vector pieces) {
    if (short_kings && Lanes::nonzero(pieces & boards.kings) != 0) {
      return Jumps::template all_jumpers<true>(boards, pieces);
    }
    return Jumps::template all_jumpers<false>(boards, pieces);
  }

  /// Lifts each of `kings` in turn. Returns the lanes that have any.
  unsigned start_flights(const Boards& boards, Vector kings, Vector rank) {
    Vector left = kings;
    for (unsigned lanes = Lanes::nonzero(left); lanes != 0; lanes = Lanes::nonzero(left)) {
      const Vector king = V::lowest_bit(left);
      work_->flights.template push_chains<P>(
          flight_count_, lanes,
          {{boards.own ^ king, boards.enemy, boards.kings & ~king}, king, rank});
      left ^= king;
    }
    return Lanes::nonzero(kings);
  }

  /// Takes every chain in `jumps` one jump further, into `spare`. Returns their number.
  std::size_t make_jumps() {
    std::size_t landed = 0;
    work_->jumps.pad_chains(jump_count_);
    for (std::size_t at = 0; at < jump_count_; at += Lanes::width) {
      const Chains chain = work_->jumps.template chains<P>(at);
      jump_towards<H::left>(chain, landed);
      jump_towards<H::right>(chain, landed);
      if (R.men_capture_backwards ||
          (short_kings && Lanes::nonzero(chain.squares & chain.boards.kings) != 0)) {
        jump_towards<H::back_left>(chain, landed);
        jump_towards<H::back_right>(chain, landed);
      }
    }
    return landed;
  }

  template <Direction D>
  void jump_towards(const Chains& chain, std::size_t& landed) {
    Vector left = Jumps::template jumpers<D, short_kings>(chain.boards, chain.squares);
    unsigned lanes = Lanes::nonzero(left);
    do {  // Once even for no lane: that costs less than a branch that cannot be foreseen.
      const Vector rest = left & (left - 1U);
      work_->spare.template push_chains<P>(landed, lanes, after_jump<D>(chain, left ^ rest));
      left = rest;
      lanes = Lanes::nonzero(left);
    } while (lanes != 0);
  }

  /// With the same side still to move, and nothing crowned.
  template <Direction D>
  static Chains after_jump(const Chains& chain, Vector from) {
    const auto [own, enemy, kings] = chain.boards;
    const Vector victim = V::template moved<D, 1>(from);
    const Vector to = V::template moved<D, 2>(from);
    Vector kings_after = crowns_in_chain ? kings | victim : kings & ~victim;
    if constexpr (short_kings) {
      kings_after = (kings_after & ~from) | V::template moved<D, 2>(kings & from);
    }
    return {{own ^ from ^ to, enemy ^ victim, kings_after},
            to,
            ranks_after_hop<Lanes, P>(chain.rank, kings & from, kings & victim)};
  }

  /// Sends each chain in `spare` back to `jumps`, on to `flights`, or to the children.
  void sort_landed(std::size_t landed) {
    jump_count_ = 0;
    work_->spare.pad_chains(landed);
    for (std::size_t at = 0; at < landed; at += Lanes::width) {
      Chains chain = work_->spare.template chains<P>(at);
      const auto [own, enemy, kings] = chain.boards;
      const Vector crowned = chain.squares & crowning_row<S>;
      if constexpr (crowns_in_chain) {
        work_->flights.template push_chains<P>(
            flight_count_, Lanes::nonzero(crowned),
            {{own ^ crowned, enemy, kings}, crowned, chain.rank});
        chain.squares ^= crowned;
      }
      const unsigned going_on = Lanes::nonzero(jumpers(chain.boards, chain.squares));
      work_->jumps.template push_chains<P>(jump_count_, going_on, chain);
      children_->template push_ranked<P>(
          child_count_, Lanes::nonzero(chain.squares) & ~going_on,
          {enemy, own, crowns_in_chain ? kings & (own | enemy) : kings | crowned}, chain.rank);
    }
  }

  WorkQueues<Lanes>* work_;
  Queue* children_;
  std::size_t child_count_ = 0;
  std::size_t jump_count_ = 0;
  std::size_t flight_count_ = 0;
};

}  // namespace damas::perft
