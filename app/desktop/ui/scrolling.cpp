#include "desktop/ui/scrolling.hpp"

#include <utility>

#include "desktop/ui/text.hpp"
#include "desktop/ui/widgets.hpp"

namespace damas::desktop {
namespace {

void scroll_bar(Builder& ui, const Rect& track, const std::string& id, Scroll& scroll) {
  if (scroll.most <= 0) {
    return;
  }
  const double length =
      std::min(track.h / 1.2, std::max(ui.px(28), track.h * track.h / (track.h + scroll.most)));
  const double travel = track.h - length;
  const Rect thumb{track.x, track.y + travel * scroll.offset / scroll.most, track.w, length};
  Element& bar = ui.add(id + ".bar", Role::decoration, "", track);
  bar.shapes = {Box{thumb.inset(track.w / 4, ui.px(2)), track.w, ui.palette().outline}};
  bar.on_drag = [&scroll, track, travel](Point at) {
    scroll.offset = std::round(std::clamp((at.y - scroll.grabbed_at - track.y) / travel, 0.0, 1.0) *
                               scroll.most);
  };
  bar.on_press = [&scroll, thumb, drag = bar.on_drag](Point at, int /*clicks*/) {
    scroll.grabbed_at = thumb.contains(at) ? at.y - thumb.y : thumb.h / 2;
    drag(at);
  };
}

std::optional<std::size_t> row_after_key(const List& spec, const Key& key, std::size_t page) {
  const std::size_t last = spec.count - 1;
  if (key.is(FL_Up) || key.is(FL_Page_Up)) {
    return spec.current - std::min(spec.current, key.is(FL_Up) ? 1 : page);
  }
  if (key.is(FL_Down) || key.is(FL_Page_Down)) {
    return std::min(last, spec.current + (key.is(FL_Down) ? 1 : page));
  }
  if (key.is(FL_Home) || key.is(FL_End)) {
    return key.is(FL_Home) ? 0 : last;
  }
  return std::nullopt;
}

Shapes row_shapes(const Builder& ui, const Element& element, const Row& row, bool has_details) {
  const Palette& palette = ui.palette();
  const Colour plain = ui.is_hovered(element) ? palette.hover : no_colour;
  const Colour ink = element.chosen ? palette.on_accent : palette.text;
  const Colour quiet = element.chosen ? palette.on_accent : palette.quiet_text;
  const Font small = ui.font(small_size);
  Shapes shapes{Box{element.box, ui.px(6), element.chosen ? palette.accent : plain}};
  Rect lines = element.box.inset(ui.px(8), ui.px(4));
  if (has_details) {
    shapes.emplace_back(Text{lines.cut_bottom(line_height(small)), row.detail, small, quiet});
  }
  if (!row.aside.empty()) {
    const double width = std::min(text_width(row.aside, small) + ui.px(10), lines.w * 0.6);
    shapes.emplace_back(Text{lines.cut_right(width), row.aside, small, quiet, Align::right});
  }
  shapes.emplace_back(Text{lines, row.title, ui.font(14, has_details), ink});
  return shapes;
}

void list_row(Builder& ui, const Rect& box, const List& spec, std::size_t index) {
  const Row row = spec.row(index);
  std::string name = row.title;
  for (const std::string& part : {row.detail, row.aside}) {
    name += part.empty() ? "" : ", " + part;
  }
  Element& element = ui.add(spec.id + "/" + std::to_string(index), Role::list_item, name, box);
  element.focusable = index == spec.current;
  element.chosen = element.focusable && spec.current_is_chosen;
  element.on_press = [&state = ui.state(), id = element.id, move_to = spec.move_to,
                      open = spec.open, index](Point /*at*/, int clicks) {
    state.focus = id;
    move_to(index);
    if (clicks > 1 && open) {
      open(index);
    }
  };
  element.activate = [press = element.on_press] { press({}, 2); };
  element.shapes = row_shapes(ui, element, row, spec.has_details);
  focus_ring(ui, element, box);
}

}  // namespace

void scrolled(Builder& ui, const Rect& box, const std::string& id, const std::string& name,
              const Content& content) {
  Scroll& scroll = ui.state().scrolls[id];
  scroll.most = std::max(0.0, ui.height_of(box.w, content) - box.h);
  scroll.offset = std::clamp(scroll.offset, 0.0, scroll.most);
  // The margin holds focus rings and the bar.
  const Rect view = box.inset(-ui.px(14), -ui.px(6));
  ui.add(id, name.empty() ? Role::decoration : Role::scroll_pane, name, view).scrolls = true;
  ui.within(view, [&] {
    Rect area{box.x, box.y - scroll.offset, box.w, box.h + scroll.most};
    content(ui, area);
    scroll_bar(ui, Rect(view).cut_right(ui.px(10)), id, scroll);
  });
}

void leads_to_list(const Builder& ui, Element& element, const std::string& list_id) {
  element.on_key = [&state = ui.state(), list_id, own = element.on_key](const Key& key) {
    if (key.is(FL_Down)) {
      state.focus = list_id + "/";
      return true;
    }
    return own && own(key);
  };
}

void list(Builder& ui, const Rect& box, const List& spec) {
  Element& frame = ui.add(spec.id, Role::list, spec.name, box);
  frame.shapes = card(ui, box);
  Rect inner = box.inset(ui.px(6));
  if (spec.count == 0) {
    inner = inner.inset(ui.px(8));
    ui.within(box, [&] { readable(ui, inner, spec.id + "/none", spec.when_empty, Tone::quiet); });
    return;
  }
  const double height = line_height(ui.font(14)) + ui.px(8) +
                        (spec.has_details ? line_height(ui.font(small_size)) : 0);
  const auto top_of = [height](std::size_t index) { return static_cast<double>(index) * height; };
  const auto page = static_cast<std::size_t>(std::max(1.0, inner.h / height));
  Scroll& scroll = ui.state().scrolls[spec.id];
  scroll.most = std::max(0.0, top_of(spec.count) - inner.h);
  if (std::exchange(scroll.followed, spec.current) != spec.current) {
    scroll.offset =
        std::min(top_of(spec.current), std::max(scroll.offset, top_of(spec.current + 1) - inner.h));
  }
  scroll.offset = std::clamp(scroll.offset, 0.0, scroll.most);
  inner.cut_right(scroll.most > 0 ? ui.px(10) : 0);

  frame.scrolls = true;
  frame.on_key = [spec, page](const Key& key) {
    const std::optional<std::size_t> target = row_after_key(spec, key, page);
    if (target && (target != spec.current || !spec.current_is_chosen)) {
      spec.move_to(*target);
    }
    return target.has_value();
  };
  ui.within(box.inset(ui.px(1)), [&] {
    const auto add_row = [&](std::size_t index) {
      list_row(ui, {inner.x, inner.y + top_of(index) - scroll.offset, inner.w, height}, spec,
               index);
    };
    const auto first = static_cast<std::size_t>(scroll.offset / height);
    const std::size_t end = std::min(spec.count, first + page + 2);
    for (std::size_t index = first; index < end; ++index) {
      add_row(index);
    }
    if (spec.current < first || spec.current >= end) {
      add_row(spec.current);  // Out of view, but it may hold the focus.
    }
    scroll_bar(ui, box.inset(ui.px(2), ui.px(4)).cut_right(ui.px(12)), spec.id, scroll);
  });
}

}  // namespace damas::desktop
