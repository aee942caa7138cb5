#include "perft/perft.hpp"

#include <algorithm>
#include <limits>

#include "cli/interrupt.hpp"
#include "cli/output.hpp"
#include "cli/position_options.hpp"
#include "cli/progress_line.hpp"
#include "cli/subcommands.hpp"
#include "damas/error.hpp"
#include "perft/memory.hpp"

namespace damas::cli {
namespace {

std::string supported_paths() {
  std::string names;
  for (const perft::Path path : perft::all_paths) {
    if (perft::is_supported(path)) {
      names += fmt::format("{}{}", names.empty() ? "" : ", ", to_string(path));
    }
  }
  return names;
}

perft::Path parse_path(const std::string& name) {
  const std::optional<perft::Path> path = perft::path_named(name);
  if (!path) {
    throw Error(fmt::format("'{}' is not a path; choose from {}", name, supported_paths()));
  }
  return *path;
}

class CountLeaves : public Action {
 public:
  void declare(Options& options) override {
    options.number("--depth", "N", depth_, 0, perft::max_depth, "Plies to look ahead").required =
        true;
    start_.declare(options);
    options.number("--threads", "N", settings_.threads, 1, perft::max_threads, "1 by default");
    options.number("--hash", "MB", megabytes_, 0, std::numeric_limits<std::size_t>::max(),
                   fmt::format("The table's size, {} by default; 0 for none", default_megabytes));
    options.flag("--divide", divide_, "First print the count below each move");
    options.add(
        {"--path", "P",
         fmt::format("One of {}; here {} by default", supported_paths(), to_string(settings_.path)),
         [this](const std::string& name) { settings_.path = parse_path(name); }});
  }

  ExitStatus run() override {
    const Interrupt interrupt;
    const std::optional<perft::Result> result = count();
    if (!result) {
      Interrupt::end_program();
    }
    if (divide_) {
      for (const auto& [move, leaves] : result->by_move) {
        print_line("{} {}", to_string(move), leaves);
      }
    }
    print_line("{}", result->leaves);
    return ExitStatus::success;
  }

 private:
  static constexpr std::size_t default_megabytes = 256;

  std::optional<perft::Result> count() const {
    ProgressLine line(fmt::format("depth {}", depth_));
    perft::Settings settings = settings_;
    settings.table_megabytes =
        megabytes_.value_or(std::min(default_megabytes, perft::available_megabytes() / 2));
    settings.progress = [&line](double done) {
      line.show(done);
      return !Interrupt::requested();
    };
    return perft::count(start_.position(), start_.rules(), depth_, settings);
  }

  PositionOptions start_;
  int depth_ = 0;
  perft::Settings settings_;
  std::optional<std::size_t> megabytes_;
  bool divide_ = false;
};

}  // namespace

Command perft_command() {
  return {"perft", "Count the sequences of moves of a given length",
          std::make_shared<CountLeaves>()};
}

}  // namespace damas::cli
