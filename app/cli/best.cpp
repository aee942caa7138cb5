#include <limits>

#include "cli/output.hpp"
#include "cli/position_options.hpp"
#include "cli/search_options.hpp"
#include "cli/subcommands.hpp"
#include "damas/levels.hpp"

namespace damas::cli {
namespace {

std::string verdict_of(const SearchResult& result) {
  if (!result.plies_to_end) {
    return fmt::format("score {:+.2f}", result.score / 100.0);
  }
  return *result.plies_to_end > 0 ? fmt::format("win {}", *result.plies_to_end)
                                  : fmt::format("loss {}", -*result.plies_to_end);
}

void report_depth(const SearchResult& result) {
  std::string line;
  for (const Move& move : result.line) {
    line += ' ' + to_string(move);
  }
  report(fmt::format("depth {}, {}, {} nodes, {} ms:{}", result.depth, verdict_of(result),
                     result.nodes, result.elapsed.count() / 1000, line));
}

class ChooseMove : public Action {
 public:
  void declare(Options& options) override {
    start_.declare(options);
    options.add(
        {"--level", "L", "easy, medium or hard (the default)", [this](const std::string& name) {
           const std::optional<Level> level = level_named(name);
           if (!level) {
             throw Error("'" + name + "' is not a level: use easy, medium or hard");
           }
           level_ = *level;
         }});
    declare_search(options, request_);
    options.number("--seed", "N", request_.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                   "Makes Easy and Medium repeatable, and varies Hard's choice of move");
    options.flag("--verbose", verbose_, "Show each depth's score and line on standard error");
  }

  ExitStatus run() override {
    print_line("{}", to_string(choose(Game(start_.rules(), start_.position()))));
    return ExitStatus::success;
  }

 private:
  Move choose(const Game& game) const {
    if (level_ == Level::hard) {
      const Engine::Progress progress = verbose_ ? report_depth : Engine::Progress();
      return Engine().search(game, with_some_limit(request_), progress).line.front();
    }
    Random random(request_.seed ? *request_.seed : std::random_device()());
    return level_ == Level::easy ? easy_move(game, random) : medium_move(game, random);
  }

  PositionOptions start_;
  Level level_ = Level::hard;
  SearchRequest request_;
  bool verbose_ = false;
};

}  // namespace

Command best_command() {
  return {"best", "Choose a move as the computer would", std::make_shared<ChooseMove>()};
}

}  // namespace damas::cli
