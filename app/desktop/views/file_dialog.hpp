#pragma once

// Our own file dialog, since FLTK's writes a preferences file and cannot be read by a screen
// reader.

#include "desktop/app.hpp"
#include "desktop/ui/builder.hpp"

namespace damas::desktop {

void open_file_dialog(App& app, FileDialog::Purpose purpose);
void file_dialog(Builder& ui, App& app, FileDialog& state);

}  // namespace damas::desktop
