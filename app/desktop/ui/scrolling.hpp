#pragma once

#include "desktop/ui/builder.hpp"

namespace damas::desktop {

/// Shows `content` in `box`, with a bar if it is taller. `content` is given the whole of `box` and
/// may cut past its bottom. Without a name, screen readers see only the content.
void scrolled(Builder& ui, const Rect& box, const std::string& id, const std::string& name,
              const Content& content);

struct Row {
  std::string title;
  std::string detail{};  ///< A second line.
  std::string aside{};   ///< At the right of the first.
};

struct List {
  std::string id;
  std::string name;
  std::size_t count = 0;
  std::size_t current = 0;
  bool has_details = false;
  /// Asked only for the rows in view, so a list may be of any length.
  std::function<Row(std::size_t)> row;
  /// On the arrow keys or a click.
  std::function<void(std::size_t)> move_to;
  /// On Enter or a double click.
  std::function<void(std::size_t)> open{};
  std::string when_empty{};
  /// Otherwise the current row is only where the focus would go.
  bool current_is_chosen = true;
};

void list(Builder& ui, const Rect& box, const List& spec);
/// Makes the Down key go from `element` to the current row of a list.
void leads_to_list(const Builder& ui, Element& element, const std::string& list_id);

}  // namespace damas::desktop
