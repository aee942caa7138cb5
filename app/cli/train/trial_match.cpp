#include <CLI/CLI.hpp>
#include <sstream>

#include "cli/players.hpp"
#include "cli/train/subcommands.hpp"
#include "match/own_players.hpp"
#include "search/default_limits.hpp"
#include "train/checkpoints.hpp"

namespace damas::cli {
namespace {

void switch_off(const std::string& idea, Techniques& techniques) {
  std::string names;
  for (const auto& [name, is_on] : named_techniques) {
    if (name == idea) {
      techniques.*is_on = false;
      return;
    }
    names += (names.empty() ? "" : ", ") + std::string(name);
  }
  throw Error("'" + idea + "' is not an idea of the search: use " + names);
}

/// Reads `hard`, then any of the match's limits, `,without=IDEA` and `,weights=FILE`.
match::PlayerMaker parse_altered_hard(const std::string& text, match::PlayerSettings settings) {
  std::istringstream words(text);
  std::string word;
  if (!std::getline(words, word, ',') || word != "hard") {
    throw Error("'" + text + "' is not a player: begin with hard");
  }
  match::AlteredHard hard{std::move(settings.request)};
  while (std::getline(words, word, ',')) {
    const std::string value = word.substr(word.find('=') + 1);
    if (word.starts_with("without=")) {
      switch_off(value, hard.techniques);
    } else if (word == "weights=none") {
      hard.weights = std::make_shared<network::Weights>();  // All zero: material alone.
    } else if (word.starts_with("weights=")) {
      hard.weights = train::load_weights(value);
    } else {
      apply_setting(word, hard.request);
    }
  }
  hard.request = with_some_limit(hard.request);
  return match::altered_player(hard);
}

}  // namespace

void add_trial_match(CLI::App& program) {
  define_match(*program.add_subcommand("match", "Play a match between two variants of Hard"),
               parse_altered_hard,
               "hard, with any limits and changes of its own: hard,without=probcut,weights=FILE");
}

}  // namespace damas::cli
