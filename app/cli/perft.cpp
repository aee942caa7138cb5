#include "perft.hpp"

#include "output.hpp"
#include "position_options.hpp"
#include "subcommands.hpp"

namespace damas::cli {
namespace {

class CountLeaves : public Action {
 public:
  void declare(Options& options) override {
    options.number("--depth", "N", depth_, 0, 100, "Plies to look ahead").required = true;
    start_.declare(options);
  }

  ExitStatus run() override {
    print_line("{}", perft::count(start_.position(), start_.rules(), depth_));
    return ExitStatus::success;
  }

 private:
  PositionOptions start_;
  int depth_ = 0;
};

}  // namespace

Command perft_command() {
  return {"perft", "Count the sequences of moves of a given length",
          std::make_shared<CountLeaves>()};
}

}  // namespace damas::cli
