// The network in AVX-512 instructions. It does the sums of `evaluation.cpp`, with the same
// rounding.

#include "evaluation/evaluation.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#include <numeric>

#ifdef __clang__
#pragma clang attribute push(                                                   \
    __attribute__((target("avx512bw,avx512vnni,avx512vbmi2,bmi,bmi2,popcnt"))), \
    apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512bw,avx512vnni,avx512vbmi2,bmi,bmi2,popcnt")
// GCC 12 takes the intrinsics' own undefined vectors for ours.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

namespace damas::network::avx512 {
namespace {

/// `std::array` would drop a bare vector's alignment.
struct Vector {
  __m512i lanes;
};

constexpr std::size_t words_per_vector = 32;
constexpr std::size_t bytes_per_vector = 64;
constexpr std::size_t totals_per_vector = 16;

using Sums = std::array<Vector, sums / words_per_vector>;
using Products = std::array<Vector, products / bytes_per_vector>;

template <class Number>
__m512i load(const Number& first) {
  return _mm512_loadu_si512(&first);
}

/// Packing interleaves the quarters of its two vectors.
__m512i in_order(__m512i packed) {
  return _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed);
}

__m512i clamped(__m512i words, std::int16_t one) {
  return _mm512_min_epi16(_mm512_max_epi16(words, _mm512_setzero_si512()), _mm512_set1_epi16(one));
}

/// The inputs that differ, listed before any is used. The processor can then fetch many rows of
/// weights at once, where a loop over bits would have it wait for each.
class Changes {
 public:
  Changes(const Inputs& before, const Inputs& now) {
    const __m512i if_off = load(counting_up[0]);
    const __m512i if_on = load(counting_up[inputs_per_plane]);
#pragma GCC unroll 16
    for (std::size_t i = 0; i < plane::count; ++i) {
      const std::uint64_t changed = before[i] ^ now[i];
      const __m512i all = _mm512_mask_blend_epi8(now[i], if_off, if_on);
      _mm512_storeu_si512(&bits_[count_], _mm512_maskz_compress_epi8(changed, all));
      _mm512_storeu_si512(&planes_[count_], _mm512_set1_epi8(static_cast<char>(i)));
      count_ += static_cast<std::size_t>(std::popcount(changed));
    }
  }

  std::size_t count() const { return count_; }
  std::size_t input(std::size_t nth) const {
    return planes_[nth] * inputs_per_plane + bits_[nth] % inputs_per_plane;
  }
  /// 1 if it comes on, and -1 if it goes off.
  std::int16_t sign(std::size_t nth) const {
    return static_cast<std::int16_t>(bits_[nth] / inputs_per_plane * 2 - 1);
  }

 private:
  static constexpr auto counting_up = [] {
    std::array<std::uint8_t, 2 * inputs_per_plane> numbers{};
    std::iota(numbers.begin(), numbers.end(), std::uint8_t{0});
    return numbers;
  }();

  /// Each one's place in its plane, and a plane's length more if it comes on.
  std::array<std::uint8_t, inputs> bits_;
  std::array<std::uint8_t, inputs> planes_;
  std::size_t count_ = 0;
};

Sums updated(const Weights& weights, const Accumulator& nearest, Accumulator& accumulator,
             const Inputs& now) {
  Sums total;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < total.size(); ++i) {
    total[i].lanes = load(nearest.sums[i * words_per_vector]);
  }
  const Changes changes(nearest.held, now);
  for (std::size_t nth = 0; nth < changes.count(); ++nth) {
    const Weights::Row& row = weights.first[changes.input(nth)];
    const __m512i signs = _mm512_set1_epi16(changes.sign(nth));
#pragma GCC unroll 8
    for (std::size_t i = 0; i < total.size(); ++i) {
      const __m512i part = _mm512_mullo_epi16(load(row[i * words_per_vector]), signs);
      total[i].lanes = _mm512_add_epi16(total[i].lanes, part);
    }
  }
#pragma GCC unroll 8
  for (std::size_t i = 0; i < total.size(); ++i) {
    _mm512_storeu_si512(&accumulator.sums[i * words_per_vector], total[i].lanes);
  }
  accumulator.held = now;
  return total;
}

