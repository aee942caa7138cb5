#include "tournament.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "damas/levels.hpp"
#include "damas/pdn.hpp"

namespace damas::bench {
namespace {

std::string tournament_text() {
  std::string text;
  Random random(1);
  for (int round = 1; round <= 1000; ++round) {
    Game game(Rules::english);
    while (game.moves().size() < 60 && !game.outcome()) {
      game.play(medium_move(game, random));
    }
    PdnGame record = to_record(game);
    record.tags = {
        {"Event", "Round " + std::to_string(round)}, {"Black", "Medium"}, {"White", "Medium"}};
    text += to_pdn(record) + "\n";
  }
  return text;
}

}  // namespace

const std::string& tournament() {
  static const std::string text = tournament_text();
  return text;
}

double heap_bytes_in_use() {
#ifdef __GLIBC__
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
#else
  return 0;
#endif
}

}  // namespace damas::bench
