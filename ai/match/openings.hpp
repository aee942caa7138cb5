#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "damas/engine.hpp"
#include "damas/levels.hpp"
#include "rules/ballots.hpp"

namespace damas::match {

/// An endless supply of openings. The same seed gives the same ones.
class Openings {
 public:
  Openings(Rules rules, std::uint64_t seed) : rules_(rules), random_(seed) {}

  /// A few random moves that leave nothing to capture and that a search finds even. No two are
  /// alike.
  Game next_random();
  /// A ballot, drawn from those not yet played. When all have been, the deck is full again.
  Game next_ballot();

 private:
  bool is_balanced(const Game& game);

  Rules rules_;
  Random random_;
  Engine engine_{1};
  std::set<std::string> seen_;
  std::vector<Ballot> deck_;
};

}  // namespace damas::match
