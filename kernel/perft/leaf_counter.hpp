#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "perft/path.hpp"
#include "rules/movegen.hpp"

namespace damas::perft {

/// Counts the last few plies by brute force. Each thread has its own.
class LeafCounter {
 public:
  /// Deep enough to fill vectors, and shallow enough to return soon and never to overflow.
  static constexpr int max_depth = 6;

  virtual ~LeafCounter() = default;
  /// `depth` is 1 to `max_depth`.
  virtual std::uint64_t count(Boards boards, Side to_move, int depth) = 0;
};

/// The processor must support `path`.
std::unique_ptr<LeafCounter> make_counter(Path path, Rules rules);

std::unique_ptr<LeafCounter> make_scalar_counter(Rules rules);
std::unique_ptr<LeafCounter> make_portable_counter(Rules rules);
std::unique_ptr<LeafCounter> make_avx2_counter(Rules rules);
std::unique_ptr<LeafCounter> make_avx512_counter(Rules rules);

}  // namespace damas::perft
