#include "game/move_entry.hpp"

#include <algorithm>

namespace damas::play {
namespace {

std::vector<Square> sorted_once(std::vector<Square> squares) {
  std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  return squares;
}

Hop hop_number(std::size_t index, const Position& before, const Move& move) {
  return {before, move.route()[index], move.route()[index + 1],
          move.is_capture() ? std::optional(move.captured()[index]) : std::nullopt};
}

}  // namespace

Position Hop::after() const {
  const Position lifted = before.with(from, std::nullopt);
  return (captured ? lifted.with(*captured, std::nullopt) : lifted).with(to, before.piece_at(from));
}

std::vector<Hop> hops_of(const Position& position, const Move& move) {
  std::vector<Hop> hops;
  for (std::size_t index = 0; index + 1 < move.route().size(); ++index) {
    hops.push_back(hop_number(index, hops.empty() ? position : hops.back().after(), move));
  }
  return hops;
}

std::optional<Square> MoveEntry::piece() const {
  return route_.empty() ? std::nullopt : std::optional(route_.back());
}

std::vector<Square> MoveEntry::movable() const {
  std::vector<Square> squares;
  for (const Move& move : legal_) {
    squares.push_back(move.from());
  }
  return sorted_once(squares);
}

std::vector<Square> MoveEntry::destinations() const {
  std::vector<Square> squares;
  for (const Move& move : candidates()) {
    if (move.route().size() > route_.size()) {
      squares.push_back(move.route()[route_.size()]);
    }
  }
  return sorted_once(squares);
}

Hop MoveEntry::hop_to(Square square) {
  route_.push_back(square);
  const Hop hop = hop_number(route_.size() - 2, shown_, candidates().front());
  if (!finished_move()) {
    shown_ = hop.after();
  }
  return hop;
}

std::optional<Move> MoveEntry::finished_move() const {
  for (const Move& move : candidates()) {
    if (move.route().size() == route_.size()) {
      return move;
    }
  }
  return std::nullopt;
}

Moves MoveEntry::candidates() const {
  Moves moves = legal_;
  std::erase_if(moves, [this](const Move& move) {
    return route_.empty() || std::ranges::mismatch(route_, move.route()).in1 != route_.end();
  });
  return moves;
}

std::vector<Square> threatened(const Position& position, Side side, Rules rules) {
  std::vector<Square> squares;
  for (const Move& move : legal_moves(position.with_side_to_move(opponent(side)), rules)) {
    squares.insert(squares.end(), move.captured().begin(), move.captured().end());
  }
  return sorted_once(squares);
}

bool contains(std::span<const Square> squares, Square square) {
  return std::ranges::find(squares, square) != squares.end();
}

}  // namespace damas::play
