#include <atomic>
#include <cstdio>

#include "cli/hub/hub_session.hpp"
#include "cli/output.hpp"
#include "cli/position_options.hpp"
#include "cli/subcommands.hpp"

namespace damas::cli {
namespace {

/// Empty at the end of the input. Of a line that is too long, keeps just enough to show that.
std::optional<std::string> read_hub_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) {
      return line.empty() ? std::nullopt : std::optional(line);
    }
    if (line.size() <= HubLine::max_bytes) {
      line += static_cast<char>(byte);
    }
  }
  return line;
}

class SpeakHub : public Action {
 public:
  void declare(Options& options) override { declare_rules(options, rules_); }

  ExitStatus run() override {
    std::atomic<bool> heard = true;
    HubSession session(rules_, [&heard](const HubLine& line) {
      try {
        print_line("{}", to_string(line));
        flush_output();
      } catch (const Error&) {
        heard = false;  // `main` meets the same fault when it flushes, and reports it.
      }
    });
    for (bool going = true; going && heard;) {
      const std::optional<std::string> line = read_hub_line();
      going = line && session.receive(*line);
    }
    return ExitStatus::success;
  }

 private:
  Rules rules_ = Rules::damas;
};

}  // namespace

Command hub_command() {
  return {"hub", "Speak the Hub protocol on standard input and output",
          std::make_shared<SpeakHub>()};
}

}  // namespace damas::cli
