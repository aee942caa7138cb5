// Hard with an idea switched off or with other weights, so that a match can weigh the change.

#include "train/variant.hpp"

#include <sstream>

#include "cli/search_options.hpp"
#include "search/searcher.hpp"
#include "train/checkpoints.hpp"

namespace damas::train {
namespace {

struct Variant {
  SearchRequest request;
  Techniques techniques{};
  /// Null for the built-in ones.
  std::shared_ptr<const network::Weights> weights{};
};

class VariantPlayer : public cli::Player {
 public:
  explicit VariantPlayer(Variant variant)
      : variant_(std::move(variant)),
        searcher_(table_megabytes(variant_.request), variant_.techniques, variant_.weights.get()) {}

  void start_game(Rules /*rules*/, std::uint64_t /*seed*/) override { searcher_.clear(); }

  cli::Choice choose(const Game& game) override {
    const SearchResult result = searcher_.search(game, variant_.request);
    return {result.line.front(), result.score};
  }

 private:
  /// Setting up a table that short searches cannot fill would take much of their games' time.
  static std::size_t table_megabytes(const SearchRequest& request) {
    return request.nodes && *request.nodes <= 20'000 ? 1 : 16;
  }

  Variant variant_;
  Searcher searcher_;
};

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

}  // namespace

cli::PlayerMaker parse_variant(const std::string& text, const cli::PlayerDefaults& defaults) {
  std::istringstream words(text);
  std::string word;
  if (!std::getline(words, word, ',') || word != "hard") {
    throw Error("'" + text + "' is not a player: begin with hard");
  }
  Variant variant{defaults.request};
  while (std::getline(words, word, ',')) {
    const std::string value = word.substr(word.find('=') + 1);
    if (word.starts_with("without=")) {
      switch_off(value, variant.techniques);
    } else if (word.starts_with("weights=")) {
      variant.weights = load_weights(value);
    } else {
      cli::apply_setting(word, variant.request);
    }
  }
  variant.request = cli::with_some_limit(variant.request);
  return [variant] { return std::make_unique<VariantPlayer>(variant); };
}

}  // namespace damas::train
