#pragma once

#include <chrono>

#include "damas/engine.hpp"

namespace damas {

/// Hard's thinking time when nothing else limits it.
inline constexpr std::chrono::milliseconds default_move_time{500};
inline constexpr int max_search_threads = 256;

/// `request`, with the default time if it has no limit.
inline SearchRequest with_some_limit(SearchRequest request) {
  if (!request.time && !request.depth && !request.nodes) {
    request.time = default_move_time;
  }
  return request;
}

}  // namespace damas
