#include <atomic>
#include <cstdio>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "hub/hub_session.hpp"

namespace damas::cli {
namespace {

/// Empty at the end of the input. Of a line that is too long, keeps just enough to show that.
std::optional<std::string> read_hub_line() {
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) {
      return line.empty() ? std::nullopt : std::optional(line);
    }
    if (line.size() <= hub::HubLine::max_bytes) {
      line += static_cast<char>(byte);
    }
  }
  return line;
}

void speak_hub(Rules rules) {
  std::atomic<bool> heard = true;
  hub::HubSession session(rules, [&heard](const hub::HubLine& line) {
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
}

}  // namespace

void add_hub(CLI::App& program) {
  CLI::App& command =
      *program.add_subcommand("hub", "Speak the Hub protocol on standard input and output");
  const auto rules = std::make_shared<Rules>(Rules::damas);
  add_rules(command, *rules);
  command.callback([rules] { speak_hub(*rules); });
}

}  // namespace damas::cli
