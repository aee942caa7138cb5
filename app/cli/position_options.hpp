#pragma once

#include <optional>

#include "cli/command.hpp"
#include "damas/rules.hpp"

namespace damas::cli {

/// Throws `Error` unless `name` is that of a rule set.
Rules parse_rules(const std::string& name);

/// Declares `--rules`.
void declare_rules(Options& options, Rules& rules);

/// `--rules` and `--fen`.
class PositionOptions {
 public:
  /// Returns `--fen`, so that a subcommand can require it.
  Option& declare(Options& options);

  Rules rules() const { return rules_; }
  Position position() const { return position_.value_or(start_position(rules_)); }

 private:
  Rules rules_ = Rules::damas;
  std::optional<Position> position_;
};

}  // namespace damas::cli
