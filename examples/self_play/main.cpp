// Hard plays Medium, and the game is printed as PDN.
#include <damas/engine.hpp>
#include <damas/levels.hpp>
#include <damas/pdn.hpp>
#include <iostream>

int main() {
  damas::Game game(damas::Rules::english);
  damas::Engine engine;
  damas::Random random(1);
  while (!game.outcome()) {
    const bool hards_turn = game.position().side_to_move() == damas::Side::dark;
    game.play(hards_turn ? engine.search(game, {.depth = 6}).line.front()
                         : damas::medium_move(game, random));
  }
  damas::PdnGame record = damas::to_record(game);
  record.tags = {{"Black", "Hard"}, {"White", "Medium"}};
  std::cout << damas::to_pdn(record);
}
