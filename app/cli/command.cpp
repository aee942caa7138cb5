#include "cli/command.hpp"

#include <fmt/core.h>

#include <charconv>

#include "damas/error.hpp"

namespace damas::cli {

std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most) {
  std::uint64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, number);
  if (error != std::errc{} || stop != end || number < least || number > most) {
    throw Error(fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
  }
  return number;
}

Option& Options::flag(std::string name, bool& target, std::string help) {
  return add({std::move(name), "", std::move(help),
              [&target](const std::string& /*value*/) { target = true; }});
}

}  // namespace damas::cli
