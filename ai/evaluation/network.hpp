#pragma once

// The evaluation network's shape and its whole-number weights. Inference and training share them.
//
//     640 inputs -> 256 sums -> 128 products -> 16 -> 32 -> a correction to the material
//
// Since it only corrects the material, a lead beyond any that it was taught still tells.
// Each product takes one sum from either half. The layers after the products form a head, and each
// phase of the game has a head of its own.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "evaluation/material.hpp"
#include "evaluation/network_inputs.hpp"

namespace damas::network {

inline constexpr std::size_t inputs = plane::count * inputs_per_plane;
inline constexpr std::size_t sums = 256;
inline constexpr std::size_t products = sums / 2;
inline constexpr std::size_t second_width = 16;
inline constexpr std::size_t third_width = 32;
inline constexpr std::size_t head_count = 8;

// Every unit is clamped to between 0 and 1. These are the whole numbers that stand for that 1, and
// the shifts that take each layer's total to them.
inline constexpr int sum_one = 255;
inline constexpr int product_shift = 9;
inline constexpr int product_one = 127;
inline constexpr int second_shift = 3;
inline constexpr int hidden_one = 1016;
inline constexpr int third_shift = 9;
inline constexpr int last_shift = 16;

template <class Narrow, class Wide, class Total>
struct HeadOf {
  /// One row of `products` weights to each unit.
  alignas(64) std::array<Narrow, second_width * products> second;
  std::array<Total, second_width> second_bias;
  std::array<Wide, second_width * third_width> third;
  std::array<Total, third_width> third_bias;
  std::array<Wide, third_width> last;
  std::array<Total, 1> last_bias;
};

template <class Narrow, class Wide, class Total>
struct LayersOf {
  using Row = std::array<Wide, sums>;

  alignas(64) std::array<Row, inputs> first;
  Row first_bias;
  std::array<HeadOf<Narrow, Wide, Total>, head_count> heads;
};

/// Calls `visit` with each array of weights in turn, taking that array from all of `layers` at
/// once.
template <class Visit, class... Layers>
void for_each_array(Visit visit, Layers&... layers) {
  for (std::size_t input = 0; input < inputs; ++input) {
    visit(layers.first[input]...);
  }
  visit(layers.first_bias...);
  for (std::size_t head = 0; head < head_count; ++head) {
    visit(layers.heads[head].second...);
    visit(layers.heads[head].second_bias...);
    visit(layers.heads[head].third...);
    visit(layers.heads[head].third_bias...);
    visit(layers.heads[head].last...);
    visit(layers.heads[head].last_bias...);
  }
}

using Head = HeadOf<std::int8_t, std::int16_t, std::int32_t>;
using Weights = LayersOf<std::int8_t, std::int16_t, std::int32_t>;

/// Where `Head::third` keeps a weight. Those of two neighbouring units of the second layer stand
/// side by side, because vector instructions multiply and add in pairs.
constexpr std::size_t third_index(std::size_t from, std::size_t to) {
  return (from / 2 * third_width + to) * 2 + from % 2;
}

constexpr std::size_t head_for(Boards boards) {
  const int pieces = count_squares(boards.own | boards.enemy);
  const bool has_kings = boards.kings != 0;
  const auto above = [pieces](int count) -> std::size_t { return pieces > count ? 1 : 0; };
  return has_kings ? 4 + above(7) + above(10) + above(13) : above(10) + above(14) + above(18);
}

/// A weights file: the arrays in the order of `for_each_array`, each number lowest byte first.
std::vector<std::uint8_t> to_bytes(const Weights& weights);
/// Throws `Error` if there are too few or too many, or if a head could overflow.
std::unique_ptr<Weights> from_bytes(std::span<const std::uint8_t> bytes);

/// The weights that are built into the program.
const Weights& weights_for(Rules rules);

}  // namespace damas::network
