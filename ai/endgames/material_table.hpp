#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "endgames/material.hpp"
#include "evaluation/score.hpp"
#include "platform/zeroed_memory.hpp"

namespace damas {

/// The distance to the end of each position with one material, in a byte. A row is a placing of
/// Light's pieces and a column one of Dark's, so a step changes only one of the two. The rows with
/// the same men make a block.
class MaterialTable {
 public:
  struct Cell {
    std::size_t row;
    std::size_t column;
    Side to_move;
  };

  explicit MaterialTable(Material material)
      : rows(material.light, Side::light),
        columns(material.dark, Side::dark),
        width_(columns.size()),
        bytes_(bytes_for(material), Pages::huge),
        long_distances_(rows.size() / rows.per_men()) {}

  static std::size_t bytes_for(Material material) {
    return 2 * Placings(material.light, Side::light).size() *
           Placings(material.dark, Side::dark).size();
  }

  /// For the side to move. A cell that has not been set is a draw.
  int score(const Cell& cell) const {
    const int byte = bytes_[offset_of(cell)];
    if (byte == 0) {
      return draw_score;
    }
    const int distance = byte == escape ? long_distance(cell) : byte - 1;
    return distance % 2 == 1 ? win_in(distance) : loss_in(distance);
  }

  /// Threads may set and read different blocks at once. A block is read only once it is closed.
  void set_distance(const Cell& cell, int distance) {
    bytes_[offset_of(cell)] = static_cast<std::uint8_t>(std::min(distance + 1, escape));
    if (distance + 1 >= escape) {
      long_distances_[cell.row / rows.per_men()].emplace_back(offset_of(cell), distance);
    }
  }

  void close_block(std::size_t block) { std::ranges::sort(long_distances_[block]); }

  const Placings rows;
  const Placings columns;

 private:
  /// Stands for a distance that is too long for a byte, and is kept in `long_distances_`.
  static constexpr int escape = 255;
  using LongDistance = std::pair<std::uint32_t, int>;

  std::size_t offset_of(const Cell& cell) const {
    return (2 * cell.row + static_cast<std::size_t>(cell.to_move)) * width_ + cell.column;
  }

  int long_distance(const Cell& cell) const {
    const std::vector<LongDistance>& block = long_distances_[cell.row / rows.per_men()];
    return std::ranges::lower_bound(block, offset_of(cell), {}, &LongDistance::first)->second;
  }

  std::size_t width_;
  ZeroedArray<std::uint8_t> bytes_;
  std::vector<std::vector<LongDistance>> long_distances_;
};

}  // namespace damas
