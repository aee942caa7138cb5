#include "referee.hpp"

#include <algorithm>

namespace damas::cli {

void TimeTaken::operator+=(const TimeTaken& more) {
  moves += more.moves;
  total += more.total;
  longest = std::max(longest, more.longest);
}

int PlayedGame::half_points() const {
  if (!winner) {
    return 1;
  }
  return *winner == first_side ? 2 : 0;
}

PlayedGame play_game(const Game& opening, const std::array<Player*, 2>& players, Side first_side,
                     std::uint64_t seed, const std::stop_token& stop) {
  PlayedGame played{opening, first_side};
  Game& game = played.game;
  Side acting = first_side;
  try {
    for (const Side side : {first_side, opponent(first_side)}) {
      acting = side;
      players[played.seat_of(side)]->start_game(game.rules(), 2 * seed + played.seat_of(side));
    }
    while (!game.outcome() && !game.draw_by_rule() && !stop.stop_requested()) {
      acting = game.position().side_to_move();
      const auto start = std::chrono::steady_clock::now();
      const Move move = players[played.seat_of(acting)]->choose(game);
      const auto taken = std::chrono::steady_clock::now() - start;
      played.time[played.seat_of(acting)] += {1, taken, taken};
      game.play(move);
    }
    played.winner = game.outcome().value_or(Outcome{}).winner;
  } catch (const Error& error) {
    played.winner = opponent(acting);
    played.forfeit = error.what();
  }
  return played;
}

}  // namespace damas::cli
