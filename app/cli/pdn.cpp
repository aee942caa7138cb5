#include "damas/pdn.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <system_error>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "damas/fen.hpp"

namespace damas::cli {
namespace {

std::string with_line_number(const PdnFault& fault) {
  return fmt::format("line {}: {}", fault.line, fault.message);
}

/// Goes through the games of a file, one in memory at a time.
class PdnAction : public Action {
 public:
  void declare(Options& options) override {
    options.text("FILE", "FILE", path_, "A PDN file, or - for standard input").required = true;
  }

  ExitStatus run() override {
    std::ifstream file;
    if (path_ != "-") {
      file.open(path_, std::ios::binary);
    }
    PdnReader reader(path_ == "-" ? std::cin : file);
    std::size_t number = 0;
    bool sound = true;
    while (const std::optional<PdnGame> game = next_game(reader)) {
      sound = take(*game, ++number) && sound;
      if (game->warning && !game->error) {
        report(fmt::format("warning: game {} has a variation that cannot be replayed: {}", number,
                           with_line_number(*game->warning)));
      }
    }
    if (number == 0) {
      report("warning: the input is empty");
    }
    return sound ? ExitStatus::success : ExitStatus::faults_found;
  }

 private:
  /// False for a fault that the exit status must show.
  virtual bool take(const PdnGame& game, std::size_t number) = 0;

  std::optional<PdnGame> next_game(PdnReader& reader) const {
    try {
      std::optional<PdnGame> game = reader.next();
      // `std::cin` takes a failed read for the end of the input.
      if (path_ != "-" || std::ferror(stdin) == 0) {
        return game;
      }
    } catch (const Error&) {  // `errno` says more.
    }
    throw Error(fmt::format("cannot read {}: {}", path_ == "-" ? "standard input" : path_,
                            std::generic_category().message(errno)));
  }

  std::string path_;
};

class CheckPdn : public PdnAction {
  bool take(const PdnGame& game, std::size_t number) override {
    const std::vector<PdnPly>& plies = game.main_line.plies;
    if (game.error) {
      print_line("{}\terror\t{}\t{}", number, plies.size(), with_line_number(*game.error));
      return false;
    }
    Position position = game.start;
    for (const PdnPly& ply : plies) {
      position = after(position, ply.move);
    }
    print_line("{}\tok\t{}\t{}", number, plies.size(), to_fen(position));
    return true;
  }
};

class FormatPdn : public PdnAction {
  bool take(const PdnGame& game, std::size_t number) override {
    const std::string text = to_pdn(game);
    if (game.error) {
      report(fmt::format("warning: game {} is {}: {}", number,
                         text.empty() ? "left out" : "passed through as it stood",
                         with_line_number(*game.error)));
    }
    if (!text.empty()) {
      write_output(std::exchange(separator_, "\n"));
      write_output(text);
    }
    return !text.empty();
  }

  std::string_view separator_;
};

}  // namespace

Command pdn_command() {
  return {"pdn",
          "Check or format a file of games",
          nullptr,
          {{"check", "Replay each game, and print its verdict", std::make_shared<CheckPdn>()},
           {"format", "Print the games as clean PDN", std::make_shared<FormatPdn>()}}};
}

}  // namespace damas::cli
