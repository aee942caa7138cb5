#pragma once

#include <array>
#include <optional>

namespace damas::match {

/// The Elo difference at which a player expects `share` of the points. Infinite at 0 and at 1.
double elo_of_share(double share);

/// A match from its first player's side. The two games of an opening are not independent, so the
/// statistics take the pair as their unit.
class MatchScore {
 public:
  struct Interval {
    double low;
    double high;
  };

  /// Each game gives 0, 1 or 2 half points.
  void add_pair(int first_game, int second_game);

  int wins() const { return games_[2]; }
  int draws() const { return games_[1]; }
  int losses() const { return games_[0]; }
  int games() const { return wins() + draws() + losses(); }
  /// How many pairs gave 0, 1, 2, 3 and 4 half points.
  const std::array<int, 5>& pairs() const { return pairs_; }

  // These need at least one pair.

  /// The share of the points, from 0 to 1.
  double share() const;
  /// Holds the true share with 95% confidence.
  Interval share_interval() const;
  /// How much likelier the results are at a difference of `elo1` than of `elo0`, as a logarithm.
  double log_likelihood_ratio(double elo0, double elo1) const;

 private:
  double variance_of_share() const;

  std::array<int, 3> games_{};
  std::array<int, 5> pairs_{};
};

/// Decides which of two Elo differences is nearer the truth, with 5% of each error.
struct SequentialTest {
  double elo0 = 0;
  double elo1 = 0;

  double ratio(const MatchScore& score) const { return score.log_likelihood_ratio(elo0, elo1); }
  /// Empty while the results could still be either's.
  std::optional<double> accepted_elo(const MatchScore& score) const;
};

}  // namespace damas::match
