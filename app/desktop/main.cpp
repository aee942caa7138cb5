#include <FL/Fl.H>

#include <csignal>
#include <cstdlib>
#include <exception>
#include <iostream>

#include "desktop/main_window.hpp"
#include "desktop/options.hpp"
#include "desktop/platform/fltk_display.hpp"

namespace {

int run(int argc, char** argv) {
  using namespace damas::desktop;
  const std::variant<Options, int> read = read_options(argc, argv);
  if (const int* status = std::get_if<int>(&read)) {
    return *status;
  }
  const auto& options = std::get<Options>(read);
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size should fail an export, not end the game.
  ScreenReader::prepare_process();
  open_display();
  MainWindow window(options);
  window.open(options);
  return Fl::run();
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "damas: " << error.what() << '\n';
    return EXIT_FAILURE;
  }
}
