// The network in plain loops, which a compiler turns into whatever vectors its target has.

#include "evaluation/evaluation.hpp"

#include <algorithm>

namespace damas::network {
namespace {

void update(const Weights& weights, Accumulator& accumulator, const Inputs& now) {
  for_each_change(accumulator.held, now, [&](std::size_t input, std::int16_t sign) {
    const Weights::Row& row = weights.first[input];
    for (std::size_t i = 0; i < sums; ++i) {
      accumulator.sums[i] = static_cast<std::int16_t>(accumulator.sums[i] + sign * row[i]);
    }
  });
  accumulator.held = now;
}

std::array<std::int16_t, products> products_of(const Weights::Row& row) {
  const auto unit = [&row](std::size_t i) { return std::clamp<std::int16_t>(row[i], 0, sum_one); };
  constexpr int half = 1 << (product_shift - 1);
  std::array<std::int16_t, products> result;
  for (std::size_t i = 0; i < products; ++i) {
    const auto product = static_cast<std::uint16_t>(unit(i) * unit(products + i) + half);
    result[i] = static_cast<std::int16_t>(product >> product_shift);
  }
  return result;
}

std::int16_t hidden_unit(std::int32_t total, int shift) {
  return static_cast<std::int16_t>(std::clamp(total >> shift, 0, hidden_one));
}

int correction(const Head& head, const std::array<std::int16_t, products>& first) {
  std::array<std::int16_t, second_width> second;
  for (std::size_t unit = 0; unit < second_width; ++unit) {
    std::int32_t total = head.second_bias[unit];
    for (std::size_t i = 0; i < products; ++i) {
      total += first[i] * head.second[unit * products + i];
    }
    second[unit] = hidden_unit(total, second_shift);
  }
  std::array<std::int32_t, third_width> third = head.third_bias;
  for (std::size_t from = 0; from < second_width; from += 2) {
    for (std::size_t to = 0; to < third_width; ++to) {
      third[to] += second[from] * head.third[third_index(from, to)] +
                   second[from + 1] * head.third[third_index(from + 1, to)];
    }
  }
  std::int32_t total = head.last_bias[0];
  for (std::size_t unit = 0; unit < third_width; ++unit) {
    total += hidden_unit(third[unit], third_shift) * head.last[unit];
  }
  return total >> last_shift;
}

}  // namespace

int infer_portably(const Weights& weights, Recent& recent, Boards boards, const MoveRules& rules) {
  const Accumulator& nearest = recent.nearest(boards);
  Accumulator& accumulator = recent.place_for(boards) = nearest;
  update(weights, accumulator, inputs_of(boards, rules));
  const Head& head = weights.heads[head_for(boards)];
  return material(boards, rules) + correction(head, products_of(accumulator.sums));
}

Inference fastest_inference() {
  for (const Inference inference : {avx512_inference(), avx2_inference()}) {
    if (inference != nullptr) {
      return inference;
    }
  }
  return infer_portably;
}

}  // namespace damas::network
