#include "program.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace damas::cli_test {
namespace {

void close_pipe(int& pipe) {
  if (pipe >= 0) {
    close(std::exchange(pipe, -1));
  }
}

void read_pipe(int& pipe, std::string& text) {
  std::array<char, 65536> buffer{};
  const ssize_t size = read(pipe, buffer.data(), buffer.size());
  if (size > 0) {
    text.append(buffer.data(), static_cast<std::size_t>(size));
  } else {
    close_pipe(pipe);
  }
}

/// Starts the program with the signal handling that a shell would give it.
pid_t spawn_cli(Arguments words, const posix_spawn_file_actions_t& actions) {
  words.insert(words.begin(), DAMAS_CLI);
  std::vector<char*> argv;
  for (std::string& word : words) {
    argv.push_back(word.data());
  }
  argv.push_back(nullptr);

  sigset_t every_signal;
  sigfillset(&every_signal);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &every_signal);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);
  pid_t pid = -1;
  const int error = posix_spawn(&pid, DAMAS_CLI, &actions, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) {
    throw std::runtime_error("cannot start " DAMAS_CLI);
  }
  return pid;
}

}  // namespace

std::vector<std::string> Finished::lines() const {
  std::vector<std::string> all;
  std::istringstream text(out);
  for (std::string line; std::getline(text, line);) {
    all.push_back(line);
  }
  return all;
}

std::string Finished::last_line() const { return out.empty() ? "" : lines().back(); }

Program::Program(const Arguments& arguments, const Redirection& redirection) {
  std::signal(SIGPIPE, SIG_IGN);  // The program may end before it has read its input.
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  std::array<int, 3> its_ends{};
  for (std::size_t stream = 0; stream < pipes_.size(); ++stream) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
      throw std::runtime_error("cannot make a pipe");
    }
    pipes_[stream] = ends[stream == 0 ? 1 : 0];
    its_ends[stream] = ends[stream == 0 ? 0 : 1];
    posix_spawn_file_actions_adddup2(&actions, its_ends[stream], static_cast<int>(stream));
  }
  for (const auto& [stream, path] : {std::pair(STDOUT_FILENO, redirection.out.c_str()),
                                     std::pair(STDERR_FILENO, redirection.err.c_str())}) {
    if (*path != '\0') {
      posix_spawn_file_actions_addopen(&actions, stream, path, O_WRONLY | O_NOCTTY, 0);
    }
  }
  pid_ = spawn_cli(arguments, actions);
  posix_spawn_file_actions_destroy(&actions);
  for (int& end : its_ends) {
    close_pipe(end);
  }
  fcntl(pipes_[0], F_SETFL, O_NONBLOCK);
}

Program::~Program() {
  for (int& pipe : pipes_) {
    close_pipe(pipe);
  }
  if (pid_ > 0) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
}

void Program::send(std::string_view input) {
  unsent_ = input;
  while (!unsent_.empty() && pipes_[0] >= 0) {
    exchange();
  }
}

std::optional<std::string> Program::read_line() {
  std::string& out = result_.out;
  while (out.find('\n') == std::string::npos) {
    if (pipes_[1] < 0) {
      return std::nullopt;
    }
    exchange();
  }
  std::string line = out.substr(0, out.find('\n'));
  out.erase(0, line.size() + 1);
  return line;
}

void Program::signal(int number) const {
  if (pid_ > 0) {
    kill(pid_, number);
  }
}

Finished Program::finish() {
  close_pipe(pipes_[0]);
  while (pipes_[1] >= 0 || pipes_[2] >= 0) {
    exchange();
  }
  int status = 0;
  waitpid(std::exchange(pid_, -1), &status, 0);
  result_.status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return result_;
}

void Program::exchange() {
  std::array<pollfd, 3> waits{{{unsent_.empty() ? -1 : pipes_[0], POLLOUT, 0},
                               {pipes_[1], POLLIN, 0},
                               {pipes_[2], POLLIN, 0}}};
  if (poll(waits.data(), waits.size(), 60'000) == 0) {
    throw std::runtime_error("damas-cli has been silent for a minute");
  }
  if (waits[0].revents != 0) {
    const ssize_t size = write(pipes_[0], unsent_.data(), unsent_.size());
    if (size >= 0) {
      unsent_.erase(0, static_cast<std::size_t>(size));
    } else {
      close_pipe(pipes_[0]);
    }
  }
  if (waits[1].revents != 0) {
    read_pipe(pipes_[1], result_.out);
  }
  if (waits[2].revents != 0) {
    read_pipe(pipes_[2], result_.err);
  }
}

Finished run_cli(const Arguments& arguments, std::string_view input) {
  Program program(arguments);
  program.send(input);
  return program.finish();
}

void expect_refusals(const std::vector<std::pair<Arguments, std::string>>& mistakes) {
  for (const auto& [arguments, cause] : mistakes) {
    const Finished run = run_cli(arguments);
    EXPECT_EQ(run.status, 2) << cause;
    EXPECT_THAT(run.err, testing::HasSubstr(cause));
  }
}

}  // namespace damas::cli_test
