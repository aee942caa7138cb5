#pragma once

#include <functional>
#include <string>
#include <vector>

#include "desktop/ui/scene.hpp"

namespace damas::desktop {

/// Holds the present scene, keeps the focus on something in it, and hands it the input.
class InputRouter {
 public:
  /// Builds the next scene, and returns the areas to repaint.
  std::vector<Rect> rebuild(const std::function<Scene(UiState&)>& build);

  const Scene& scene() const { return scene_; }
  const std::string& focus() const { return state_.focus; }
  void set_focus(std::string id) { state_.focus = std::move(id); }
  /// Focuses the first element that can take it, from `group` on.
  void focus_first_in(const std::string& group);
  /// Focuses the element and does what Enter would.
  void activate(const std::string& id);

  /// False if nothing used the key.
  bool key(const Key& key);
  void press(Point at, int clicks);
  void drag(Point at);
  void release(Point at);
  /// False if the pointer is over the same element as before.
  bool hover(Point at);
  /// By `pixels`, in the innermost area under the pointer that can scroll that way.
  void wheel(Point at, double pixels);

 private:
  void keep_focus();
  bool reveal_focus();
  void focus_next(bool backwards, bool among_siblings);
  bool scroll_around(const Element* element, double pixels, double pages);
  const Element* element_at(Point at) const;

  Scene scene_;
  UiState state_;
  std::string pressed_;
  std::string focus_under_layer_;
  std::string revealed_;
};

}  // namespace damas::desktop
