#include "control/game_exporter.hpp"

#include <array>
#include <ctime>
#include <sstream>

#include "files/disk.hpp"
#include "files/game_record.hpp"
#include "words/file_words.hpp"
#include "words/player_words.hpp"

namespace damas::play {
namespace {

std::string today_for_pdn() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 16> text{};
  std::strftime(text.data(), text.size(), "%Y.%m.%d", localtime_r(&now, &local));
  return text.data();
}

/// The source text of each game in `bytes`.
std::vector<std::string> games_in(const std::string& bytes) {
  std::istringstream input(bytes);
  PdnReader reader(input);
  std::vector<std::string> sources;
  while (const std::optional<PdnGame> record = reader.next()) {
    if (!record->error || record->error->cause != PdnFault::Cause::no_game) {
      sources.push_back(record->source);
    }
  }
  return sources;
}

std::string contents_of(const std::filesystem::path& path) {
  std::ifstream file = open_to_read(path);
  std::string bytes(std::filesystem::file_size(path), '\0');
  if (!file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    throw std::system_error(make_error_code(std::errc::io_error));
  }
  return bytes;
}

/// Reading more than this through would hold the window up.
constexpr std::size_t most_examined = std::size_t{8} << 20U;

/// `bytes`, less the middle if it is long. The start tells the encoding, and the end what is open.
std::string examined_part(std::string bytes) {
  constexpr std::size_t start_kept = 4096;
  if (bytes.size() > most_examined) {
    // An even number, which keeps UTF-16 in step.
    bytes.erase(start_kept, (bytes.size() - most_examined) / 2 * 2);
  }
  return bytes;
}

/// Whether `game` reads back whole from the end of `longer`. It does not after UTF-16, say, or
/// after a comment that is never closed.
bool ends_with_game(const std::string& longer, const std::string& game, std::size_t old_count) {
  const std::vector<std::string> sources = games_in(longer);
  return sources.size() == old_count + 1 && to_pdn(parse_pdn(sources.back())) == game;
}

/// Runs `attempt`, and tells the player of any trouble with the disk.
void try_export(GameController& controller, const std::filesystem::path& path,
                const Task& attempt) {
  try {
    attempt();
  } catch (const std::system_error& error) {
    controller.questions.alert(
        tr("Cannot write “{name}”", {{"name", path.filename().string()}}),
        paragraph({disk_fault_in_words(error.code()), tr("Nothing has been changed.")}));
  }
}

Task writing(GameController& controller, const std::filesystem::path& path,
             std::function<std::string()> bytes, const Task& done) {
  return [&controller, path, bytes = std::move(bytes), done] {
    try_export(controller, path, [&] {
      write_atomically(path, bytes());
      controller.messages.tell([path] {
        return tr("Exported to {path}.", {{"path", path.string()}});
      });
      done();
    });
  };
}

Question replace_question(const std::filesystem::path& path, const Task& replace) {
  return {tr("“{name}” already exists", {{"name", path.filename().string()}}),
          tr("If you replace it, what it holds now will be lost."),
          {{tr("Replace it"), replace}, {tr("Cancel")}}};
}

}  // namespace

std::string game_text(const GameController& controller) {
  const GameInPlay& game = controller.game();
  const std::string computer = "Damas (" + level_name(game.players().opponent.level) + ")";
  return to_pdn(record_of(game, today_for_pdn(), computer));
}

void export_game(GameController& controller, const std::filesystem::path& path, const Task& then) {
  const std::string game = game_text(controller);
  const Task done = [&controller, then] {
    if (!controller.has_game_aside()) {
      controller.mark_saved();
    }
    then();
  };
  const Task replace = writing(
      controller, path, [game] { return std::string(game); }, done);
  try_export(controller, path, [&] {
    if (!std::filesystem::exists(path)) {
      replace();
      return;
    }
    const std::string old = examined_part(contents_of(path));
    const std::size_t count = games_in(old).size();
    Question question = replace_question(path, replace);
    if (count > 0 && old.size() >= most_examined) {
      question.text = tr("It holds a large collection, which will all be lost if you replace it.");
    } else if (count > 0) {
      question.text = trn("It holds {count} game, which will be lost if you replace it.",
                          "It holds {count} games, which will all be lost if you replace it.",
                          static_cast<int>(count));
    }
    // Read again when the answer comes, in case the file has changed meanwhile.
    const auto longer = [path, game] { return contents_of(path) + "\n\n" + game; };
    if (count > 0 && ends_with_game(old + "\n\n" + game, game, count)) {
      question.answers.insert(question.answers.begin(),
                              {tr("Add to the end"), writing(controller, path, longer, done)});
    }
    controller.questions.ask(question);
  });
}

void export_picture(GameController& controller, const std::filesystem::path& path,
                    const std::string& png, const Task& done) {
  const Task replace = writing(
      controller, path, [png] { return std::string(png); }, done);
  try_export(controller, path, [&] {
    if (std::filesystem::exists(path)) {
      controller.questions.ask(replace_question(path, replace));
    } else {
      replace();
    }
  });
}

}  // namespace damas::play
