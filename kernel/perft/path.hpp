#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace damas::perft {

/// The code that counts the last plies. Every path gives the same counts.
enum class Path : std::uint8_t {
  scalar,    ///< One position at a time, on the kernel's own generator.
  portable,  ///< 16 to a vector, on any processor: slow, and there to test that width.
  avx2,      ///< 8 to a vector.
  avx512,    ///< 16 to a vector.
};

inline constexpr std::array all_paths = {Path::scalar, Path::portable, Path::avx2, Path::avx512};

std::string_view to_string(Path path);
std::optional<Path> path_named(std::string_view name);

/// Whether this processor can run `path`.
bool is_supported(Path path);
Path fastest_path();

}  // namespace damas::perft
