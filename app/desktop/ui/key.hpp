#pragma once

#include <FL/Enumerations.H>

#include <string>

namespace damas::desktop {

/// A key, or a shortcut.
struct Key {
  int code = 0;  ///< FLTK's `FL_Tab`, a Latin letter in lower case, or a sign. 0 for none.
  bool ctrl = false;
  bool shift = false;  ///< Never with a sign: `?` is `?` on every layout.
  bool alt = false;
  std::string text{};  ///< What it types, if anything.

  /// With neither Ctrl nor Alt.
  bool is(int plain_code) const { return code == plain_code && !ctrl && !alt; }
  bool matches(const Key& shortcut) const {
    return code != 0 && code == shortcut.code && ctrl == shortcut.ctrl && shift == shortcut.shift &&
           alt == shortcut.alt;
  }
};

inline Key ctrl_key(int code) { return {.code = code, .ctrl = true}; }
inline Key ctrl_shift_key(int code) { return {.code = code, .ctrl = true, .shift = true}; }
inline Key alt_key(int code) { return {.code = code, .alt = true}; }

/// `Ctrl+Shift+C`, or nothing for no key.
std::string key_in_words(const Key& key);

}  // namespace damas::desktop
