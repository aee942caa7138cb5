#include "match/game_log.hpp"

#include <cerrno>
#include <filesystem>
#include <sstream>
#include <system_error>
#include <utility>

namespace damas::match {
namespace {

/// Nothing for a pipe or a device, which reading would drain or block on.
std::string bytes_in(const std::string& path) {
  std::ostringstream bytes;
  if (std::error_code unused; std::filesystem::is_regular_file(path, unused)) {
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
  }
  return std::move(bytes).str();
}

}  // namespace

GameLog::GameLog(std::string path) : path_(std::move(path)) {
  const std::string bytes = bytes_in(path_);
  format_ = format_of(bytes);
  const auto ends_with = [&](const char* text) {
    return bytes.ends_with(encoded(text, format_).value_or(text));
  };
  if (!bytes.empty() && !ends_with("\n\n")) {
    separator_ = ends_with("\n") ? "\n" : "\n\n";
  }
  file_.open(path_, std::ios::app | std::ios::binary);
  write("");
}

void GameLog::add(const PdnGame& game) {
  write(std::exchange(separator_, "") + to_pdn(game) + "\n");
}

void GameLog::write(const std::string& text) {
  const int opening_error = file_ ? 0 : errno;
  // Only Windows-1252 can lack a character, and such a file is read line by line, UTF-8 first.
  file_ << encoded(text, format_).value_or(text) << std::flush;
  if (!file_) {
    throw Error("cannot write " + path_ + ": " +
                std::generic_category().message(opening_error != 0 ? opening_error : errno));
  }
}

}  // namespace damas::match
