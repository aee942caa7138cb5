#pragma once

// Runs the real program that `DAMAS_CLI` names.

#include <sys/types.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace damas::cli_test {

using Arguments = std::vector<std::string>;

struct Finished {
  /// The exit status, or 128 plus the signal that ended the program.
  int status = 0;
  std::string out;
  std::string err;

  std::vector<std::string> lines() const;
  /// Empty if nothing was printed.
  std::string last_line() const;
};

/// Files to open in place of the pipes.
struct Redirection {
  std::string out{};
  std::string err{};
};

/// A running damas-cli, for a test that talks with it. A program that stays silent for a minute is
/// taken to hang, and the call that waits for it throws.
class Program {
 public:
  explicit Program(const Arguments& arguments, const Redirection& redirection = {});
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void send(std::string_view input);
  /// The next line of standard output; empty at its end.
  std::optional<std::string> read_line();
  void signal(int number) const;
  /// Ends the input and waits. Lines taken by `read_line` are not returned again.
  Finished finish();

 private:
  /// Waits until a pipe is ready and serves it.
  void exchange();

  pid_t pid_ = -1;
  std::array<int, 3> pipes_{-1, -1, -1};  // Our ends of its standard input, output and error.
  std::string unsent_;
  Finished result_;
};

Finished run_cli(const Arguments& arguments, std::string_view input = {});

/// Runs each mistake, and expects status 2 and an error that holds the cause paired with it.
void expect_refusals(const std::vector<std::pair<Arguments, std::string>>& mistakes);

}  // namespace damas::cli_test
