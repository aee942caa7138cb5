#pragma once

#include "perft/position_queue.hpp"
#include "perft/vector_rules.hpp"

namespace damas::perft {

/// Makes the captures of flying kings.
///
/// In such a chain the king is lifted off the board, and `squares` holds all its landing squares at
/// once. Each victim in sight of any of them makes one longer chain, so going straight on is one
/// move. With none in sight, each square makes a whole move. A victim leaves `enemy` and stays in
/// `kings`, where it blocks until the move ends.
template <class Lanes, Precedence P>
class VectorFlights {
  static_assert(!P.with_a_king, "a lifted king is not ranked as one");

 public:
  using Queue = PositionQueue<Lanes>;

  /// Appends the ends of `count` chains to `children`, and returns their new number. Empty if a
  /// queue could overflow: these chains have no small bound.
  [[gnu::noinline, gnu::flatten]] static std::optional<std::size_t> make(
      Queue* chains, std::size_t count, Queue* longer, Queue& children, std::size_t child_count) {
    using enum Direction;
    for (; count != 0; std::swap(chains, longer)) {
      chains->pad_chains(count);
      std::size_t longer_count = 0;
      for (std::size_t at = 0; at < count; at += Lanes::width) {
        if (std::max(longer_count, child_count) + most_from_a_vector > queue_capacity) {
          return std::nullopt;
        }
        const Chains chain = chains->template chains<P>(at);
        Vector victims = take_towards<up_left>(chain, *longer, longer_count);
        victims |= take_towards<up_right>(chain, *longer, longer_count);
        victims |= take_towards<down_left>(chain, *longer, longer_count);
        victims |= take_towards<down_right>(chain, *longer, longer_count);
        land(chain, Lanes::keep_if_zero(victims, chain.squares), children, child_count);
      }
      count = longer_count;
    }
    return child_count;
  }

 private:
  using Vector = typename Lanes::Vector;
  using Chains = VectorChains<Lanes>;
  using V = VectorBitboard<Lanes>;

  /// A chain has at most six landing squares, with two turns from each, and one way straight on.
  static constexpr std::size_t most_from_a_vector = 13 * Lanes::width;

  /// Returns the victims.
  template <Direction D>
  static Vector take_towards(const Chains& chain, Queue& longer, std::size_t& count) {
    const auto [own, enemy, kings] = chain.boards;
    const Vector empty = ~(own | enemy | kings);
    const Vector victims =
        V::template with_room<D>(enemy & V::template in_sight<D>(chain.squares, empty), empty);
    Vector left = victims;
    for (unsigned lanes = Lanes::nonzero(left); lanes != 0; lanes = Lanes::nonzero(left)) {
      const Vector victim = V::lowest_bit(left);
      longer.template push_chains<P>(
          count, lanes,
          {{own, enemy ^ victim, kings | victim},
           V::template slide<D>(victim, empty),
           ranks_after_hop<Lanes, P>(chain.rank, Vector{}, kings & victim)});
      left ^= victim;
    }
    return victims;
  }

  static void land(const Chains& chain, Vector left, Queue& children, std::size_t& count) {
    const auto [own, enemy, kings] = chain.boards;
    for (unsigned lanes = Lanes::nonzero(left); lanes != 0; lanes = Lanes::nonzero(left)) {
      const Vector to = V::lowest_bit(left);
      children.template push_ranked<P>(count, lanes,
                                       {enemy, own | to, (kings & (own | enemy)) | to}, chain.rank);
      left ^= to;
    }
  }
};

}  // namespace damas::perft
