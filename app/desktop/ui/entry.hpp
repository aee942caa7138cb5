#pragma once

#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// One line of text being typed.
struct EditedText {
  std::string text;
  std::size_t caret = 0;      ///< In bytes.
  bool all_selected = false;  ///< The next key replaces it.

  void offer(std::string suggestion);
  void insert(const std::string& typed);
  /// False if the key means nothing to a line of text.
  bool edit(const Key& key);
};

/// A text field under its caption. `changed` is called after each edit.
Element& entry(Builder& ui, Rect& area, const std::string& id, const std::string& caption,
               EditedText& line, const std::function<void()>& changed = {});

}  // namespace damas::desktop
