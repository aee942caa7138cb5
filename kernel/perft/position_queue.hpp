#pragma once

#include "perft/vector_bitboard.hpp"

namespace damas::perft {

/// Positions expanded together. Their children should fit the first-level cache.
inline constexpr std::size_t batch_size = 128;

/// Room for all the steps and short jumps of a batch: flying kings have at most four steps to each
/// empty square, which is fewer. Little of it is ever touched.
inline constexpr std::size_t queue_capacity = batch_size * max_moves_with_short_kings;

/// A chain of captures in each lane, part of the way through.
template <class Lanes>
struct VectorChains {
  VectorBoards<Lanes> boards;
  /// From where it may go on.
  typename Lanes::Vector squares;
  /// Its `Rank`, and from `parent_shift` up which position of the batch it started in.
  typename Lanes::Vector rank;
};

inline constexpr int parent_shift = rank_bits::pieces + 4;
static_assert(batch_size <= std::size_t{1} << (32 - parent_shift));

/// Positions or chains, with an array for each field. Its size is kept by whoever fills it, so that
/// it can stay in a register.
template <class Lanes>
struct PositionQueue {
  using Vector = typename Lanes::Vector;
  // The excess takes whole vectors at the end, and keeps the arrays in different cache sets.
  using Column = std::array<Bitboard, queue_capacity + 208>;

  alignas(64) Column own;
  Column enemy;
  Column kings;
  Column squares;
  Column rank;

  static Vector load(const Column& column, std::size_t at) {
    Vector vector;
    __builtin_memcpy(&vector, &column[at], sizeof vector);
    return vector;
  }

  static void store(Column& column, std::size_t at, Vector vector) {
    __builtin_memcpy(&column[at], &vector, sizeof vector);
  }

  VectorBoards<Lanes> boards(std::size_t at) const {
    return {load(own, at), load(enemy, at), load(kings, at)};
  }

  template <Precedence P>
  VectorChains<Lanes> chains(std::size_t at) const {
    return {boards(at), load(squares, at), P == free_choice ? Vector{} : load(rank, at)};
  }

  /// Appends the chosen `lanes`.
  void push(std::size_t& size, unsigned lanes, const VectorBoards<Lanes>& boards) {
    assert(size <= queue_capacity);
    store(own, size, Lanes::compress(boards.own, lanes));
    store(enemy, size, Lanes::compress(boards.enemy, lanes));
    store(kings, size, Lanes::compress(boards.kings, lanes));
    size += Lanes::count_lanes(lanes);
  }

  /// The same with ranks, where captures have any.
  template <Precedence P>
  void push_ranked(std::size_t& size, unsigned lanes, const VectorBoards<Lanes>& boards,
                   Vector ranks) {
    if constexpr (P != free_choice) {
      store(rank, size, Lanes::compress(ranks, lanes));
    }
    push(size, lanes, boards);
  }

  template <Precedence P>
  void push_chains(std::size_t& size, unsigned lanes, const VectorChains<Lanes>& chains) {
    store(squares, size, Lanes::compress(chains.squares, lanes));
    push_ranked<P>(size, lanes, chains.boards, chains.rank);
  }

  /// Fills the last vector with positions that have no move.
  void pad(std::size_t size) { store(own, size, Vector{}); }
  void pad_chains(std::size_t size) { store(squares, size, Vector{}); }

  /// Of the whole moves from `begin` to `end`, keeps those that none of the same parent outranks.
  /// Returns the new end.
  std::size_t keep_highest_ranks(std::size_t begin, std::size_t end) {
    std::array<Rank, batch_size> highest{};
    for (std::size_t at = begin; at < end; ++at) {
      Rank& so_far = highest[rank[at] >> parent_shift];
      so_far = std::max(so_far, rank[at]);
    }
    std::size_t kept = begin;
    for (std::size_t at = begin; at < end; ++at) {
      own[kept] = own[at];
      enemy[kept] = enemy[at];
      kings[kept] = kings[at];
      kept += rank[at] == highest[rank[at] >> parent_shift] ? 1U : 0U;
    }
    return kept;
  }
};

}  // namespace damas::perft
