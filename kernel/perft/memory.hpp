#pragma once

#include "platform/available_memory.hpp"

namespace damas::perft {
using damas::available_megabytes;  // Until the command line includes the header above itself.
}
