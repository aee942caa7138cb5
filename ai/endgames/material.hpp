#pragma once

// What pieces an ending has, and the numbering of the ways in which one side's can stand.

#include <array>
#include <compare>
#include <vector>

#include "evaluation/board_geometry.hpp"
#include "rules/bitboard.hpp"

namespace damas {

/// No side of a table has more pieces.
inline constexpr int largest_army = 5;

/// One side's pieces, counted.
struct Army {
  int men = 0;
  int kings = 0;

  int size() const { return men + kings; }
  /// The larger army, or else the one with more men, plays Light in a table.
  bool outranks(Army other) const {
    return std::pair(size(), men) > std::pair(other.size(), other.men);
  }

  // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 of a defaulted comparison.
  friend auto operator<=>(Army, Army) = default;
};

struct Material {
  Army light;
  Army dark;

  int size() const { return light.size() + dark.size(); }
  int men() const { return light.men + dark.men; }

  // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 of a defaulted comparison.
  friend auto operator<=>(const Material&, const Material&) = default;
};

/// One side's pieces, placed.
struct Placing {
  Bitboard men = 0;
  Bitboard kings = 0;

  Bitboard pieces() const { return men | kings; }
  Army army() const { return {count_squares(men), count_squares(kings)}; }
};

/// As a table has it, with the larger army as Light.
Material material_of(Boards boards);

/// What captures and crownings can make of `start`, with `fewest` to `most` pieces. Each comes
/// after all that it can turn into.
std::vector<Material> reachable_from(Material start, int fewest, int most);

/// `ways_to_choose[k][n]`: `k` things of `n`.
inline constexpr auto ways_to_choose = [] {
  std::array<std::array<std::uint32_t, Square::count + 1>, largest_army + 1> ways{};
  ways[0].fill(1);
  for (std::size_t k = 1; k < ways.size(); ++k) {
    for (std::size_t n = 1; n <= Square::count; ++n) {
      ways[k][n] = ways[k][n - 1] + ways[k - 1][n - 1];
    }
  }
  return ways;
}();

inline std::size_t ways_to_place(int pieces, int squares) {
  return ways_to_choose.at(static_cast<std::size_t>(pieces)).at(static_cast<std::size_t>(squares));
}

/// Numbers the placings of one army from 0. Those with the same men are next to each other.
class Placings {
 public:
  Placings(Army army, Side side);

  std::size_t size() const { return men_count_ * per_men_; }
  /// How many placings share their men.
  std::size_t per_men() const { return per_men_; }

  std::size_t index_of(Placing placing) const {
    return rank(placing.men, far_row_) * per_men_ + rank(placing.kings, placing.men);
  }

  // Both in order.
  std::vector<Bitboard> all_men() const;
  std::vector<Placing> with_men(Bitboard men) const;

 private:
  /// The place of `set` among the sets of its size that avoid `skipped`.
  static std::size_t rank(Bitboard set, Bitboard skipped) {
    std::size_t sum = 0;
    for (std::size_t k = 1; set != 0; set &= set - 1, ++k) {
      const int place = count_squares((lowest_bit(set) - 1) & ~skipped);
      sum += ways_to_choose[k][static_cast<std::size_t>(place)];
    }
    return sum;
  }

  Army army_;
  Bitboard far_row_;
  std::size_t men_count_;
  std::size_t per_men_;
};

}  // namespace damas
