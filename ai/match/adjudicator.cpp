#include "match/adjudicator.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <span>

#include "damas/endgames.hpp"
#include "rules/rule_book.hpp"

namespace damas::match {
namespace {

using Verdict = Adjudicator::Verdict;

constexpr int winning_lead = 150;
constexpr std::size_t scores_for_a_win = 3;
constexpr int level_lead = 10;
constexpr std::size_t scores_for_a_draw = 4;
/// With more pieces than this, a level game still has too much play in it.
constexpr int most_pieces_in_a_draw = 12;

/// A win of this length is safe from every draw count, running or yet to start.
int plies_before_any_draw(const Game& game) {
  const DrawRules& draws = rule_set(game.rules()).draws;
  int plies = game.countdown() ? game.countdown()->plies_left : draws.quiet_plies();
  for (const EndingLimit& limit : draws.endings) {
    plies = std::min({plies, draws.quiet_plies(), 2 * limit.moves - 1});
  }
  return plies;
}

Verdict verdict_of_tables(const Game& game) {
  // The tables know no draw rule, so they are asked only when the count of quiet moves starts.
  const std::optional<EndgameValue> value =
      game.quiet_plies() == 0 ? probe_endgame(game.position(), game.rules()) : std::nullopt;
  if (!value || value->plies > plies_before_any_draw(game)) {
    return Verdict::play_on;
  }
  if (value->result == EndgameValue::Result::draw) {
    return Verdict::draw;
  }
  const Side to_move = game.position().side_to_move();
  const Side winner = value->result == EndgameValue::Result::win ? to_move : opponent(to_move);
  return winner == Side::light ? Verdict::light_wins : Verdict::dark_wins;
}

bool last_move_was_forced(const Game& game) {
  return legal_moves(game.positions().last(2).front(), game.rules()).size() == 1;
}

}  // namespace

Verdict Adjudicator::after_move(const Game& game, std::optional<int> score) {
  assert(!game.moves().empty());
  if (const Verdict known = verdict_of_tables(game); known != Verdict::play_on) {
    return known;
  }
  // Engines play a forced move without looking, so its score says nothing.
  if (last_move_was_forced(game)) {
    return Verdict::play_on;
  }
  const Position& position = game.position();
  const Side mover = opponent(position.side_to_move());
  std::vector<int>& scores = scores_[static_cast<std::size_t>(mover)];
  if (score) {
    scores.push_back(mover == Side::light ? *score : -*score);
  } else {
    scores.clear();
  }

  constexpr int endless = std::numeric_limits<int>::max();
  if (both_say(scores_for_a_win, winning_lead, endless)) {
    return Verdict::light_wins;
  }
  if (both_say(scores_for_a_win, -endless, -winning_lead)) {
    return Verdict::dark_wins;
  }
  const int pieces = position.piece_count(Side::light) + position.piece_count(Side::dark);
  if (pieces <= most_pieces_in_a_draw && both_say(scores_for_a_draw, -level_lead, level_lead)) {
    return Verdict::draw;
  }
  return Verdict::play_on;
}

bool Adjudicator::both_say(std::size_t count, int least, int most) const {
  const auto is_within = [=](int score) { return least <= score && score <= most; };
  return std::ranges::all_of(scores_, [&](std::span<const int> scores) {
    return scores.size() >= count && std::ranges::all_of(scores.last(count), is_within);
  });
}

}  // namespace damas::match
