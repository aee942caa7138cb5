// AVX-512's width in plain C++, so that any machine can test it.

#include "perft/batch.hpp"

namespace damas::perft {
namespace {

/// Its loops stay out of line, which saves much time in compiling.
struct PortableLanes {
  static constexpr std::size_t width = 16;
  using Vector [[gnu::vector_size(64)]] = Bitboard;

  [[gnu::noinline]] static unsigned nonzero(Vector v) {
    unsigned lanes = 0;
    for (std::size_t lane = 0; lane < width; ++lane) {
      lanes |= unsigned{v[lane] != 0} << lane;
    }
    return lanes;
  }

  static Vector keep_if_zero(Vector test, Vector v) { return v & (((test | -test) >> 31) - 1U); }

  [[gnu::noinline]] static Vector compress(Vector v, unsigned lanes) {
    Vector chosen{};
    std::size_t next = 0;
    for (std::size_t lane = 0; lane < width; ++lane) {
      chosen[next] = v[lane];
      next += lanes >> lane & 1U;
    }
    return chosen;
  }

  [[gnu::noinline]] static std::size_t count_lanes(unsigned lanes) {
    std::size_t count = 0;
    for (std::size_t lane = 0; lane < width; ++lane) {
      count += lanes >> lane & 1U;
    }
    return count;
  }

  static Vector byte_counts(Vector v) {
    v -= v >> 1 & 0x55555555U;
    v = (v & 0x33333333U) + (v >> 2 & 0x33333333U);
    return (v + (v >> 4)) & 0x0F0F0F0FU;
  }

  /// A lane's bytes come to at most 128, four directions for each square, so nothing carries.
  static Vector sum_bytes(Vector v) {
    v += v >> 16;
    return (v + (v >> 8)) & 0xFFU;
  }
};

}  // namespace

std::unique_ptr<LeafCounter> make_portable_counter(Rules rules) {
  return make_batch_counter<PortableLanes>(rules);
}

}  // namespace damas::perft
