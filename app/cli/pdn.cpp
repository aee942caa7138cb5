#include "damas/pdn.hpp"

#include <cerrno>
#include <cstdio>
#include <fstream>
#include <iostream>
#include <system_error>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "damas/fen.hpp"

namespace damas::cli {
namespace {

struct PdnFile {
  std::string path;
};

/// Is given each game with its number. Returns false for a fault that the exit status must show.
using TakeGame = std::function<bool(const PdnGame& game, std::size_t number)>;

std::string with_line_number(const PdnFault& fault) {
  return fmt::format("line {}: {}", fault.line, fault.message);
}

std::optional<PdnGame> next_game(PdnReader& reader, const std::string& path) {
  try {
    std::optional<PdnGame> game = reader.next();
    // `std::cin` takes a failed read for the end of the input.
    if (path != "-" || std::ferror(stdin) == 0) {
      return game;
    }
  } catch (const Error&) {  // `errno` says more.
  }
  throw Error(fmt::format("cannot read {}: {}", path == "-" ? "standard input" : path,
                          std::generic_category().message(errno)));
}

/// Goes through the games of a file, one in memory at a time.
void for_each_game(const PdnFile& file, const TakeGame& take) {
  std::ifstream stream;
  if (file.path != "-") {
    stream.open(file.path, std::ios::binary);
  }
  PdnReader reader(file.path == "-" ? std::cin : stream);
  std::size_t number = 0;
  bool sound = true;
  while (const std::optional<PdnGame> game = next_game(reader, file.path)) {
    sound = take(*game, ++number) && sound;
    if (game->warning && !game->error) {
      report(fmt::format("warning: game {} has a variation that cannot be replayed: {}", number,
                         with_line_number(*game->warning)));
    }
  }
  if (number == 0) {
    report("warning: the input is empty");
  }
  if (!sound) {
    throw CLI::RuntimeError(1);
  }
}

bool check_game(const PdnGame& game, std::size_t number) {
  const std::vector<PdnPly>& plies = game.main_line.plies;
  if (game.error) {
    print_line("{}\terror\t{}\t{}", number, plies.size(), with_line_number(*game.error));
    return false;
  }
  Position position = game.start;
  for (const PdnPly& ply : plies) {
    position = after(position, ply.move);
  }
  print_line("{}\tok\t{}\t{}", number, plies.size(), to_fen(position, game.rules));
  return true;
}

void format_games(const PdnFile& file) {
  std::string_view separator;
  for_each_game(file, [&separator](const PdnGame& game, std::size_t number) {
    const std::string text = to_pdn(game);
    if (game.error) {
      report(fmt::format("warning: game {} is {}: {}", number,
                         text.empty() ? "left out" : "passed through as it stood",
                         with_line_number(*game.error)));
    }
    if (!text.empty()) {
      write_output(std::exchange(separator, "\n"));
      write_output(text);
    }
    return !text.empty();
  });
}

}  // namespace

void add_pdn(CLI::App& program) {
  CLI::App& pdn = *program.add_subcommand("pdn", "Check or format a file of games");
  const auto file = std::make_shared<PdnFile>();
  const auto add = [&](const std::string& name, const std::string& summary) -> CLI::App& {
    CLI::App& command = *pdn.add_subcommand(name, summary);
    command.add_option("FILE", file->path, "A PDN file, or - for standard input")
        ->type_name("")
        ->required();
    return command;
  };
  add("check", "Replay each game, and print its verdict").callback([file] {
    for_each_game(*file, check_game);
  });
  add("format", "Print the games as clean PDN").callback([file] { format_games(*file); });
}

}  // namespace damas::cli
