#pragma once

#include <cstddef>

namespace damas {

/// What can be had without swapping, within the limits of this process's control groups. Ask before
/// long work: the system itself would promise more, and kill the process hours later.
std::size_t available_megabytes();

}  // namespace damas
