#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "cli/output.hpp"

namespace damas::cli {
namespace {

std::atomic<bool> interrupt_noted = false;

void note_interrupt(int /*signal*/) { interrupt_noted = true; }

}  // namespace

Interrupt::Interrupt() { std::signal(SIGINT, note_interrupt); }

Interrupt::~Interrupt() { std::signal(SIGINT, SIG_DFL); }

bool Interrupt::requested() { return interrupt_noted; }

void Interrupt::end_program() {
  flush_output();
  report("interrupted");
  std::signal(SIGINT, SIG_DFL);
  std::raise(SIGINT);
  std::_Exit(128 + SIGINT);  // The first process of a container is not ended by its own signal.
}

}  // namespace damas::cli
