#pragma once

#include <string>

namespace damas::bench {

/// A thousand games like those of a tournament file: five tags and up to 60 plies.
const std::string& tournament();

double heap_bytes_in_use();

}  // namespace damas::bench