Products products_of(const Sums& total) {
  // The second factor needs no floor, since packing takes a negative result to 0.
  const auto words = [&total](std::size_t i) {
    const __m512i first = _mm512_slli_epi16(clamped(total[i].lanes, sum_one), 15 - product_shift);
    const __m512i second = total[i + products / words_per_vector].lanes;
    return _mm512_mulhrs_epi16(first, _mm512_min_epi16(second, _mm512_set1_epi16(sum_one)));
  };
  return {Vector{in_order(_mm512_packus_epi16(words(0), words(1)))},
          Vector{in_order(_mm512_packus_epi16(words(2), words(3)))}};
}

/// The parts of the totals of `Count` second-layer units, each unit's in lanes of its own.
template <std::size_t Count>
__m512i parts_of_units(const Head& head, const Products& first, std::size_t unit) {
  if constexpr (Count == 1) {
    __m512i parts = _mm512_setzero_si512();
    for (std::size_t i = 0; i < first.size(); ++i) {
      parts = _mm512_dpbusd_epi32(parts, first[i].lanes,
                                  load(head.second[unit * products + i * bytes_per_vector]));
    }
    return parts;
  } else {
    const __m512i low = parts_of_units<Count / 2>(head, first, unit);
    const __m512i high = parts_of_units<Count / 2>(head, first, unit + Count / 2);
    const __m512i even =
        _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    const __m512i odd = _mm512_add_epi32(even, _mm512_set1_epi32(1));
    return _mm512_add_epi32(_mm512_permutex2var_epi32(low, even, high),
                            _mm512_permutex2var_epi32(low, odd, high));
  }
}

/// Thirty-two units from their totals.
__m512i hidden_units(__m512i low, __m512i high, unsigned shift) {
  const __m512i packed =
      _mm512_packs_epi32(_mm512_srai_epi32(low, shift), _mm512_srai_epi32(high, shift));
  return clamped(in_order(packed), hidden_one);
}

int correction(const Head& head, const Products& first) {
  static_assert(second_width == totals_per_vector && third_width == words_per_vector);
  const __m512i totals =
      _mm512_add_epi32(parts_of_units<second_width>(head, first, 0), load(head.second_bias[0]));
  const __m512i second = hidden_units(totals, totals, second_shift);
  __m512i low = load(head.third_bias[0]);
  __m512i high = load(head.third_bias[totals_per_vector]);
#pragma GCC unroll 8
  for (std::size_t from = 0; from < second_width; from += 2) {
    const __m512i pair =
        _mm512_permutexvar_epi32(_mm512_set1_epi32(static_cast<int>(from / 2)), second);
    low = _mm512_add_epi32(low, _mm512_madd_epi16(pair, load(head.third[third_index(from, 0)])));
    high = _mm512_add_epi32(
        high, _mm512_madd_epi16(pair, load(head.third[third_index(from, totals_per_vector)])));
  }
  const __m512i last = _mm512_madd_epi16(hidden_units(low, high, third_shift), load(head.last[0]));
  return (head.last_bias[0] + _mm512_reduce_add_epi32(last)) >> last_shift;
}

[[gnu::flatten]] int infer(const Weights& weights, Recent& recent, Boards boards,
                           const MoveRules& rules) {
  const Accumulator& nearest = recent.nearest(boards);
  const Sums total = updated(weights, nearest, recent.place_for(boards), inputs_of(boards, rules));
  return material(boards, rules) + correction(weights.heads[head_for(boards)], products_of(total));
}

}  // namespace
}  // namespace damas::network::avx512

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC diagnostic pop
#pragma GCC pop_options
#endif

damas::network::Inference damas::network::avx512_inference() {
  // Every processor with these has the older instructions too.
  const bool supported = avx2_inference() != nullptr && __builtin_cpu_supports("avx512bw") &&
                         __builtin_cpu_supports("avx512vnni") &&
                         __builtin_cpu_supports("avx512vbmi2");
  return supported ? avx512::infer : nullptr;
}

#else

damas::network::Inference damas::network::avx512_inference() { return nullptr; }

#endif
