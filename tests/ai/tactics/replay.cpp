// Checks each claim on the board, with none of the code that made it.

#include "replay.hpp"

#include <algorithm>
#include <set>

namespace damas::tactics {
namespace {

int balance(const Game& game, Side side) {
  return game.position().piece_count(side) - game.position().piece_count(opponent(side));
}

/// What the side to move could take with its first hop.
std::set<Square> victims(const Position& position, Rules rules) {
  std::set<Square> squares;
  for (const Move& move : legal_moves(position, rules)) {
    if (move.is_capture()) {
      squares.insert(move.captured()[0]);
    }
  }
  return squares;
}

/// `game` stands after the move that makes the threat.
bool threat_is_true(const Tactic& tactic, const Game& game) {
  const Position& position = game.position();
  const std::set<Square> threatened =
      victims(position.with_side_to_move(opponent(position.side_to_move())), game.rules());
  if (threatened != std::set(tactic.targets.begin(), tactic.targets.end())) {
    return false;
  }
  for (const Move& reply : game.legal_moves()) {
    const std::set<Square> loose = victims(after(position, reply), game.rules());
    const bool escapes =
        tactic.theme == Theme::trap &&
        !loose.contains(reply.from() == tactic.targets[0] ? reply.to() : tactic.targets[0]);
    if (loose.empty() || escapes) {
      return false;
    }
  }
  return tactic.theme == Theme::squeeze ? threatened.empty()
         : tactic.theme == Theme::fork  ? threatened.size() >= 2
                                        : !threatened.empty();
}

/// `game` stands after the move that the theme tells of.
bool theme_is_true(const Tactic& tactic, const Game& game) {
  const Move& key = game.moves().back();
  const bool is_shot = !key.is_capture() && tactic.given > 0 && tactic.taken > tactic.given &&
                       tactic.line.at(tactic.start + 1).is_capture();
  switch (tactic.theme) {
    case Theme::capture:
    case Theme::exchange:
      return tactic.start == 0 && std::ranges::equal(key.captured(), tactic.targets);
    case Theme::shot:
      return is_shot;
    case Theme::combination:
      return is_shot && tactic.line.at(tactic.start + 3).is_capture();
    case Theme::breakthrough:
      return is_shot && tactic.line.at((tactic.line.size() - 1) / 2 * 2).crowns();
    case Theme::fork:
    case Theme::trap:
    case Theme::pin:
    case Theme::squeeze:
      return threat_is_true(tactic, game);
    case Theme::attack:
    case Theme::bind: {
      const Square target = tactic.targets.at(0);
      const Move& reply = tactic.line.at(tactic.start + 1);
      const Side attacker = opponent(game.position().side_to_move());
      return victims(game.position().with_side_to_move(attacker), game.rules()).contains(target) ==
                 (tactic.theme == Theme::attack) &&
             tactic.line.at(tactic.start + 2).captured()[0] ==
                 (reply.from() == target ? reply.to() : target);
    }
    case Theme::crown:
      return key.crowns() && key.to() == tactic.targets.at(0);
    case Theme::block:
      return game.outcome() && game.outcome()->ending == Ending::blocked;
    case Theme::pressure:
      break;
  }
  return true;
}

bool wins_within(const Game& game, int moves) {
  const int depth = 2 * moves + 8;
  const auto plies = Engine().search(game, {.depth = depth, .analysis = true}).plies_to_end;
  return plies && *plies > 0 && *plies < 2 * moves;
}

bool is(const Game& game, EndgameValue::Result result) {
  const auto value = probe_endgame(game.position(), game.rules());
  return value && value->result == result;
}

}  // namespace

std::string untruth_in(const Tactic& tactic, Game game, int owed) {
  const Side side = game.position().side_to_move();
  const int first = balance(game, side);
  int at_start = first;
  for (std::size_t ply = 0; ply < tactic.line.size(); ++ply) {
    at_start = ply == tactic.start ? balance(game, side) : at_start;
    game.play(tactic.line[ply]);
    if (ply == tactic.start && !theme_is_true(tactic, game)) {
      return "it is no " + std::string(to_string(tactic.theme));
    }
  }
  if (tactic.theme == Theme::crown || tactic.theme == Theme::block) {
    return "";
  }
  const bool counts_hold = tactic.gain > 0 && balance(game, side) - first - owed == tactic.gain &&
                           balance(game, side) - at_start == tactic.taken - tactic.given;
  return counts_hold ? "" : "the pieces do not add up";
}

std::string untruth_in(const Reason& reason, const Game& game, const Move& move) {
  using enum EndgameValue::Result;
  Game next = game;
  next.play(move);
  switch (reason.kind) {
    case Reason::Kind::allows:
      return untruth_in(reason.tactic, next, static_cast<int>(move.captured().size()));
    case Reason::Kind::misses:
      return untruth_in(reason.tactic, game);
    case Reason::Kind::allows_win:
      return wins_within(next, reason.moves) ? "" : "the opponent has no such win";
    case Reason::Kind::misses_win:
      return wins_within(game, reason.moves) ? "" : "there was no such win";
    case Reason::Kind::spoils_ending:
      return is(game, win) && !is(next, loss) ? "" : "no win slipped";
    case Reason::Kind::loses_ending:
      return is(game, draw) && is(next, win) ? "" : "no draw slipped";
    case Reason::Kind::unknown:
      break;
  }
  return "";
}

}  // namespace damas::tactics
