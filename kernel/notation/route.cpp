#include "notation/route.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "rules/captures.hpp"

namespace damas {
namespace {

bool may_land_on(Square square, const Move& move, std::size_t hop) {
  if (square == move.route()[hop + 1]) {
    return true;
  }
  const std::vector<Square> squares = landing_squares(move, hop);
  return std::ranges::find(squares, square) != squares.end();
}

/// A king's circle takes the same pieces either way round: the two are one move to a reader.
void keep_first_route_to_each_position(const Position& position, Moves& moves) {
  std::ranges::sort(moves, [](const Move& a, const Move& b) {
    return std::ranges::lexicographical_compare(a.route(), b.route());
  });
  const auto outcome = [&](const Move& move) { return after(position, move); };
  Moves distinct;
  for (const Move& move : moves) {
    if (std::ranges::find(distinct, outcome(move), outcome) == distinct.end()) {
      distinct.push_back(move);
    }
  }
  moves = std::move(distinct);
}

}  // namespace

bool is_route_start(std::span<const Square> written, const Move& move) {
  if (written.empty() || written.size() > move.route().size() || written.front() != move.from()) {
    return false;
  }
  for (std::size_t hop = 0; hop + 1 < written.size(); ++hop) {
    if (!may_land_on(written[hop + 1], move, hop)) {
      return false;
    }
  }
  return true;
}

bool is_full_route(std::span<const Square> written, const Move& move) {
  return written.size() == move.route().size() && is_route_start(written, move);
}

bool fits_route(std::span<const Square> written, const Move& move) {
  if (written.size() < 2 || written.front() != move.from() || written.back() != move.to()) {
    return false;
  }
  std::size_t matched = 1;
  for (std::size_t hop = 0; hop + 2 < move.route().size() && matched + 1 < written.size(); ++hop) {
    if (may_land_on(written[matched], move, hop)) {
      ++matched;
    }
  }
  return matched + 1 == written.size();
}

void keep_moves_meant(std::span<const Square> written, const Position& position, Moves& moves) {
  std::erase_if(moves, [written](const Move& move) { return !fits_route(written, move); });
  if (moves.size() > 1) {
    const auto in_full = [written](const Move& move) { return is_full_route(written, move); };
    if (std::ranges::any_of(moves, in_full)) {
      std::erase_if(moves, std::not_fn(in_full));
    }
    keep_first_route_to_each_position(position, moves);
  }
}

}  // namespace damas
