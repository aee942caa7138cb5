#include "hub/hub_level.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace damas::hub {
namespace {

template <class Number>
Number parse_hub_number(std::string_view name, std::string_view text, Number least) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const bool in_range = number >= least && number <= std::numeric_limits<Number>::max();
  if (error != std::errc() || end != text.data() + text.size() || !in_range) {
    throw Error(std::string(name) + " cannot be " + excerpt(text));
  }
  return number;
}

template <class Number>
std::optional<Number> number_argument(const HubLine& line, std::string_view name, Number least) {
  const std::optional<std::string_view> text = line.find(name);
  return text ? std::optional(parse_hub_number(name, *text, least)) : std::nullopt;
}

std::chrono::microseconds from_seconds(double seconds) {
  constexpr double ten_years = 3.2e8;
  return std::chrono::microseconds(std::llround(std::clamp(seconds, 0.0, ten_years) * 1e6));
}

/// An even share of the clock, never so much that a slow pipe could lose the game. The protocol
/// adds the increment before the move, so it is already there to be spent.
double share_of_clock(double left, int moves_to_go, double increment) {
  constexpr int moves_in_sudden_death = 25;
  constexpr double most_of_it = 0.8;
  const int moves = moves_to_go > 0 ? moves_to_go : moves_in_sudden_death;
  return std::min(left / moves + increment, most_of_it * (left + increment));
}

}  // namespace

int parse_hub_integer(std::string_view name, std::string_view text, int least) {
  return parse_hub_number(name, text, least);
}

SearchRequest parse_hub_level(const HubLine& line, SearchRequest limits) {
  if (line.find("infinite")) {
    return {};
  }
  if (const auto depth = number_argument(line, "depth", 1)) {
    limits.depth = depth;
  }
  if (const auto nodes = number_argument<std::uint64_t>(line, "nodes", 1)) {
    limits.nodes = nodes;
  }
  if (const auto seconds = number_argument(line, "move-time", 0.0)) {
    limits.time = from_seconds(*seconds);
  }
  const int moves = number_argument(line, "moves", 0).value_or(0);
  const double increment = number_argument(line, "inc", 0.0).value_or(0);
  // A clock that has run out is still owed a move.
  if (const auto left = number_argument(line, "time", std::numeric_limits<double>::lowest())) {
    const std::chrono::microseconds share = from_seconds(share_of_clock(*left, moves, increment));
    limits.time = std::min(share, limits.time.value_or(share));
  }
  return limits;
}

HubLine to_hub(const SearchRequest& request) {
  HubLine line{"level"};
  if (request.depth) {
    line.arguments.emplace_back("depth", std::to_string(*request.depth));
  }
  if (request.nodes) {
    line.arguments.emplace_back("nodes", std::to_string(*request.nodes));
  }
  if (request.time) {
    line.arguments.emplace_back(
        "move-time", std::to_string(std::chrono::duration<double>(*request.time).count()));
  }
  return line;
}

}  // namespace damas::hub
