#pragma once

#include <chrono>

#include "cli/command.hpp"
#include "damas/engine.hpp"

namespace damas::cli {

/// Hard's thinking time when nothing else limits it.
inline constexpr std::chrono::milliseconds default_move_time{500};
inline constexpr int max_search_threads = 256;

/// Declares `--time`, `--depth`, `--nodes`, `--threads` and `--strength`.
void declare_search(Options& options, SearchRequest& request);

/// `request`, with the default time if it has no limit.
SearchRequest with_some_limit(SearchRequest request);

}  // namespace damas::cli
