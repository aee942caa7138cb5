#include "match/own_players.hpp"

#include <utility>

#include "search/searcher.hpp"

namespace damas::match {
namespace {

class LevelPlayer : public Player {
 public:
  LevelPlayer(Level level, SearchRequest request) : level_(level), request_(std::move(request)) {}

  void start_game(std::uint64_t seed) override {
    random_.seed(seed);
    engine_.clear();
  }

  ChosenMove choose(const Game& game) override {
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

class AlteredPlayer : public Player {
 public:
  explicit AlteredPlayer(AlteredHard hard)
      : hard_(std::move(hard)),
        searcher_(table_megabytes(hard_.request), hard_.techniques, hard_.weights.get()) {}

  void start_game(std::uint64_t /*seed*/) override { searcher_.clear(); }

  ChosenMove choose(const Game& game) override {
    const SearchResult result = searcher_.search(game, hard_.request);
    return {result.line.front(), result.score};
  }

 private:
  /// Setting up a table that short searches cannot fill would take much of their games' time.
  static std::size_t table_megabytes(const SearchRequest& request) {
    return request.nodes && *request.nodes <= 20'000 ? 1 : 16;
  }

  AlteredHard hard_;
  Searcher searcher_;
};

}  // namespace

PlayerMaker level_player(Level level, const SearchRequest& request) {
  return [level, request] { return std::make_unique<LevelPlayer>(level, request); };
}

PlayerMaker altered_player(const AlteredHard& hard) {
  return [hard] { return std::make_unique<AlteredPlayer>(hard); };
}

}  // namespace damas::match
