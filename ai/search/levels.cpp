#include "damas/levels.hpp"

#include <algorithm>

namespace damas {
namespace {

Move pick(const Moves& moves, Random& random) {
  if (moves.empty()) {
    throw Error("the side to move has no move");
  }
  // The standard's distributions differ between libraries. The remainder's bias is below 2^-56.
  return moves[random() % moves.size()];
}

Moves longest_captures(Moves moves) {
  std::size_t most = 1;
  for (const Move& move : moves) {
    most = std::max(most, move.captured().size());
  }
  std::erase_if(moves, [most](const Move& move) { return move.captured().size() < most; });
  return moves;
}

Moves leaving_no_capture(const Game& game, Moves moves) {
  std::erase_if(moves, [&game](const Move& move) {
    const Moves replies = legal_moves(after(game.position(), move), game.rules());
    return std::ranges::any_of(replies, &Move::is_capture);
  });
  return moves;
}

}  // namespace

std::string_view to_string(Level level) {
  if (level == Level::easy) {
    return "easy";
  }
  return level == Level::medium ? "medium" : "hard";
}

std::optional<Level> level_named(std::string_view name) {
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    if (name == to_string(level)) {
      return level;
    }
  }
  return std::nullopt;
}

Move easy_move(const Game& game, Random& random) { return pick(game.legal_moves(), random); }

Move medium_move(const Game& game, Random& random) {
  const Moves moves = game.legal_moves();
  if (const Moves captures = longest_captures(moves); !captures.empty()) {
    return pick(captures, random);
  }
  const Moves safe = leaving_no_capture(game, moves);
  return pick(safe.empty() ? moves : safe, random);
}

}  // namespace damas
