#include "cli/position_options.hpp"

#include "damas/fen.hpp"

namespace damas::cli {

Rules parse_rules(const std::string& name) {
  const std::optional<Rules> named = rules_named(name);
  if (!named) {
    throw Error("'" + name + "' is not a rule set; choose damas or english");
  }
  return *named;
}

void declare_rules(Options& options, Rules& rules) {
  options.add({"--rules", "R", "damas (the default) or english",
               [&rules](const std::string& name) { rules = parse_rules(name); }});
}

Option& PositionOptions::declare(Options& options) {
  declare_rules(options, rules_);
  return options.add({"--fen", "F", "The position, such as B:WK1,8,12:B3,9",
                      [this](const std::string& fen) { position_ = parse_fen(fen); }});
}

}  // namespace damas::cli
