#ifdef __x86_64__

#include <immintrin.h>

#include "perft/leaf_counter.hpp"

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx512f,avx512bw,popcnt"))), \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx512f,avx512bw,popcnt")
#endif

#include "perft/batch.hpp"

namespace damas::perft {
namespace {

/// Keeps to what every server and desktop processor with AVX-512 has, so not its `vpopcntd`.
struct Avx512Lanes {
  static constexpr std::size_t width = 16;
  using Vector [[gnu::vector_size(64)]] = Bitboard;

  static __m512i raw(Vector v) { return reinterpret_cast<__m512i>(v); }
  static Vector wrap(__m512i v) { return reinterpret_cast<Vector>(v); }

  static unsigned nonzero(Vector v) { return _mm512_test_epi32_mask(raw(v), raw(v)); }

  static Vector keep_if_zero(Vector test, Vector v) {
    return wrap(_mm512_maskz_mov_epi32(_mm512_testn_epi32_mask(raw(test), raw(test)), raw(v)));
  }

  /// In a register: the form that compresses straight to memory is microcoded on Zen 4.
  static Vector compress(Vector v, unsigned lanes) {
    return wrap(_mm512_mask_compress_epi32(raw(v), static_cast<__mmask16>(lanes), raw(v)));
  }

  static std::size_t count_lanes(unsigned lanes) {
    return static_cast<std::size_t>(_mm_popcnt_u64(lanes));
  }

  static Vector byte_counts(Vector v) {
    const __m512i bits_in_nibble =
        _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    return wrap(_mm512_shuffle_epi8(bits_in_nibble, raw(v & 0x0F0F0F0FU))) +
           wrap(_mm512_shuffle_epi8(bits_in_nibble, raw(v >> 4 & 0x0F0F0F0FU)));
  }

  static Vector sum_bytes(Vector v) {
    return wrap(_mm512_sad_epu8(raw(v), _mm512_setzero_si512()));
  }
};

}  // namespace
}  // namespace damas::perft

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

std::unique_ptr<damas::perft::LeafCounter> damas::perft::make_avx512_counter(Rules rules) {
  return make_batch_counter<Avx512Lanes>(rules);
}

#endif
