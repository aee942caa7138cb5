#include "tactics/verdict.hpp"

#include <algorithm>
#include <vector>

namespace damas::tactics {
namespace {

constexpr int blunder_loss = 180;
/// As much of a line as is worth watching when it shows nothing in particular.
constexpr std::size_t plies_shown = 5;

Tactic opening_of(const Moves& line, std::size_t plies) {
  const auto count = static_cast<std::ptrdiff_t>(std::min(plies, line.size()));
  return {.line = {line.begin(), line.begin() + count}};
}

/// The two ways on from one position: with the move that was played, and with the best.
class Comparison {
 public:
  Comparison(const Position& position, Rules rules, const Move& move, const Appraisal& before,
             const Appraisal& after)
      : position_(position), rules_(rules), before_(before), after_(after), played_{move} {
    played_.insert(played_.end(), after.line.begin(), after.line.end());
  }

  /// The plainest first. The last is `unknown`.
  std::vector<Reason> reasons() const {
    std::vector<Reason> found;
    add_results(found);
    add_pieces(found);
    add_crowns(found);
    std::ranges::stable_sort(found, {}, effort_to_see);
    found.push_back({Reason::Kind::unknown, opening_of(after_.line, plies_shown)});
    return found;
  }

 private:
  /// A short reason is plainer than a long one, and a piece lost than a king made.
  static std::size_t effort_to_see(const Reason& reason) {
    constexpr std::size_t for_a_crown = 6;
    constexpr std::size_t for_no_theme = 100;
    return (reason.moves > 0 ? 2 * static_cast<std::size_t>(reason.moves) - 1
                             : reason.tactic.line.size()) +
           (reason.tactic.theme == Theme::crown ? for_a_crown : 0) +
           (reason.is_specific() ? 0 : for_no_theme);
  }

  void add_results(std::vector<Reason>& found) const {
    const int won_in = before_.plies_to_end.value_or(0);
    const int lost_in = after_.plies_to_end.value_or(0);
    if (won_in > 0) {
      found.push_back({Reason::Kind::misses_win, {.line = before_.line}, (won_in + 1) / 2});
    }
    if (lost_in > 0) {
      found.push_back({Reason::Kind::allows_win, {.line = after_.line}, (lost_in + 1) / 2});
    }
    if (before_.exact && before_.exact->result == EndgameValue::Result::win) {
      found.push_back({Reason::Kind::spoils_ending, opening_of(before_.line, plies_shown)});
    } else if (before_.exact) {
      found.push_back({Reason::Kind::loses_ending, opening_of(after_.line, plies_shown)});
    }
  }

  /// A piece is put down to the move only if the other way on does better.
  void add_pieces(std::vector<Reason>& found) const {
    const Move& move = played_.front();
    const auto owed = static_cast<int>(move.captured().size());
    const auto lost = pieces_won_by(after(position_, move), rules_, after_.line, owed);
    if (lost && gain_along(before_.line, lost->line.size() + 1) > -lost->gain) {
      found.push_back({Reason::Kind::allows, *lost});
    }
    const auto won = pieces_won_by(position_, rules_, before_.line);
    if (won && gain_along(played_, won->line.size()) < won->gain) {
      found.push_back({Reason::Kind::misses, *won});
    }
  }

  void add_crowns(std::vector<Reason>& found) const {
    const Moves& best = before_.line;
    const auto theirs = crown_won_by(after(position_, played_.front()), after_.line);
    if (theirs && !crowns_within(best, 1, theirs->line.size() + 1)) {
      found.push_back({Reason::Kind::allows, *theirs});
    }
    const auto ours = crown_won_by(position_, best);
    if (ours && !crowns_within(played_, 0, ours->line.size())) {
      found.push_back({Reason::Kind::misses, *ours});
    }
  }

  /// The mover's gain in pieces a little after `plies`, once the captures are over.
  int gain_along(const Moves& line, std::size_t plies) const {
    std::size_t end = std::min(plies + 2, line.size());
    while (end < line.size() &&
           (line[end].is_capture() ||
            (line[end - 1].is_capture() && end + 1 < line.size() && line[end + 1].is_capture()))) {
      ++end;
    }
    const Side side = position_.side_to_move();
    return piece_lead(positions_along(position_, line)[end], side) - piece_lead(position_, side);
  }

  /// Whether the side that plays `line[first]` crowns within `plies`, or a move later.
  static bool crowns_within(const Moves& line, std::size_t first, std::size_t plies) {
    for (std::size_t ply = first; ply < std::min(plies + 2, line.size()); ply += 2) {
      if (line[ply].crowns()) {
        return true;
      }
    }
    return false;
  }

  const Position& position_;
  Rules rules_;
  const Appraisal& before_;
  const Appraisal& after_;
  Moves played_;
};

/// Nobody needs praise for making the one capture on the board.
bool was_hard_to_find(const Position& position, Rules rules, const Move& move) {
  return !move.is_capture() ||
         std::ranges::count_if(legal_moves(position, rules), &Move::is_capture) > 1;
}

}  // namespace

Verdict verdict_on(const Position& position, Rules rules, const Move& move, const Appraisal& before,
                   const Appraisal& after) {
  if (before.line.empty()) {
    return {};  // The game went on past a draw.
  }
  const int loss = before.score + after.score;
  // After the engine's own choice, a fall only means that it now sees further.
  if (move == before.line.front()) {
    const bool alone = before.second && -after.score - *before.second >= mistake_loss &&
                       before.score - *before.second >= mistake_loss &&
                       was_hard_to_find(position, rules, move);
    return {alone ? Verdict::Kind::only_move : Verdict::Kind::sound};
  }
  if (loss < mistake_loss) {
    return {Verdict::Kind::sound, std::max(loss, 0)};
  }
  return {loss >= blunder_loss ? Verdict::Kind::blunder : Verdict::Kind::mistake, loss,
          Comparison(position, rules, move, before, after).reasons().front(), before.line};
}

std::optional<Reason> punishment_of(const Position& position, Rules rules, const Move& move,
                                    const Appraisal& before, const Appraisal& after) {
  for (const Reason& reason : Comparison(position, rules, move, before, after).reasons()) {
    if (reason.is_specific() && !reason.replaces_move()) {
      return reason;
    }
  }
  return std::nullopt;
}

}  // namespace damas::tactics
