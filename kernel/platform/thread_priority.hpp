#pragma once

namespace damas {

/// Makes the calling thread, and those that it starts, give way to the others.
void lower_thread_priority();

}  // namespace damas
