#include "desktop/ui/entry.hpp"

#include <utility>

#include "desktop/ui/text.hpp"
#include "desktop/ui/widgets.hpp"
#include "files/folding.hpp"

namespace damas::desktop {
namespace {

/// The longest path that Linux takes.
constexpr std::size_t longest_line = 4096;

bool inside_a_character(const std::string& text, std::size_t at) {
  return at < text.size() && play::continues_a_character(text[at]);
}

std::size_t character_before(const std::string& text, std::size_t at) {
  while (at > 0 && inside_a_character(text, --at)) {
  }
  return at;
}

std::size_t character_after(const std::string& text, std::size_t at) {
  while (at < text.size() && inside_a_character(text, ++at)) {
  }
  return at;
}

std::size_t caret_nearest(const std::string& text, Font font, double x) {
  std::size_t at = 0;
  while (at < text.size() && text_width(text.substr(0, at), font) + font.size / 4 < x) {
    at = character_after(text, at);
  }
  return at;
}

}  // namespace

void EditedText::offer(std::string suggestion) {
  text = std::move(suggestion);
  caret = text.size();
  all_selected = !text.empty();
}

void EditedText::insert(const std::string& typed) {
  if (std::exchange(all_selected, false)) {
    text.clear();
    caret = 0;
  }
  const std::string first_line = typed.substr(0, typed.find_first_of("\r\n"));
  if (text.size() + first_line.size() <= longest_line) {
    text.insert(caret, first_line);
    caret += first_line.size();
  }
}

bool EditedText::edit(const Key& key) {
  if (!key.text.empty()) {
    insert(key.text);
  } else if (key.matches(ctrl_key('a'))) {
    offer(text);
  } else if ((key.is(FL_BackSpace) || key.is(FL_Delete)) && all_selected) {
    insert("");
  } else if (key.is(FL_BackSpace)) {
    const std::size_t end = std::exchange(caret, character_before(text, caret));
    text.erase(caret, end - caret);
  } else if (key.is(FL_Delete)) {
    text.erase(caret, character_after(text, caret) - caret);
  } else if (key.is(FL_Left) || key.is(FL_Home)) {
    caret =
        std::exchange(all_selected, false) || key.is(FL_Home) ? 0 : character_before(text, caret);
  } else if (key.is(FL_Right) || key.is(FL_End)) {
    all_selected = false;
    caret = key.is(FL_End) ? text.size() : character_after(text, caret);
  } else {
    return false;
  }
  return true;
}

Element& entry(Builder& ui, Rect& area, const std::string& id, const std::string& caption,
               EditedText& line, const std::function<void()>& changed) {
  const Palette& palette = ui.palette();
  label(ui, area, id + ".caption", caption, Tone::quiet).role = Role::decoration;
  gap(ui, area, 5);
  const Rect box = area.cut_top(ui.px(36));
  const Rect inner = box.inset(ui.px(10), ui.px(7));
  const Font font = ui.font(body_size);
  const double to_caret = text_width(line.text.substr(0, line.caret), font);
  const double left = inner.x - std::max(0.0, to_caret - inner.w + ui.px(2));

  Element& element = ui.add(id, Role::entry, caption, box);
  element.focusable = true;
  element.value = line.text;
  element.caret = line.caret;
  element.shapes = {Box{box, ui.px(7), palette.surface, {palette.outline, ui.px(1)}}};
  focus_ring(ui, element, box);
  element.on_key = [&line, changed](const Key& key) {
    const std::string before = line.text;
    const bool used = line.edit(key);
    if (line.text != before && changed) {
      changed();
    }
    return used;
  };
  element.set_value = [&line, type = element.on_key](const std::string& text) {
    line.offer(line.text);
    type(Key{.code = FL_Delete, .text = text});
  };
  element.on_press = [&line, font, left](Point at, int clicks) {
    line.all_selected = clicks > 1;
    line.caret = clicks > 1 ? line.text.size() : caret_nearest(line.text, font, at.x - left);
  };

  const bool selected = line.all_selected && ui.has_focus(element);
  const Rect text{left, inner.y, text_width(line.text, font) + 2, inner.h};
  Shapes shapes{Box{text, 0, selected ? palette.accent : no_colour},
                Text{text, line.text, font, selected ? palette.on_accent : palette.text}};
  if (ui.has_focus(element) && !selected) {
    // It does not blink: an idle window uses no processor time.
    shapes.emplace_back(Box{{left + to_caret, inner.y, ui.px(1.6), inner.h}, 0, palette.text});
  }
  ui.within(inner.inset(-1), [&] { ui.decorate(id + ".text", shapes); });
  return element;
}

}  // namespace damas::desktop
