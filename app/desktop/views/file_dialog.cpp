#include "desktop/views/file_dialog.hpp"

#include <cstdlib>

#include "control/game_exporter.hpp"
#include "desktop/ui/dialog.hpp"
#include "desktop/ui/scrolling.hpp"
#include "desktop/views/board.hpp"
#include "words/file_words.hpp"
#include "words/move_words.hpp"

namespace damas::desktop {
namespace {

using play::tr;
using Purpose = FileDialog::Purpose;

std::filesystem::path first_folder() {
  std::error_code gone;
  const std::filesystem::path here = std::filesystem::current_path(gone);
  const char* home = std::getenv("HOME");
  // A desktop launcher may start the game in the root folder, where nobody keeps anything.
  return gone || here == here.root_path() ? (home != nullptr ? home : "/") : here;
}

std::string folder_in_words(const FileDialog& state) {
  return tr("Folder: {path}", {{"path", state.browser.folder().string()}});
}

/// Enters the folder that `name` names, or opens or writes the file.
void use_name(App& app, FileDialog& state, const std::string& name, bool listed) {
  const auto path = state.browser.follow(name, listed || state.purpose == Purpose::open);
  app.last_folder = path ? path->parent_path() : state.browser.folder();
  const play::Task close = [&app] { app.file_dialog.reset(); };
  if (!path) {
    state.row = 0;
    state.name.offer(listed ? state.name.text : "");
    app.session().announce(play::paragraph(
        {folder_in_words(state), play::disk_fault_in_words(state.browser.fault())}));
  } else if (state.purpose == Purpose::open) {
    app.games.open(*path);
    close();
  } else if (state.purpose == Purpose::export_game) {
    play::export_game(app.table, *path, close);
  } else {
    play::export_picture(app.table, *path, board_picture(app.table), close);
  }
}

void confirm_file(App& app, FileDialog& state) {
  const std::vector<play::FolderEntry>& entries = state.browser.entries();
  if (!state.name.text.empty()) {
    use_name(app, state, std::string(state.name.text), false);
  } else if (state.row < entries.size() && state.purpose == Purpose::open) {
    use_name(app, state, std::string(entries[state.row].name), true);
  }
}

void folder_list(Builder& ui, const Rect& box, App& app, FileDialog& state) {
  const std::vector<play::FolderEntry>& entries = state.browser.entries();
  const auto row = [&entries](std::size_t index) -> Row {
    const play::FolderEntry& entry = entries[index];
    return {entry.name == ".." ? tr("Up one folder") : entry.name, "",
            entry.is_folder && entry.name != ".." ? tr("Folder") : ""};
  };
  const auto move_to = [&state, &entries](std::size_t index) {
    state.row = index;
    if (!entries[index].is_folder) {
      state.name.offer(entries[index].name);
    } else if (state.purpose == Purpose::open) {
      state.name.offer("");
    }
  };
  const auto open = [&app, &state, &entries](std::size_t index) {
    use_name(app, state, std::string(entries[index].name), true);
  };
  list(ui, box,
       {.id = "file.list",
        .name = tr("Files and folders"),
        .count = entries.size(),
        .current = state.row,
        .row = row,
        .move_to = move_to,
        .open = open,
        .when_empty = tr("This folder is empty.")});
}

std::string title_for(Purpose purpose) {
  if (purpose == Purpose::open) {
    return tr("Open a game file");
  }
  return purpose == Purpose::export_game ? tr("Export the game")
                                         : tr("Export a picture of the board");
}

}  // namespace

void open_file_dialog(App& app, Purpose purpose) {
  const bool picture = purpose == Purpose::export_picture;
  const std::string extension = picture ? ".png" : ".pdn";
  std::error_code ignored;
  const bool known = app.last_folder && is_directory(*app.last_folder, ignored);
  const std::filesystem::path folder = known ? app.last_folder.value_or("") : first_folder();
  FileDialog& state = app.file_dialog.emplace(FileDialog{purpose, {folder, extension}});
  if (purpose != Purpose::open) {
    // TRANSLATORS: The names suggested for exported files.
    state.name.offer((picture ? tr("board") : tr("game")) + extension);
  }
}

void file_dialog(Builder& ui, App& app, FileDialog& state) {
  const auto confirm = [&app, &state] { confirm_file(app, state); };
  const Content body = [&](Builder& inner, Rect& area) {
    Element& name = entry(inner, area, "file.name", tr("File name or path"), state.name);
    name.activate = confirm;
    leads_to_list(inner, name, "file.list");
    gap(inner, area, 10);
    label(inner, area, "file.folder", folder_in_words(state), Tone::quiet);
    if (state.browser.fault()) {
      label(inner, area, "file.fault", play::disk_fault_in_words(state.browser.fault()),
            Tone::warning);
    }
    gap(inner, area, 5);
    folder_list(inner, area.cut_top(std::max(inner.px(120), area.h)), app, state);
  };
  const std::vector<Button> buttons{
      {"file.confirm", state.purpose == Purpose::open ? tr("Open") : tr("Export"), confirm, true},
      {"file.cancel", tr("Cancel"), [&app] { app.back_out(); }}};
  dialog(ui, {"file", title_for(state.purpose), body, buttons, "file.name", 600, 400});
}

}  // namespace damas::desktop
