#pragma once

#include <cstdint>
#include <set>
#include <string>

#include "damas/engine.hpp"
#include "damas/levels.hpp"

namespace damas::cli {

/// An endless supply of openings, no two alike: a few random moves, kept if they leave nothing to
/// capture and a search finds them even. The same seed gives the same openings.
class Openings {
 public:
  Openings(Rules rules, std::uint64_t seed) : rules_(rules), random_(seed) {}

  Game next();

 private:
  bool is_balanced(const Game& game);

  Rules rules_;
  Random random_;
  Engine judge_{1};
  std::set<std::string> seen_;
};

}  // namespace damas::cli
