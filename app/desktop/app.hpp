#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "control/game_controller.hpp"
#include "control/game_importer.hpp"
#include "desktop/ui/entry.hpp"
#include "desktop/ui/input_router.hpp"
#include "files/browser.hpp"
#include "game/animation.hpp"

namespace damas::desktop {

/// What the views ask of the toolkit.
struct Host {
  play::Post post;
  std::function<void(const std::string&)> copy;
  /// The text arrives later, at `App::pasted`.
  std::function<void()> paste;
  std::function<void()> quit;
};

enum class Dialog : std::uint8_t { none, about, opponent };

struct FileDialog {
  enum class Purpose : std::uint8_t { open, export_game, export_picture };

  Purpose purpose;
  play::Browser browser;
  EditedText name{};
  std::size_t row = 0;
};

/// The state of the list of games.
struct GameChooser {
  EditedText filter;
  std::size_t row = 0;
  std::weak_ptr<const play::Collection> collection;  ///< The one that the others refer to.
};

struct Drag {
  Point start;
  std::optional<Point> at{};  ///< Set once the pointer has really moved.
};

/// The table, and the little that only a window needs to remember about it.
class App {
 public:
  App(play::Session session, const play::Preferences& preferences, Host toolkit);

  /// Lets the table and the animation catch up. A move by the person cuts short any animation.
  void settle(bool after_input, play::Animation::Time now);
  void pasted(const std::string& text);
  void focus_square(Square square);
  /// Whether a dialog of any kind is open.
  bool in_dialog() const;
  /// What Escape does.
  void back_out();

  play::Session& session() { return table.session; }
  play::Preferences& preferences() { return table.preferences; }

  Host host;
  play::GameController table;
  play::GameImporter games;
  InputRouter router;

  /// The square that has the focus, or had it last.
  Square cursor;
  std::optional<Drag> drag;
  std::optional<play::Animation::Frame> frame;
  bool banner_dismissed = false;

  std::optional<std::size_t> open_menu;
  Dialog dialog = Dialog::none;
  std::optional<FileDialog> file_dialog;
  std::optional<std::filesystem::path> last_folder;
  GameChooser chooser;

 private:
  play::Animation animation_;
  std::uint64_t ticket_ = 0;
  std::optional<Square> chosen_;
};

/// The id of a square's element.
std::string id_of(Square square);

}  // namespace damas::desktop
