#include "cli/players.hpp"

#include <sstream>

#include "cli/options.hpp"
#include "match/own_players.hpp"
#include "search/default_limits.hpp"

namespace damas::cli {

void apply_setting(const std::string& setting, SearchRequest& request) {
  CLI::App limits;
  limits.set_help_flag();
  add_search_limits(limits, request);
  try {
    limits.parse(std::vector{"--" + setting});
  } catch (const CLI::ValidationError& error) {
    throw Error(error.what());
  } catch (const CLI::ParseError&) {
    throw Error("'" + setting +
                "' is not a setting: use time=, depth=, nodes=, threads= or strength=");
  }
}

match::PlayerMaker parse_player(const std::string& text, match::PlayerSettings settings) {
  const std::size_t colon = text.find(':');
  std::istringstream words(text.substr(0, colon));
  std::string kind;
  std::getline(words, kind, ',');
  const std::optional<Level> level = level_named(kind);
  const std::string command = colon == std::string::npos ? "" : text.substr(colon + 1);
  if (level ? colon != std::string::npos : kind != "hub" || command.empty()) {
    throw Error("'" + text + "' is not a player: use easy, medium, hard or hub:COMMAND");
  }
  for (std::string setting; std::getline(words, setting, ',');) {
    apply_setting(setting, settings.request);
  }
  settings.request = with_some_limit(settings.request);
  return level ? match::level_player(*level, settings.request)
               : match::hub_player(command, settings);
}

}  // namespace damas::cli
