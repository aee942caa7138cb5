#pragma once

// Our own file dialog, since FLTK's writes a preferences file and cannot be read by a screen
// reader.

#include <cstdint>
#include <filesystem>
#include <optional>

#include "control/board_controller.hpp"
#include "control/game_importer.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

enum class FilePurpose : std::uint8_t { open, export_game, export_picture };

class FileDialogs {
 public:
  FileDialogs(play::GameController& controller, play::GameImporter& importer,
              const play::BoardController& board, DialogSlot& slot)
      : controller_(controller), importer_(importer), board_(board), slot_(slot) {}

  /// Asks for a file, in the folder that was used last. `then` runs once it has been written.
  void ask(FilePurpose purpose, const play::Task& then = {});
  void open(const std::filesystem::path& path);

 private:
  struct State;

  void view(Builder& ui, State& state);
  void folder_list(Builder& ui, const Rect& box, State& state);
  void confirm(State& state);
  /// Enters the folder that `name` names, or opens or writes the file.
  void use_name(State& state, const std::string& name, bool listed);

  play::GameController& controller_;
  play::GameImporter& importer_;
  const play::BoardController& board_;
  DialogSlot& slot_;
  std::optional<std::filesystem::path> last_folder_;
};

}  // namespace damas::desktop
