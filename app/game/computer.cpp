#include "game/computer.hpp"

namespace damas::play {
namespace {

Move choose_move(const ComputerTurn& turn, std::optional<Engine>& engine,
                 const std::stop_token& stop) {
  Random random(turn.seed);
  if (turn.opponent.level == Level::easy) {
    return easy_move(turn.game, random);
  }
  if (turn.opponent.level == Level::medium) {
    return medium_move(turn.game, random);
  }
  if (!engine) {
    engine.emplace();
  }
  const SearchRequest request{.time = turn.opponent.thinking_time,
                              .strength = turn.opponent.strength,
                              .seed = turn.seed,
                              .stop = stop};
  return engine->search(turn.game, request).line.front();
}

}  // namespace

void Computer::follow() {
  if (session_.phase() != Session::Phase::computer_to_move) {
    rest();
    return;
  }
  if (ticket_in_hand_ == session_.ticket()) {
    return;
  }
  ticket_in_hand_ = session_.ticket();
  worker_.start([this, turn = *session_.computer_turn()](const Worker::Link& link) {
    const Move move = choose_move(turn, engine_, link.stop);
    link.reply([this, ticket = turn.ticket, move] { session_.computer_moved(ticket, move); });
  });
}

void Computer::rest() {
  worker_.cancel();
  ticket_in_hand_.reset();
}

}  // namespace damas::play
