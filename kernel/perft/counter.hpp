#pragma once

#include <cstdint>
#include <memory>

#include "perft/path.hpp"
#include "rules/movegen.hpp"

namespace damas::perft {

/// Counts the last few plies by brute force. Each thread has its own.
class Counter {
 public:
  /// Deep enough to fill vectors, and shallow enough to return soon and never to overflow.
  static constexpr int max_depth = 6;

  virtual ~Counter() = default;
  /// `depth` is 1 to `max_depth`.
  virtual std::uint64_t count(Boards boards, Side to_move, int depth) = 0;
};

/// The processor must support `path`.
std::unique_ptr<Counter> make_counter(Path path, Rules rules);

std::unique_ptr<Counter> make_scalar_counter(Rules rules);
std::unique_ptr<Counter> make_portable_counter(Rules rules);
std::unique_ptr<Counter> make_avx2_counter(Rules rules);
std::unique_ptr<Counter> make_avx512_counter(Rules rules);

/// How many more complete chains the side to move has than first jumps.
unsigned extra_chains(Boards boards, Side to_move);

}  // namespace damas::perft
