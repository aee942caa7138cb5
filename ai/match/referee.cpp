#include "match/referee.hpp"

#include <algorithm>
#include <cassert>

#include "match/adjudicator.hpp"

namespace damas::match {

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
                     std::uint64_t seed, bool adjudicate, const std::stop_token& stop) {
  assert(players[0] != nullptr && players[1] != nullptr);
  PlayedGame played{opening, first_side};
  Game& game = played.game;
  Side acting = first_side;
  Adjudicator adjudicator;
  Adjudicator::Verdict verdict = Adjudicator::Verdict::play_on;
  const auto is_over = [&game] { return game.outcome() || game.draw_by_rule(); };
  try {
    for (const Side side : {first_side, opponent(first_side)}) {
      acting = side;
      players[played.seat_of(side)]->start_game(2 * seed + played.seat_of(side));
    }
    while (verdict == Adjudicator::Verdict::play_on && !is_over() && !stop.stop_requested()) {
      acting = game.position().side_to_move();
      const auto start = std::chrono::steady_clock::now();
      const ChosenMove chosen = players[played.seat_of(acting)]->choose(game);
      const auto taken = std::chrono::steady_clock::now() - start;
      played.time[played.seat_of(acting)] += {1, taken, taken};
      game.play(chosen.move);
      if (adjudicate && !is_over()) {
        verdict = adjudicator.after_move(game, chosen.score);
      }
    }
    played.adjudicated = verdict != Adjudicator::Verdict::play_on;
    if (verdict == Adjudicator::Verdict::light_wins || verdict == Adjudicator::Verdict::dark_wins) {
      played.winner = verdict == Adjudicator::Verdict::light_wins ? Side::light : Side::dark;
    } else {
      played.winner = game.outcome().value_or(Outcome{}).winner;
    }
  } catch (const Error& error) {
    played.winner = opponent(acting);
    played.forfeit = error.what();
  }
  return played;
}

}  // namespace damas::match
