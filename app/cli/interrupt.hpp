#pragma once

namespace damas::cli {

/// While one exists, Ctrl+C is noted and does not end the program.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  static bool requested();

  /// Says so and ends by the signal, which tells a shell to leave its loop too.
  [[noreturn]] static void end_program();
};

}  // namespace damas::cli
