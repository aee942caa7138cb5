#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "control/game_exporter.hpp"
#include "control/game_importer.hpp"
#include "files/browser.hpp"
#include "files/disk.hpp"
#include "playing.hpp"
#include "words/status_words.hpp"

namespace damas::play {
namespace {

namespace fs = std::filesystem;

const std::string two_games =
    "[Black \"Muñoz\"]\n[Date \"1990.??.??\"]\n1. 11-15 {first} (9-13) 23-19 {second} *\n\n"
    "[Black \"Other\"]\n1. 9-13 22-18 2. 13-9 *\n";

class FilesThread : public testing::Test {
 protected:
  FilesThread() { fs::create_directory(folder); }
  ~FilesThread() override { fs::remove_all(folder); }

  fs::path write(const std::string& name, const std::string& bytes) const {
    std::ofstream(folder / name, std::ios::binary) << bytes;
    return folder / name;
  }

  static std::string read(const fs::path& path) {
    return (std::ostringstream() << std::ifstream(path, std::ios::binary).rdbuf()).str();
  }

  void finish_reading() {
    program.run_until([this] { return !games.reading(); });
  }

  fs::path folder = fs::temp_directory_path() / ("damas-" + std::to_string(std::random_device()()));
  Program program{played(Game(), {"22-18", "9-13"})};
  GameImporter& games = program.importer;
  const std::string fen_before = program.fen();
  const Task nothing = [] {};
};

TEST_F(FilesThread, ABadFileSaysWhyAndLeavesTheGame) {
  fs::resize_file(write("huge.pdn", ""), largest_file + 1);
  const std::vector<std::pair<fs::path, std::string>> cases{
      {folder / "missing.pdn", "no such file"},
      {folder, "It is a folder"},
      {"/dev/zero", "not an ordinary file"},
      {folder / "huge.pdn", "256 MB"},
      {write("empty.pdn", ""), "no game"},
      {write("letter.pdn", "Dear all,"), "no game"},
      {write("big-board.pdn", "[GameType \"20\"]\n1. 32-28 *"), "another kind of draughts"},
      {write("illegal.pdn", "\n\n1. 1-5 *"), "The move 1-5 is not legal. The fault is on line 3."}};
  for (const auto& [path, why] : cases) {
    games.open(path);
    finish_reading();
    EXPECT_THAT(program.question(), HasSubstr(why));
    program.answer(0);
    EXPECT_EQ(program.fen(), fen_before);
  }
}

TEST_F(FilesThread, APastedPositionIsCheckedBeforeItReplacesTheGame) {
  games.paste("W:W21,21:B1");
  EXPECT_THAT(program.question(), HasSubstr("Square 21 is used twice."));
  program.answer(0);
  EXPECT_EQ(program.fen(), fen_before);
  games.paste(" \"b:wk21:b1\"\r\n");
  program.answer(0);
  EXPECT_EQ(program.fen(), "B:WK21:B1");
}

TEST_F(FilesThread, TheFilterIgnoresCaseAndAccents) {
  games.paste(two_games);
  finish_reading();
  ASSERT_TRUE(games.choosing);
  games.collection->filter("1990 MUNOZ");
  EXPECT_THAT(games.collection->matches(), ElementsAre(0));
  EXPECT_EQ(games.collection->listed(0).heading.date, "1990");
}

TEST_F(FilesThread, AGameWithAnErrorCanBeShownUpToIt) {
  games.paste(two_games);
  finish_reading();
  games.choose(1);
  EXPECT_THAT(program.question(), HasSubstr("13-9 is not legal. The fault is on line 6."));
  program.answer(0);
  program.answer(0);
  EXPECT_EQ(program.length(), 2U);
  EXPECT_EQ(program.state().mode(), Mode::studying);
}

TEST_F(FilesThread, AnotherMoveKeepsEveryNoteAndTag) {
  program.game.load(GameInPlay(GameTree(parse_pdn(two_games)), {}, Mode::studying));
  EXPECT_EQ(game_text(program.game), to_pdn(parse_pdn(two_games)));
  program.go_to_ply(1);
  EXPECT_EQ(comment_shown(program.state()), "first");
  program.pick({24, 20});
  EXPECT_EQ(comment_shown(program.state()), "");
  for (const char* part : {"Muñoz", "{first}", "9-13", "23-19 {second}", "(1... 24-20)"}) {
    EXPECT_THAT(game_text(program.game), HasSubstr(part));
  }
}

TEST_F(FilesThread, AnExportReadsBackWithItsRulesAndResult) {
  program.match.resign();
  program.answer(0);
  export_game(program.game, folder / "mine.pdn", nothing);
  const PdnGame record = parse_pdn(read(folder / "mine.pdn"));
  EXPECT_EQ(to_fen(to_game(record).position()), fen_before);
  EXPECT_EQ(record.rules, Rules::damas);
  EXPECT_EQ(record.result, PdnResult::dark_wins);
}

TEST_F(FilesThread, ExportingOverACollectionAsksAndCanAddToIt) {
  const fs::path path = write("all.pdn", two_games);
  export_game(program.game, path, nothing);
  EXPECT_THAT(program.question(), HasSubstr("It holds 2 games"));
  EXPECT_EQ(read(path), two_games);
  program.answer(0);
  EXPECT_EQ(read(path), two_games + "\n\n" + game_text(program.game));
}

TEST_F(FilesThread, AddingToALargeCollectionKeepsAllOfItSlow) {
  std::string large;
  while (large.size() < 9'000'000) {
    large += "[Event \"" + std::to_string(large.size()) + "\"]\n{" + std::string(5000, 'a') +
             "} 9-13 *\n\n";
  }
  const fs::path path = write("large.pdn", large);
  export_game(program.game, path, nothing);
  EXPECT_THAT(program.question(), HasSubstr("a large collection"));
  program.answer(0);
  EXPECT_TRUE(read(path) == large + "\n\n" + game_text(program.game));
}

TEST_F(FilesThread, AddingIsNotOfferedWhereTheGameWouldNotReadBack) {
  export_game(program.game,
              write("wide.pdn", std::string("\xFF\xFE"
                                            "9\0-\0"
                                            "1\0"
                                            "3\0 \0*\0",
                                            14)),
              nothing);
  EXPECT_THAT(program.question(), HasSubstr("It holds 1 game"));
  EXPECT_EQ(program.game.questions.asked().value_or(Question{}).answers.size(), 2U);
}

TEST_F(FilesThread, AWriteThatRunsOutOfRoomHarmsNothing) {
  const fs::path path = write("old.png", "old");
  export_picture(program.game, path, std::string(1000, 'x'), nothing);
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{100, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  program.answer(0);
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(program.question(), HasSubstr("not enough room"));
  EXPECT_EQ(read(path), "old");
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
}

TEST_F(FilesThread, AWriteGoesThroughALinkAndKeepsThePermissions) {
  const fs::path real = write("real.pdn", "old");
  fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(real, folder / "link.pdn");
  write_atomically(folder / "link.pdn", "new");
  EXPECT_EQ(read(real), "new");
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(FilesThread, TheBrowserListsFoldersThenGamesAndAddsTheExtension) {
  fs::create_directory(folder / "z");
  for (const char* name : {"B.PDN", "a.pdn", "notes.txt", ".hidden.pdn"}) {
    write(name, "");
  }
  Browser browser(folder, ".pdn");
  std::vector<std::string> names;
  std::ranges::transform(browser.entries(), std::back_inserter(names), &FolderEntry::name);
  EXPECT_THAT(names, ElementsAre("..", "z", "a.pdn", "B.PDN"));
  EXPECT_EQ(browser.follow("notes.txt", true), folder / "notes.txt");
  EXPECT_EQ(browser.follow("notes.txt", false), folder / "notes.txt.pdn");
  EXPECT_EQ(browser.follow("z", true), std::nullopt);
  browser.follow("..", true);
  EXPECT_EQ(browser.folder(), folder);
}

}  // namespace
}  // namespace damas::play
