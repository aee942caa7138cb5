#include "endgames/material.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace damas {
namespace {

Material in_table_order(Army a, Army b) { return b.outranks(a) ? Material{b, a} : Material{a, b}; }

std::vector<Army> remains_of(Army army) {
  std::vector<Army> armies;
  for (int size = 1; size <= std::min(army.size(), largest_army); ++size) {
    for (int men = 0; men <= std::min(army.men, size); ++men) {
      armies.push_back({men, size - men});
    }
  }
  return armies;
}

/// Adds, in ascending order, `chosen` with each choice of `count` more bits of `allowed`.
void add_choices(Bitboard chosen, Bitboard allowed, int count, std::vector<Bitboard>& sets) {
  if (count == 0) {
    sets.push_back(chosen);
    return;
  }
  for (Bitboard left = allowed; left != 0; left &= left - 1) {
    const Bitboard highest = lowest_bit(left);
    add_choices(chosen | highest, allowed & (highest - 1), count - 1, sets);
  }
}

}  // namespace

Material material_of(Boards boards) {
  const auto army = [&](Bitboard pieces) {
    return Placing{pieces & ~boards.kings, pieces & boards.kings}.army();
  };
  return in_table_order(army(boards.own), army(boards.enemy));
}

std::vector<Material> reachable_from(Material start, int fewest, int most) {
  std::set<Material> found;
  for (const Army light : remains_of(start.light)) {
    for (const Army dark : remains_of(start.dark)) {
      if (const Material material = in_table_order(light, dark);
          material.size() >= fewest && material.size() <= most) {
        found.insert(material);
      }
    }
  }
  std::vector<Material> ordered(found.begin(), found.end());
  std::ranges::stable_sort(ordered, {}, [](Material it) { return std::pair(it.size(), it.men()); });
  return ordered;
}

Placings::Placings(Army army, Side side)
    : army_(army),
      far_row_(side == Side::light ? crowning_row<Side::light> : crowning_row<Side::dark>),
      men_count_(ways_to_place(army.men, count_squares(~far_row_))),
      per_men_(ways_to_place(army.kings, Square::count - army.men)) {}

std::vector<Bitboard> Placings::all_men() const {
  std::vector<Bitboard> sets;
  add_choices(0, ~far_row_, army_.men, sets);
  return sets;
}

std::vector<Placing> Placings::with_men(Bitboard men) const {
  std::vector<Bitboard> sets;
  add_choices(0, ~men, army_.kings, sets);
  std::vector<Placing> placings;
  placings.reserve(sets.size());
  for (const Bitboard kings : sets) {
    placings.push_back({men, kings});
  }
  return placings;
}

}  // namespace damas
