#pragma once

// Retrograde analysis of one block of a `MaterialTable`. Light's men only go forward, so a block
// needs only the blocks whose men are further on, and is small enough to be solved in the cache.

#include <array>
#include <atomic>
#include <cstdint>
#include <stop_token>
#include <vector>

#include "damas/rules.hpp"
#include "endgames/material_table.hpp"
#include "evaluation/move_finder.hpp"

namespace damas {

class LargeEndgames;

/// The steps that lead from and to one placing. They are found once, and serve a whole row or
/// column. A step can be made if the other side has no piece on its `path`.
struct PlacingSteps {
  /// Stays within the block.
  struct Link {
    std::uint32_t other;
    Bitboard path;
  };
  /// Leads to a position that has been solved already.
  struct Exit {
    Placing after;
    Bitboard path;
    bool crowns;
    std::uint32_t row;  ///< Of `after`, for a man of Light's that is not crowned.
  };

  Placing placing;
  std::vector<Bitboard> paths_on{};
  std::vector<Link> back{};
  std::vector<Exit> exits{};
};

std::vector<PlacingSteps> steps_of_columns(const MaterialTable& table, Rules rules);

/// One thread's solver. It keeps its working memory from one block to the next.
class BlockSolver {
 public:
  /// `known` answers for captures and crownings. `bytes_done` grows by each block's size in the
  /// course of its work, since a table of kings alone is one block.
  BlockSolver(const LargeEndgames& known, Rules rules, std::stop_token stop,
              std::atomic<std::size_t>& bytes_done);

  /// The block in which Light's men stand on `men`. After a stop it is left unfinished.
  void solve(MaterialTable& table, const std::vector<PlacingSteps>& columns, Bitboard men);

 private:
  static constexpr int most_distances = 512;

  template <Side S>
  void seed(std::uint32_t row, std::uint32_t column);
  template <Side S>
  int best_exit(const PlacingSteps& mover, const Placing& waiter, std::uint32_t column) const;
  int best_capture(Boards boards, Side side) const;
  template <Side S>
  std::size_t spread(int distance);
  template <Side S>
  void tell_those_before(std::uint32_t row, std::uint32_t column, int distance);
  void settle(Side side, std::uint32_t row, std::uint32_t column, int distance);

  std::uint16_t& state(Side side, std::uint32_t row, std::uint32_t column) {
    return states_[(2 * std::size_t{row} + static_cast<std::size_t>(side)) * width_ + column];
  }

  const LargeEndgames& known_;
  bool capture_is_compulsory_;
  std::array<MoveFinder, 2> finders_;
  std::stop_token stop_;
  std::atomic<std::size_t>& bytes_done_;

  MaterialTable* table_ = nullptr;
  const PlacingSteps* columns_ = nullptr;
  std::size_t width_ = 0;
  std::size_t first_row_ = 0;
  std::vector<PlacingSteps> rows_;
  std::vector<std::uint16_t> states_;
  /// For each side to move and distance, the positions that wait to be spread.
  std::array<std::array<std::vector<std::uint32_t>, most_distances>, 2> queues_;
  int longest_ = 0;
};

}  // namespace damas
