#ifdef __x86_64__

#include <immintrin.h>

#include "perft/leaf_counter.hpp"

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,popcnt")
#endif

#include "perft/batch.hpp"

namespace damas::perft {
namespace {

/// For each choice among eight lanes, the chosen ones in order. AVX2 has no compress instruction.
alignas(64) constexpr std::array<std::array<std::uint32_t, 8>, 256> chosen_lanes = [] {
  std::array<std::array<std::uint32_t, 8>, 256> table{};
  for (unsigned lanes = 0; lanes < table.size(); ++lanes) {
    std::size_t next = 0;
    for (unsigned left = lanes; left != 0; left &= left - 1) {
      table[lanes][next++] = static_cast<std::uint32_t>(std::countr_zero(left));
    }
  }
  return table;
}();

struct Avx2Lanes {
  static constexpr std::size_t width = 8;
  using Vector [[gnu::vector_size(32)]] = Bitboard;

  static __m256i raw(Vector v) { return reinterpret_cast<__m256i>(v); }
  static Vector wrap(__m256i v) { return reinterpret_cast<Vector>(v); }

  static unsigned nonzero(Vector v) {
    return static_cast<unsigned>(_mm256_movemask_ps(reinterpret_cast<__m256>(v == 0))) ^ 0xFFU;
  }

  static Vector keep_if_zero(Vector test, Vector v) {
    return v & reinterpret_cast<Vector>(test == 0);
  }

  static Vector compress(Vector v, unsigned lanes) {
    const auto* const order = reinterpret_cast<const __m256i*>(chosen_lanes[lanes].data());
    return wrap(_mm256_permutevar8x32_epi32(raw(v), _mm256_load_si256(order)));
  }

  static std::size_t count_lanes(unsigned lanes) {
    return static_cast<std::size_t>(_mm_popcnt_u64(lanes));
  }

  static Vector byte_counts(Vector v) {
    const __m256i bits_in_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    return wrap(_mm256_shuffle_epi8(bits_in_nibble, raw(v & 0x0F0F0F0FU))) +
           wrap(_mm256_shuffle_epi8(bits_in_nibble, raw(v >> 4 & 0x0F0F0F0FU)));
  }

  static Vector sum_bytes(Vector v) {
    return wrap(_mm256_sad_epu8(raw(v), _mm256_setzero_si256()));
  }
};

}  // namespace
}  // namespace damas::perft

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

std::unique_ptr<damas::perft::LeafCounter> damas::perft::make_avx2_counter(Rules rules) {
  return make_batch_counter<Avx2Lanes>(rules);
}

#endif
