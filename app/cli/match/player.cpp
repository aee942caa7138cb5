#include "player.hpp"

#include <algorithm>
#include <sstream>

#include "hub_player.hpp"
#include "search_options.hpp"

namespace damas::cli {
namespace {

class LevelPlayer : public Player {
 public:
  LevelPlayer(Level level, SearchRequest request) : level_(level), request_(std::move(request)) {}

  void start_game(Rules /*rules*/, std::uint64_t seed) override {
    random_.seed(seed);
    engine_.clear();
  }

  Move choose(const Game& game) override {
    if (level_ == Level::hard) {
      request_.seed = random_();
      return engine_.search(game, request_).line.front();
    }
    return level_ == Level::easy ? easy_move(game, random_) : medium_move(game, random_);
  }

 private:
  Level level_;
  SearchRequest request_;
  Random random_;
  Engine engine_;
};

/// A setting is one of the search's flags, written `time=10` for `--time 10`.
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

}  // namespace

PlayerSpec parse_player(const std::string& text, const SearchRequest& defaults) {
  const std::size_t colon = text.find(':');
  std::istringstream words(text.substr(0, colon));
  std::string kind;
  std::getline(words, kind, ',');
  PlayerSpec spec{.name = text,
                  .level = level_named(kind),
                  .command = colon == std::string::npos ? "" : text.substr(colon + 1),
                  .request = defaults};
  if (spec.level ? colon != std::string::npos : kind != "hub" || spec.command.empty()) {
    throw Error("'" + text + "' is not a player: use easy, medium, hard or hub:COMMAND");
  }
  for (std::string setting; std::getline(words, setting, ',');) {
    apply_setting(setting, spec.request);
  }
  spec.request = with_some_limit(spec.request);
  return spec;
}

std::unique_ptr<Player> make_player(const PlayerSpec& spec) {
  if (spec.level) {
    return std::make_unique<LevelPlayer>(*spec.level, spec.request);
  }
  return std::make_unique<HubPlayer>(spec);
}

}  // namespace damas::cli
