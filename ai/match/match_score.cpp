#include "match/match_score.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <limits>

namespace damas::match {
namespace {

double share_at_elo(double elo) { return 1 / (1 + std::pow(10.0, -elo / 400)); }

}  // namespace

double elo_of_share(double share) {
  if (share <= 0 || share >= 1) {
    return std::copysign(std::numeric_limits<double>::infinity(), share - 0.5);
  }
  return 400 * std::log10(share / (1 - share));
}

void MatchScore::add_pair(int first_game, int second_game) {
  assert(std::min(first_game, second_game) >= 0 && std::max(first_game, second_game) <= 2);
  const auto first = static_cast<std::size_t>(first_game);
  const auto second = static_cast<std::size_t>(second_game);
  ++games_[first];
  ++games_[second];
  ++pairs_[first + second];
}

double MatchScore::share() const {
  assert(games() > 0);
  return (wins() + draws() / 2.0) / games();
}

double MatchScore::variance_of_share() const {
  // One imagined pair, spread over the five results, keeps a few equal results from seeming sure.
  constexpr double imagined = 0.2;
  double squares = 0;
  for (std::size_t points = 0; points < pairs_.size(); ++points) {
    const double deviation = static_cast<double>(points) / 4 - share();
    squares += (pairs_[points] + imagined) * deviation * deviation;
  }
  const double count = games() / 2.0;
  return squares / count / count;
}

MatchScore::Interval MatchScore::share_interval() const {
  const double margin = 1.96 * std::sqrt(variance_of_share());
  return {std::max(share() - margin, 0.0), std::min(share() + margin, 1.0)};
}

double MatchScore::log_likelihood_ratio(double elo0, double elo1) const {
  const double share0 = share_at_elo(elo0);
  const double share1 = share_at_elo(elo1);
  return (share1 - share0) * (2 * share() - share0 - share1) / (2 * variance_of_share());
}

std::optional<double> SequentialTest::accepted_elo(const MatchScore& score) const {
  constexpr double bound = 2.944;  // ln 19
  if (std::abs(ratio(score)) < bound) {
    return std::nullopt;
  }
  return ratio(score) > 0 ? elo1 : elo0;
}

}  // namespace damas::match
