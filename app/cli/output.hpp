#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>

namespace damas::cli {

/// Writes to standard output. Throws `Error` if that fails, so that a full disk stops the work.
void write_output(std::string_view text);

/// Throws `Error` if anything written to standard output was lost. `run_program` calls it last.
void flush_output();

template <class... Args>
void print_line(fmt::format_string<Args...> format, Args&&... args) {
  write_output(fmt::format(format, std::forward<Args>(args)...) + '\n');
}

/// Each program defines it beside its `main`.
std::string program_name();

/// Writes `PROGRAM: MESSAGE` to standard error.
void report(std::string_view message);

}  // namespace damas::cli
