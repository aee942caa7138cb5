// A property is only as good as the positions that it meets.

#include <algorithm>
#include <iostream>
#include <map>

#include "checks.hpp"
#include "generators.hpp"

namespace damas::props {
namespace {

/// Judged by the reference, so that a fault in the kernel cannot hide a poor generator.
std::map<std::string, bool> features_of(const Position& position) {
  const auto moves = reference::legal_moves(oracle::to_reference(position), false);
  const auto square = [](const reference::Move& move, std::size_t hop) {
    return reference::number_of(move.route.at(hop));
  };
  const auto last = [&](const reference::Move& move) {
    return square(move, move.route.size() - 1);
  };
  const auto any = [&](const std::function<bool(const reference::Move&)>& holds) {
    return std::ranges::any_of(moves, holds);
  };
  const auto any_other_chain = [&](const reference::Move& move, bool same_end) {
    return any([&](const reference::Move& other) {
      return &other != &move && move.captured.size() > 1 && other.captured.size() > 1 &&
             square(other, 0) == square(move, 0) &&
             (same_end ? last(other) == last(move) : square(other, 1) == square(move, 1));
    });
  };
  using M = const reference::Move&;
  return {
      {"no capture", !any([](M move) { return !move.captured.empty(); })},
      {"no move", moves.empty()},
      {"chain of three or more", any([](M move) { return move.captured.size() >= 3; })},
      {"chain of six or more", any([](M move) { return move.captured.size() >= 6; })},
      {"branch within a chain", any([&](M move) { return any_other_chain(move, false); })},
      {"two routes with the same ends", any([&](M move) { return any_other_chain(move, true); })},
      {"circle", any([&](M move) { return square(move, 0) == last(move); })},
      {"capture that crowns", any([](M move) { return move.crowns && !move.captured.empty(); })},
      {"step that crowns", any([](M move) { return move.crowns && move.captured.empty(); })},
  };
}

TEST(Generators, ReachTheHardCases) {
  const std::map<std::string, double> least_percent = {
      {"no capture", 15},
      {"no move", 0.5},
      {"chain of three or more", 15},
      {"chain of six or more", 3},
      {"branch within a chain", 10},
      {"two routes with the same ends", 8},
      {"circle", 3},
      {"capture that crowns", 5},
      {"step that crowns", 5},
  };
  constexpr int draws = 2000;
  std::map<std::string, int> counts;
  rc::Random random(1);
  for (int draw = 0; draw < draws; ++draw) {
    for (const auto& [feature, present] : features_of(any_position()(random.split()).value())) {
      counts[feature] += present ? 1 : 0;
    }
  }
  for (const auto& [feature, least] : least_percent) {
    const double percent = 100.0 * counts.at(feature) / draws;
    std::cout << feature << ": " << percent << "%\n";
    EXPECT_GE(percent, least) << feature;
  }
}

TEST(Generators, AFailureShrinksToAFewPiecesAndPrintsItsFen) {
  const auto result = rc::detail::checkTestable([] {
    for (const Move& move : legal_moves(*any_position(), Rules::damas)) {
      RC_ASSERT_FALSE(move.captured().size() == 2);
    }
  });
  ASSERT_TRUE(result.is<rc::detail::FailureResult>());
  const std::string fen = result.get<rc::detail::FailureResult>().counterExample.at(0).second;
  const Position position = parse_fen(fen);
  EXPECT_EQ(position.piece_count(position.side_to_move()), 1) << fen;
  EXPECT_EQ(position.piece_count(opponent(position.side_to_move())), 2) << fen;
}

}  // namespace
}  // namespace damas::props
