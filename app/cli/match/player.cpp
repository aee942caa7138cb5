#include "cli/match/player.hpp"

#include <algorithm>
#include <sstream>

#include "cli/match/hub_player.hpp"
#include "cli/search_options.hpp"

namespace damas::cli {
namespace {

class LevelPlayer : public Player {
 public:
  LevelPlayer(Level level, SearchRequest request) : level_(level), request_(std::move(request)) {}

  void start_game(Rules /*rules*/, std::uint64_t seed) override {
    random_.seed(seed);
    engine_.clear();
  }

  Choice choose(const Game& game) override {
    if (level_ == Level::hard) {
      request_.seed = random_();
      const SearchResult result = engine_.search(game, request_);
      return {result.line.front(), result.score};
    }
    return {level_ == Level::easy ? easy_move(game, random_) : medium_move(game, random_)};
  }

 private:
  Level level_;
  SearchRequest request_;
  Random random_;
  Engine engine_;
};

}  // namespace

void apply_setting(const std::string& setting, SearchRequest& request) {
  Options options;
  declare_search(options, request);
  const std::size_t equals = setting.find('=');
  const auto option =
      std::ranges::find(options.all(), "--" + setting.substr(0, equals), &Option::name);
  if (equals == std::string::npos || option == options.all().end()) {
    throw Error("'" + setting +
                "' is not a setting: use time=, depth=, nodes=, threads= or strength=");
  }
  option->set(setting.substr(equals + 1));
}

PlayerMaker parse_player(const std::string& text, const PlayerDefaults& defaults) {
  const std::size_t colon = text.find(':');
  std::istringstream words(text.substr(0, colon));
  std::string kind;
  std::getline(words, kind, ',');
  const std::optional<Level> level = level_named(kind);
  const std::string command = colon == std::string::npos ? "" : text.substr(colon + 1);
  if (level ? colon != std::string::npos : kind != "hub" || command.empty()) {
    throw Error("'" + text + "' is not a player: use easy, medium, hard or hub:COMMAND");
  }
  SearchRequest request = defaults.request;
  for (std::string setting; std::getline(words, setting, ',');) {
    apply_setting(setting, request);
  }
  request = with_some_limit(request);
  if (level) {
    return [level = *level, request] { return std::make_unique<LevelPlayer>(level, request); };
  }
  return [spec = HubPlayer::Spec{command, request, defaults.grace}] {
    return std::make_unique<HubPlayer>(spec);
  };
}

}  // namespace damas::cli
