#include "cli/output.hpp"
#include "cli/position_options.hpp"
#include "cli/subcommands.hpp"

namespace damas::cli {
namespace {

class ListMoves : public Action {
 public:
  void declare(Options& options) override { start_.declare(options); }

  ExitStatus run() override {
    for (const Move& move : legal_moves(start_.position(), start_.rules())) {
      print_line("{}", to_string(move));
    }
    return ExitStatus::success;
  }

 private:
  PositionOptions start_;
};

}  // namespace

Command moves_command() {
  return {"moves", "List the legal moves, each with its full route", std::make_shared<ListMoves>()};
}

}  // namespace damas::cli
