#include "cli/output.hpp"
#include "cli/position_options.hpp"
#include "cli/subcommands.hpp"
#include "damas/endgames.hpp"

namespace damas::cli {
namespace {

class ProbeEndgame : public Action {
 public:
  void declare(Options& options) override { start_.declare(options).required = true; }

  ExitStatus run() override {
    const std::optional<EndgameValue> value = probe_endgame(start_.position(), start_.rules());
    print_line("{}", value ? to_string(*value) : "unknown");
    return ExitStatus::success;
  }

 private:
  PositionOptions start_;
};

}  // namespace

Command probe_command() {
  return {"probe", "Give the exact result of a position with up to four pieces",
          std::make_shared<ProbeEndgame>()};
}

}  // namespace damas::cli
