#include "control/game_importer.hpp"

#include <sstream>

#include "damas/fen.hpp"
#include "files/disk.hpp"
#include "files/folding.hpp"
#include "files/game_record.hpp"
#include "words/file_words.hpp"
#include "words/record_words.hpp"
#include "words/setup_words.hpp"
#include "words/status_words.hpp"

namespace damas::play {
namespace {

constexpr std::string_view wrapping = " \t\r\n\"'";

std::string unwrapped(const std::string& text) {
  const std::size_t first = text.find_first_not_of(wrapping);
  return first == std::string::npos
             ? ""
             : text.substr(first, text.find_last_not_of(wrapping) + 1 - first);
}

/// A FEN starts with one letter and a colon, which no game does.
bool looks_like_fen(const std::string& text) {
  const std::size_t second = text.find_first_not_of(' ', 1);
  return second != std::string::npos && text[second] == ':';
}

std::string title_of_failure(const std::string& name) {
  return tr("Cannot open “{name}”", {{"name", name}});
}

}  // namespace

void GameImporter::open(const std::filesystem::path& path) {
  read(path.has_filename() ? path.filename().string() : path.string(),
       [path] { return std::make_unique<std::ifstream>(open_to_read(path)); });
}

void GameImporter::paste(const std::string& text) {
  const std::string bare = unwrapped(text);
  if (bare.empty()) {
    controller_.questions.alert(tr("Nothing to paste"),
                                tr("Copy a position in FEN or a game in PDN first."));
  } else if (text.size() > largest_paste) {
    fail(tr("Pasted text"), tr("It is larger than {size} MB, the most that can be pasted. Save it "
                               "as a file and open that.",
                               {{"size", largest_paste_in_mb}}));
  } else if (looks_like_fen(bare)) {
    paste_position(bare);
  } else {
    read(tr("Pasted text"), [text] { return std::make_unique<std::istringstream>(text); });
  }
}

void GameImporter::paste_position(const std::string& fen) {
  Position position;
  try {
    position = parse_fen(fen, controller_.rules());
  } catch (const PositionError& error) {
    fail(tr("Pasted text"), position_fault_in_words(error.cause(), shortened(error.subject(), 80)));
    return;
  }
  if (setup_.is_active()) {
    setup_.lay_out(position);
  } else {
    show(to_record(Game(controller_.rules(), position)), tr("Pasted text"));
  }
}

void GameImporter::read(const std::string& name, const Source& source) {
  reading_ = name;
  reader_.start([this, name, source](const Worker::Link& link) {
    const auto failed = [&](std::error_code code) {
      link.reply([this, name, code] { fail(name, disk_fault_in_words(code)); });
    };
    try {
      link.reply([this, games = std::make_shared<Collection>(name, *source(), link.stop)] {
        offer(games);
      });
    } catch (const std::system_error& error) {
      failed(error.code());
    } catch (const std::bad_alloc&) {
      failed(make_error_code(std::errc::not_enough_memory));
    } catch (const Error&) {
      failed(make_error_code(std::errc::io_error));
    }
  });
}

void GameImporter::cancel_reading() {
  reader_.cancel();
  reading_.reset();
}

void GameImporter::offer(const std::shared_ptr<Collection>& games) {
  reading_.reset();
  if (games->size() == 0) {
    fail(games->name(), tr("It holds no game in PDN."));
  } else if (games->size() == 1) {
    show(games->record(0), games->name());
  } else {
    collection = games;
    choosing = true;
  }
}

void GameImporter::choose(std::size_t index) {
  show(collection->record(index), collection->name());
}

void GameImporter::show(const PdnGame& record, const std::string& name) {
  const Task study = [this, record] {
    controller_.abandon_game_for(tr("Replace the game on the board?"), [this, record] {
      choosing = false;
      load(GameTree(record));
    });
  };
  const auto sound_plies = static_cast<int>(record.main_line.plies.size());
  if (!record.error) {
    study();
  } else if (sound_plies == 0) {
    fail(name, pdn_fault_in_words(*record.error, record.rules));
  } else {
    controller_.questions.ask(
        {tr("This game has an error"),
         paragraph({pdn_fault_in_words(*record.error, record.rules),
                    trn("The {count} half-move before it can be shown.",
                        "The {count} half-moves before it can be shown.", sound_plies)}),
         {{tr("Show up to the error"), study}, {tr("Cancel")}}});
  }
}

void GameImporter::load(const GameTree& record) {
  controller_.load(game_of(record, controller_.own_game().players()));
  const GameInPlay& game = controller_.game();
  Panel& panel = controller_.preferences.panel;
  if (game.mode() == Mode::studying && panel != Panel::analysis) {
    panel = Panel::moves;
  }
  const GameHeading heading = heading_from(record.tags());
  const std::string title = joined(". ", {players_in_words(heading, record.rules()),
                                          event_and_date(heading), status_in_full(game)});
  controller_.messages.announce(paragraph({title, comment_shown(game)}));
}

void GameImporter::fail(const std::string& name, const std::string& why) {
  reading_.reset();
  controller_.questions.alert(title_of_failure(name), why);
}

}  // namespace damas::play
