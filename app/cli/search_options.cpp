#include "cli/search_options.hpp"

#include <limits>

namespace damas::cli {

void declare_search(Options& options, SearchRequest& request) {
  options.add({"--time", "MS", "Hard's time for a move (500 if there is no other limit)",
               [&request](const std::string& value) {
                 constexpr std::uint64_t a_year = 365ULL * 24 * 60 * 60 * 1000;
                 request.time = std::chrono::milliseconds(parse_number(value, 0, a_year));
               }});
  options.number("--depth", "N", request.depth, 1, 1000, "Stop after this many plies");
  options.number("--nodes", "N", request.nodes, 1, std::numeric_limits<std::uint64_t>::max(),
                 "Stop after about this many positions");
  options.number("--threads", "N", request.threads, 1, max_search_threads,
                 "Threads for one search (1)");
  options.number("--strength", "N", request.strength, 1, full_strength,
                 "From 1, a little above Medium, to 6, the default");
}

SearchRequest with_some_limit(SearchRequest request) {
  if (!request.time && !request.depth && !request.nodes) {
    request.time = default_move_time;
  }
  return request;
}

}  // namespace damas::cli
