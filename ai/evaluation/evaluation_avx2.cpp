// The network in AVX2 instructions. It does the sums of `evaluation.cpp`, with the same rounding.

#include "evaluation/evaluation.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,popcnt")
#endif

namespace damas::network::avx2 {
namespace {

/// `std::array` would drop a bare vector's alignment.
struct Vector {
  __m256i lanes;
};

constexpr std::size_t words_per_vector = 16;
constexpr std::size_t bytes_per_vector = 32;
constexpr std::size_t totals_per_vector = 8;

using Sums = std::array<Vector, sums / words_per_vector>;
using Products = std::array<Vector, products / bytes_per_vector>;

template <class Number>
__m256i load(const Number& first) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&first));
}

template <class Number>
void store(Number& first, __m256i lanes) {
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(&first), lanes);
}

/// Packing interleaves the halves of its two vectors.
__m256i in_order(__m256i packed) { return _mm256_permute4x64_epi64(packed, 0b11011000); }

__m256i clamped(__m256i words, std::int16_t one) {
  return _mm256_min_epi16(_mm256_max_epi16(words, _mm256_setzero_si256()), _mm256_set1_epi16(one));
}

/// The sums stay in registers from the first row to the last.
void update(const Weights& weights, const Accumulator& nearest, Accumulator& accumulator,
            const Inputs& now) {
  Sums total;
#pragma GCC unroll 16
  for (std::size_t i = 0; i < total.size(); ++i) {
    total[i].lanes = load(nearest.sums[i * words_per_vector]);
  }
  for_each_change(nearest.held, now, [&](std::size_t input, std::int16_t sign) {
    const Weights::Row& row = weights.first[input];
    const __m256i signs = _mm256_set1_epi16(sign);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < total.size(); ++i) {
      const __m256i part = _mm256_sign_epi16(load(row[i * words_per_vector]), signs);
      total[i].lanes = _mm256_add_epi16(total[i].lanes, part);
    }
  });
#pragma GCC unroll 16
  for (std::size_t i = 0; i < total.size(); ++i) {
    store(accumulator.sums[i * words_per_vector], total[i].lanes);
  }
  accumulator.held = now;
}

/// Sixteen products. The second factor needs no floor, since packing takes a negative result to 0.
__m256i product_words(const Weights::Row& row, std::size_t at) {
  const __m256i first = _mm256_slli_epi16(clamped(load(row[at]), sum_one), 15 - product_shift);
  const __m256i second = _mm256_min_epi16(load(row[products + at]), _mm256_set1_epi16(sum_one));
  return _mm256_mulhrs_epi16(first, second);
}

Products products_of(const Weights::Row& row) {
  Products result;
  for (std::size_t i = 0; i < result.size(); ++i) {
    const std::size_t at = i * bytes_per_vector;
    result[i].lanes = in_order(
        _mm256_packus_epi16(product_words(row, at), product_words(row, at + words_per_vector)));
  }
  return result;
}

/// Eight parts of one second-layer unit's total.
__m256i parts_of_unit(const Head& head, const Products& first, std::size_t unit) {
  __m256i parts = _mm256_setzero_si256();
  for (std::size_t i = 0; i < first.size(); ++i) {
    // With products of at most 127, a pair's total cannot saturate.
    const __m256i pairs = _mm256_maddubs_epi16(
        first[i].lanes, load(head.second[unit * products + i * bytes_per_vector]));
    parts = _mm256_add_epi32(parts, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
  }
  return parts;
}

/// Half of the totals of four units in either half of the vector.
__m256i halves_of_units(const Head& head, const Products& first, std::size_t unit) {
  return _mm256_hadd_epi32(
      _mm256_hadd_epi32(parts_of_unit(head, first, unit), parts_of_unit(head, first, unit + 1)),
      _mm256_hadd_epi32(parts_of_unit(head, first, unit + 2),
                        parts_of_unit(head, first, unit + 3)));
}

__m256i totals_of_units(const Head& head, const Products& first, std::size_t unit) {
  const __m256i low = halves_of_units(head, first, unit);
  const __m256i high = halves_of_units(head, first, unit + 4);
  const __m256i totals = _mm256_add_epi32(_mm256_blend_epi32(low, high, 0xF0),
                                          _mm256_permute2x128_si256(low, high, 0x21));
  return _mm256_add_epi32(totals, load(head.second_bias[unit]));
}

/// Sixteen units from their totals.
__m256i hidden_units(__m256i low, __m256i high, int shift) {
  const __m256i packed =
      _mm256_packs_epi32(_mm256_srai_epi32(low, shift), _mm256_srai_epi32(high, shift));
  return clamped(in_order(packed), hidden_one);
}

int sum_of_lanes(__m256i lanes) {
  __m128i total = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
  total = _mm_add_epi32(total, _mm_shuffle_epi32(total, 0b01001110));
  return _mm_cvtsi128_si32(_mm_add_epi32(total, _mm_shuffle_epi32(total, 0b10110001)));
}

int correction(const Head& head, const Products& first) {
  static_assert(second_width == words_per_vector);
  std::array<std::int32_t, second_width / 2> pairs;
  store(pairs[0], hidden_units(totals_of_units(head, first, 0),
                               totals_of_units(head, first, totals_per_vector), second_shift));
  std::array<Vector, third_width / totals_per_vector> third;
  for (std::size_t i = 0; i < third.size(); ++i) {
    const std::size_t to = i * totals_per_vector;
    third[i].lanes = load(head.third_bias[to]);
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
      const __m256i weights = load(head.third[third_index(2 * pair, to)]);
      third[i].lanes = _mm256_add_epi32(third[i].lanes,
                                        _mm256_madd_epi16(_mm256_set1_epi32(pairs[pair]), weights));
    }
  }
  __m256i total = _mm256_setzero_si256();
  for (std::size_t i = 0; i < third.size(); i += 2) {
    const __m256i units = hidden_units(third[i].lanes, third[i + 1].lanes, third_shift);
    total =
        _mm256_add_epi32(total, _mm256_madd_epi16(units, load(head.last[i * totals_per_vector])));
  }
  return (head.last_bias[0] + sum_of_lanes(total)) >> last_shift;
}

[[gnu::flatten]] int infer(const Weights& weights, Recent& recent, Boards boards,
                           const MoveRules& rules) {
  const Accumulator& nearest = recent.nearest(boards);
  Accumulator& accumulator = recent.place_for(boards);
  update(weights, nearest, accumulator, inputs_of(boards, rules));
  const Head& head = weights.heads[head_for(boards)];
  return material(boards, rules) + correction(head, products_of(accumulator.sums));
}

}  // namespace
}  // namespace damas::network::avx2

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

damas::network::Inference damas::network::avx2_inference() {
  __builtin_cpu_init();  // We may be called before `main`.
  const bool supported = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                         __builtin_cpu_supports("popcnt");
  return supported ? avx2::infer : nullptr;
}

#else

damas::network::Inference damas::network::avx2_inference() { return nullptr; }

#endif
