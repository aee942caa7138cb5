#pragma once

// What a subcommand says about itself. Only command_line.cpp knows the library that parses it,
// which is slow to compile.

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace damas::cli {

enum class ExitStatus : std::uint8_t {
  success = 0,
  faults_found = 1,  ///< A checked file has faults.
  error = 2,         ///< Bad usage, unreadable input or unwritable output.
};

struct Option {
  /// `--depth`, or `FILE` for an argument given by position.
  std::string name;
  /// Stands for the value in `--help`. Empty for a flag.
  std::string placeholder;
  std::string help;
  /// Takes the value as typed. Throws `Error` to refuse it.
  std::function<void(const std::string&)> set;
  bool required = false;
};

/// Throws `Error` unless `text` is a decimal number from `least` to `most`.
std::uint64_t parse_number(std::string_view text, std::uint64_t least, std::uint64_t most);

/// A subcommand's options. Each writes to a variable that is left alone if the option is absent.
/// The reference returned is good until the next option is added.
class Options {
 public:
  Option& add(Option option) { return options_.emplace_back(std::move(option)); }

  Option& flag(std::string name, bool& target, std::string help);

  /// `Target` is a string or an optional one.
  template <class Target>
  Option& text(std::string name, std::string placeholder, Target& target, std::string help) {
    return add({std::move(name), std::move(placeholder), std::move(help),
                [&target](const std::string& value) { target = value; }});
  }

  /// A number from `least` to `most`, neither negative. `Target` is an integer or an optional one.
  template <class Target, std::integral Integer>
  Option& number(std::string name, std::string placeholder, Target& target,
                 std::type_identity_t<Integer> least, Integer most, std::string help) {
    return add({std::move(name), std::move(placeholder), std::move(help),
                [&target, least, most](const std::string& value) {
                  target = static_cast<Integer>(parse_number(
                      value, static_cast<std::uint64_t>(least), static_cast<std::uint64_t>(most)));
                }});
  }

  const std::vector<Option>& all() const { return options_; }

 private:
  std::vector<Option> options_;
};

class Action {
 public:
  virtual ~Action() = default;
  virtual void declare(Options& options) = 0;
  /// An exception ends the program with its message and `ExitStatus::error`.
  virtual ExitStatus run() = 0;
};

/// Has either an action or, like `pdn`, commands of its own.
struct Command {
  std::string name;
  std::string summary;
  std::shared_ptr<Action> action{};
  std::vector<Command> subcommands{};
};

}  // namespace damas::cli
