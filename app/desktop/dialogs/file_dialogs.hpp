#pragma once

// Our own file dialog, since FLTK's writes a preferences file and cannot be read by a screen
// reader.

#include <cstdint>
#include <filesystem>
#include <optional>

#include "control/board_controller.hpp"
#include "control/game_exporter.hpp"
#include "control/game_importer.hpp"
#include "desktop/dialogs/dialog_slot.hpp"

namespace damas::desktop {

enum class FilePurpose : std::uint8_t { open, save_game, export_picture };

class FileDialogs {
 public:
  FileDialogs(play::GameImporter& importer, play::GameExporter& exporter,
              const play::BoardController& board, play::Messages& messages, DialogSlot& slot)
      : importer_(importer), exporter_(exporter), board_(board), messages_(messages), slot_(slot) {}

  /// Asks for a file, in the folder that was used last. `then` runs once it has been written.
  void ask(
      FilePurpose purpose, const play::Task& then = [] {});
  void open(const std::filesystem::path& path, const PdnOptions& options);
  /// Puts the game back in its file, or asks for one if it has none.
  void save(const play::Task& then = [] {});

 private:
  struct State;

  void view(Builder& ui, State& state);
  void folder_list(Builder& ui, const Rect& box, State& state);
  void options(Builder& ui, Rect& area, State& state);
  void confirm(State& state);
  /// Enters the folder that `name` names, or opens or writes the file.
  void use_name(State& state, const std::string& name, bool listed);

  play::GameImporter& importer_;
  play::GameExporter& exporter_;
  const play::BoardController& board_;
  play::Messages& messages_;
  DialogSlot& slot_;
  std::optional<std::filesystem::path> last_folder_;
};

}  // namespace damas::desktop
