#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <exception>
#include <new>

#include "cli/output.hpp"
#include "damas/error.hpp"

namespace damas::cli {
namespace {

void declare_option(CLI::App& app, const Option& option) {
  if (option.placeholder.empty()) {
    app.add_flag_callback(
        option.name, [option] { option.set(""); }, option.help);
    return;
  }
  const auto set = [option](const CLI::results_t& values) {
    try {
      option.set(values.back());
    } catch (const Error& error) {
      throw Error(option.name + ": " + error.what());
    }
    return true;
  };
  app.add_option(option.name, CLI::callback_t(set), option.help)
      ->type_name(option.placeholder == option.name ? "" : option.placeholder)
      ->required(option.required);
}

void declare_commands(CLI::App& parent, const std::vector<Command>& commands, Action*& chosen) {
  parent.require_subcommand(0, 1);
  for (const Command& command : commands) {
    CLI::App& app = *parent.add_subcommand(command.name, command.summary);
    if (!command.action) {
      declare_commands(app, command.subcommands, chosen);
      continue;
    }
    Options options;
    command.action->declare(options);
    for (const Option& option : options.all()) {
      declare_option(app, option);
    }
    app.callback([&chosen, &command] { chosen = command.action.get(); });
  }
}

/// Points to the help of the last subcommand that was recognised.
std::string help_hint(const CLI::App& root) {
  std::string words = root.get_name();
  for (const CLI::App* app = &root; !app->get_subcommands().empty();) {
    app = app->get_subcommands().front();
    words += " " + app->get_name();
  }
  return "\nTry '" + words + " --help'.";
}

/// Sets the options that the arguments name and returns the chosen command's action, or null after
/// answering `--help` or `--version`. Throws `Error` for bad usage.
Action* parse_command_line(const std::string& summary, const std::vector<Command>& commands,
                           int argc, const char* const* argv) {
  CLI::App app(summary, program_name());
  app.set_version_flag("--version", program_name() + " " DAMAS_VERSION);
  Action* chosen = nullptr;
  declare_commands(app, commands, chosen);
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    write_output(app.help());
    return nullptr;
  } catch (const CLI::CallForVersion& version) {
    print_line("{}", version.what());
    return nullptr;
  } catch (const CLI::ParseError& error) {
    throw Error(error.what() + help_hint(app));
  }
  if (chosen == nullptr) {
    throw Error("a subcommand is required" + help_hint(app));
  }
  return chosen;
}

}  // namespace

int run_program(const std::string& summary, const std::vector<Command>& commands, int argc,
                const char* const* argv) {
  try {
    Action* const action = parse_command_line(summary, commands, argc, argv);
    const ExitStatus status = action != nullptr ? action->run() : ExitStatus::success;
    flush_output();
    return static_cast<int>(status);
  } catch (const std::bad_alloc&) {
    report("out of memory");
  } catch (const std::exception& error) {
    report(error.what());
  }
  return static_cast<int>(ExitStatus::error);
}

}  // namespace damas::cli
