#include "desktop/ui/key.hpp"

#include <cctype>

#include "words/translation.hpp"

namespace damas::desktop {
namespace {

std::string key_name(int code) {
  using play::tr;
  switch (code) {
    case FL_Left:
      return tr("Left");  // TRANSLATORS: The arrow key.
    case FL_Right:
      return tr("Right");
    case FL_Home:
      return tr("Home");
    case FL_End:
      return tr("End");
    case FL_Up:
      return tr("Up");  // TRANSLATORS: The arrow key.
    case FL_Down:
      return tr("Down");  // TRANSLATORS: The arrow key.
    case FL_Page_Up:
      return tr("Page Up");
    case FL_Page_Down:
      return tr("Page Down");
    case FL_Delete:
      return tr("Del");  // TRANSLATORS: The key.
    case FL_Enter:
      return tr("Enter");  // TRANSLATORS: The key.
    default:
      break;
  }
  return code > FL_F ? "F" + std::to_string(code - FL_F)
                     : std::string(1, static_cast<char>(std::toupper(code)));
}

}  // namespace

std::string key_in_words(const Key& key) {
  if (key.code == 0) {
    return "";
  }
  std::string words = key.ctrl ? "Ctrl+" : "";
  words += key.alt ? "Alt+" : "";
  words += key.shift ? play::tr("Shift") + "+" : "";
  return words + key_name(key.code);
}

}  // namespace damas::desktop
