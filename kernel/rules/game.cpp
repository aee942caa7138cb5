#include "damas/game.hpp"

#include <algorithm>

#include "damas/fen.hpp"
#include "rules/rule_sets.hpp"

namespace damas {

Game::Game(Rules rules) : Game(rules, start_position(rules)) {}

Game::Game(Rules rules, const Position& start)
    : rules_(rules), positions_{start}, quiet_plies_{0} {}

Moves Game::legal_moves() const { return damas::legal_moves(position(), rules_); }

void Game::play(const Move& move) {
  const Moves legal = legal_moves();
  if (std::ranges::find(legal, move) == legal.end()) {
    throw Error(to_string(move) + " is not legal in " + to_fen(position()));
  }
  const bool quiet = !move.is_capture() && position().piece_at(move.from())->is_king;
  quiet_plies_.push_back(quiet ? quiet_plies() + 1 : 0);
  positions_.push_back(after(position(), move));
  moves_.push_back(move);
}

void Game::undo() {
  if (moves_.empty()) {
    throw Error("there is no move to take back");
  }
  moves_.pop_back();
  positions_.pop_back();
  quiet_plies_.pop_back();
}

int Game::repetitions() const {
  // No position from before a capture or a man's move can come back.
  const auto recent = positions().last(static_cast<std::size_t>(quiet_plies()) + 1);
  return static_cast<int>(std::ranges::count(recent, position()));
}

std::optional<Ending> Game::draw_by_rule() const {
  if (legal_moves().empty()) {
    return std::nullopt;  // A win on the fortieth move stands.
  }
  if (repetitions() >= 3) {
    return Ending::repetition;
  }
  if (quiet_plies() >= quiet_plies_for_draw) {
    return Ending::forty_moves;
  }
  return std::nullopt;
}

std::optional<Outcome> Game::outcome() const {
  const Side mover = position().side_to_move();
  if (legal_moves().empty()) {
    const bool has_pieces = position().piece_count(mover) > 0;
    return Outcome{has_pieces ? Ending::blocked : Ending::no_pieces, opponent(mover)};
  }
  if (with_rule_set(rules_, [](auto rule_set) { return rule_set.draw_rule_ends_the_game; })) {
    if (const std::optional<Ending> draw = draw_by_rule()) {
      return Outcome{*draw, std::nullopt};
    }
  }
  return std::nullopt;
}

}  // namespace damas
