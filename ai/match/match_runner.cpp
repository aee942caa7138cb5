#include "match/match_runner.hpp"

#include <algorithm>
#include <cassert>
#include <future>
#include <mutex>
#include <vector>

#include "match/openings.hpp"

namespace damas::match {

void run_match(const MatchPlan& plan, std::stop_source stop,
               const std::function<void(int, const GamePair&)>& record) {
  assert(plan.parallel >= 1 && plan.players[0] && plan.players[1]);
  std::mutex mutex;
  Openings openings(plan.rules, plan.seed);
  int started = 0;

  const auto play_pairs = [&] {
    const std::array players{plan.players[0](), plan.players[1]()};
    std::unique_lock lock(mutex);
    while (started < plan.pairs && !stop.stop_requested()) {
      const int number = started++;
      const Game opening = plan.ballots ? openings.next_ballot() : openings.next_random();
      lock.unlock();
      const auto play = [&](Side first_side) {
        const std::uint64_t seed = (plan.seed << 32) + 2 * static_cast<std::uint64_t>(number) +
                                   static_cast<std::uint64_t>(first_side);
        return play_game(opening, {players[0].get(), players[1].get()}, first_side, seed,
                         plan.adjudicate, stop.get_token());
      };
      const GamePair pair{play(Side::light), play(Side::dark)};
      lock.lock();
      if (!stop.stop_requested()) {
        record(number, pair);
      }
    }
  };
  const auto stopping_on_failure = [&stop](const auto& work) {
    try {
      work();
    } catch (...) {
      // A failure that follows a stop, such as an engine cut short as it starts, is only its echo.
      if (stop.request_stop()) {
        throw;
      }
    }
  };

  std::vector<std::future<void>> boards;
  stopping_on_failure([&] {
    for (int i = 0; i < std::min(plan.parallel, plan.pairs); ++i) {
      boards.push_back(std::async(std::launch::async, stopping_on_failure, play_pairs));
    }
  });
  for (std::future<void>& board : boards) {
    board.get();
  }
}

}  // namespace damas::match
