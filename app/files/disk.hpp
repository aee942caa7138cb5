#pragma once

// The only code that touches files. Failures are thrown as `std::system_error`.

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace damas::play {

inline constexpr std::uintmax_t largest_file = std::uintmax_t{256} << 20U;

/// Refuses a folder, a device or a pipe, and a file larger than `largest_file`.
std::ifstream open_to_read(const std::filesystem::path& path);

/// Leaves either all of `bytes` at `path` or the old file untouched, even if the machine stops.
/// It writes through a symbolic link, keeps the old file's permissions, and respects a read-only
/// one.
void write_atomically(const std::filesystem::path& path, std::string_view bytes);

struct FolderEntry {
  std::string name;
  bool is_folder = false;
};

/// The folders, then the files that end in `extension` in any letter case. None that are hidden.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                     std::string_view extension);

std::string disk_fault_in_words(std::error_code code);

}  // namespace damas::play
