#include "desktop/toolkit.hpp"

#include <FL/Fl.H>
#include <FL/Fl_RGB_Image.H>
#include <FL/fl_draw.H>
#include <FL/x.H>

#include <cstdlib>
#include <cstring>
#include <iostream>
#include <vector>

#include "desktop/ui/builder.hpp"
#include "desktop/ui/paint.hpp"
#include "desktop/views/art.hpp"
#include "words/translation.hpp"

#if FL_API_VERSION >= 10400
#include <FL/Fl_Preferences.H>
#endif

namespace damas::desktop {

namespace {

/// FLTK's handlers take arguments as printf does.
[[noreturn]] void no_display(const char* /*format*/, ...) {
  std::cerr << "damas: "
            << play::tr(
                   "There is no display to open the window on. Start Damas from a graphical "
                   "desktop, or use damas-cli in a terminal.")
            << '\n';
  std::exit(EXIT_FAILURE);
}

/// Part of one row of a Cairo image, as the red, green and blue bytes that FLTK asks for.
void copy_pixels(void* surface, int x, int y, int count, uchar* out) {
  auto* image = static_cast<cairo_surface_t*>(surface);
  const unsigned char* in =
      cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image) + 4 * x;
  for (int i = 0; i < count; ++i, in += 4, out += 3) {
    std::uint32_t pixel = 0;
    std::memcpy(&pixel, in, sizeof pixel);
    out[0] = static_cast<uchar>(pixel >> 16U);
    out[1] = static_cast<uchar>(pixel >> 8U);
    out[2] = static_cast<uchar>(pixel);
  }
}

/// With Num Lock off, FLTK has already turned the keypad's keys into arrows.
int without_keypad(int code) {
  if (code == FL_KP_Enter) {
    return FL_Enter;
  }
  return code > FL_KP && code <= FL_KP_Last ? code - FL_KP : code;
}

}  // namespace

void start_toolkit() {
  // FLTK 1.3 writes its preference files whenever it reads them. Only its stock widgets, tooltips
  // and `Fl::option` make it do so, and the game must use none of them.
#if FL_API_VERSION >= 10400
  Fl_Preferences::file_access(Fl_Preferences::NONE);
#endif
  const auto usual = std::exchange(Fl::fatal, no_display);
  fl_open_display();
  Fl::fatal = usual;
  Fl::visual(FL_RGB);
  Fl::lock();  // Lets other threads wake the loop.
#if FL_API_VERSION >= 10400
  // The scene scales itself, and is painted in real pixels.
  Fl::keyboard_screen_scaling(0);
  for (int screen = 0; screen < Fl::screen_count(); ++screen) {
    Fl::screen_scale(screen, 1);
  }
#endif
}

Point first_window_size(Point design) {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  Fl::screen_work_area(left, top, width, height);
  const double scale = std::max(1.0, 0.72 * std::min(width / design.x, height / design.y));
  constexpr double room_for_frame = 48;
  return {std::min(design.x * scale, 1.0 * width),
          std::min(design.y * scale, height - room_for_frame)};
}

void draw_scene(const Scene& scene, const Fl_Window& window) {
  // In bands, so that even a 4K window never needs much memory.
  constexpr int band_height = 192;
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  fl_clip_box(0, 0, window.w(), window.h(), left, top, width, height);
  for (const int bottom = top + height; top < bottom && width > 0; top += band_height) {
    const int rows = std::min(band_height, bottom - top);
    if (fl_not_clipped(left, top, width, rows) != 0) {
      const Image band = painted(scene, {1.0 * left, 1.0 * top, 1.0 * width, 1.0 * rows});
      fl_draw_image(copy_pixels, band.get(), left, top, width, rows);
    }
  }
}

void set_window_icon(Fl_Window& window) {
  constexpr int side = 64;
  constexpr Rect whole{0, 0, side, side};
  UiState state;
  Builder ui(state, calm_palette, 1, whole);
  Shapes shapes{Box{whole, 0, calm_palette.dark_square}};
  draw_piece(shapes, calm_palette, whole.inset(-5), {Side::light, true});
  ui.decorate("icon", shapes);
  const Image image = painted(ui.finish(), whole);
  std::vector<uchar> rgb(std::size_t{3} * side * side);
  for (int y = 0; y < side; ++y) {
    copy_pixels(image.get(), 0, y, side, rgb.data() + 3 * side * y);
  }
  const Fl_RGB_Image icon(rgb.data(), side, side);
  window.icon(&icon);
}

Key key_of_event() {
  Key key{.code = without_keypad(Fl::event_key()),
          .ctrl = Fl::event_state(FL_COMMAND) != 0,
          .shift = Fl::event_state(FL_SHIFT) != 0,
          .alt = Fl::event_state(FL_ALT) != 0};
  int replaced = 0;
  if (Fl::compose(replaced) != 0) {
    key.text = Fl::event_text();
  }
  return key;
}

}  // namespace damas::desktop
