#pragma once

#include <csignal>
#include <initializer_list>

namespace damas::cli {

/// From now on these signals are noted, and do not end the program.
void defer_signals(std::initializer_list<int> signals);

bool is_interrupted();

/// Says so and ends by the signal that was noted, which tells a shell to leave its loop too.
[[noreturn]] void end_by_signal();

}  // namespace damas::cli
