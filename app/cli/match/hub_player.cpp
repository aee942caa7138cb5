#include "cli/match/hub_player.hpp"

#include <sstream>

#include "cli/hub/hub_level.hpp"

namespace damas::cli {

void HubPlayer::start_game(Rules rules, std::uint64_t /*seed*/) {
  if (!std::exchange(in_step_, false)) {
    launch(rules);
  }
  send({"new-game"});
  // Whatever the engine does for a new game is then kept out of its first move's time.
  send({"ping"});
  await("pong", spec_.grace);
  in_step_ = true;
}

Choice HubPlayer::choose(const Game& game) {
  in_step_ = false;
  score_.reset();
  send(to_hub(game));
  send(to_hub(spec_.request));
  send({"go", {{"think", ""}}});
  const HubLine done =
      await("done", spec_.request.time.value_or(std::chrono::seconds(0)) + spec_.grace);
  const Move move = parse_hub_move(done.require("move"), game);
  in_step_ = true;
  return {move, score_};
}

void HubPlayer::launch(Rules rules) {
  const auto set = [this](const std::string& name, const std::string& value) {
    send({"set-param", {{"name", name}, {"value", value}}});
  };
  process_.emplace(spec_.command);
  send({"hub"});
  await("wait", spec_.grace);
  set("variant", std::string(to_string(rules)));
  if (spec_.request.threads != 1) {
    set("threads", std::to_string(spec_.request.threads));
  }
  if (spec_.request.strength != full_strength) {
    set("strength", std::to_string(spec_.request.strength));
  }
  send({"init"});
  await("ready", spec_.grace);
}

HubLine HubPlayer::await(std::string_view command, std::chrono::microseconds patience) {
  const ChildProcess::Deadline deadline = std::chrono::steady_clock::now() + patience;
  while (true) {
    const std::string text = process_->read_line(deadline, spec_.request.stop);
    // An engine may print anything at all between its answers, so only those are parsed.
    std::string first_word;
    std::istringstream(text) >> first_word;
    if (first_word == command) {
      return parse_hub_line(text);
    }
    if (const std::optional<int> score =
            first_word == "info" ? score_in_info(text) : std::nullopt) {
      score_ = score;
    }
    if (first_word == "error") {
      throw Error("said " + excerpt(text));
    }
  }
}

}  // namespace damas::cli
