#pragma once

#include <cstdint>
#include <span>

namespace damas::network {

// The bytes of the files in `ai/weights/`. The build writes these functions.
std::span<const std::uint8_t> damas_file();
std::span<const std::uint8_t> english_file();

}  // namespace damas::network
