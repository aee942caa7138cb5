#include "cli/output.hpp"

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "damas/error.hpp"

namespace damas::cli {
namespace {

[[noreturn]] void fail_to_write() {
  throw Error("cannot write to standard output: " + std::generic_category().message(errno));
}

}  // namespace

void write_output(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
    fail_to_write();
  }
}

void flush_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    fail_to_write();
  }
}

void report(std::string_view message) {
  std::fputs(fmt::format("{}: {}\n", program_name(), message).c_str(), stderr);
}

}  // namespace damas::cli
