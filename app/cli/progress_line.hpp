#pragma once

#include <chrono>
#include <string>

namespace damas::cli {

/// One line on standard error, rewritten each second and wiped at the end. A log or a pipe gets
/// nothing, and neither does work that is over within a second.
class ProgressLine {
 public:
  explicit ProgressLine(std::string subject);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// `done` runs from 0 to 1.
  void show(double done);

 private:
  std::string subject_;
  bool on_terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::seconds shown_at_{};
  int width_ = 0;
};

}  // namespace damas::cli
