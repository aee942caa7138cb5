#include "tactics/tactic.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace damas::tactics {
namespace {

constexpr auto theme_names = std::to_array<std::string_view>(
    {"capture", "exchange", "shot", "combination", "breakthrough", "fork", "trap", "pin", "attack",
     "squeeze", "bind", "crown", "block", "pressure"});
static_assert(theme_names.size() == static_cast<std::size_t>(Theme::pressure) + 1);

/// Further off than this, a person would not put a gain down to the first move.
constexpr std::size_t farthest_ply = 20;
/// A gain counts once it has lasted this long.
constexpr std::size_t lasting_plies = 4;

bool has(const std::vector<Square>& squares, Square square) {
  return std::ranges::find(squares, square) != squares.end();
}

Moves first_moves(const Moves& line, std::size_t count) {
  return {line.begin(), line.begin() + static_cast<std::ptrdiff_t>(count)};
}

/// Where the piece on `square` stands after `move`.
Square followed(Square square, const Move& move) {
  return move.from() == square ? move.to() : square;
}

/// A line with its positions. The attacker plays the even plies.
class LineReader {
 public:
  LineReader(const Position& start, Rules rules, const Moves& line, int owed)
      : rules_(rules),
        line_(line),
        positions_(positions_along(start, line)),
        attacker_(start.side_to_move()),
        first_lead_(piece_lead(start, attacker_) + owed) {}

  std::optional<Tactic> pieces_won() const {
    for (std::size_t end = 1; end <= std::min(line_.size(), farthest_ply); ++end) {
      if (line_[end - 1].is_capture() && is_settled(end) && gain_lasts(end)) {
        return tactic_until(end);
      }
    }
    return std::nullopt;
  }

 private:
  int gain_at(std::size_t ply) const {
    return piece_lead(positions_[ply], attacker_) - first_lead_;
  }

  /// Whether the captures are over. Where the line stops, none may be left to make.
  bool is_settled(std::size_t ply) const {
    return ply < line_.size() ? !line_[ply].is_capture()
                              : ply % 2 == 0 || attacked(positions_[ply], attacker_).empty();
  }

  bool gain_lasts(std::size_t end) const {
    for (std::size_t ply = end; ply <= std::min(end + lasting_plies, line_.size()); ++ply) {
      // The attacker may give a piece for a moment, so look only when the defender is to move.
      if ((ply == end || (ply % 2 == 1 && is_settled(ply))) && gain_at(ply) < 1) {
        return false;
      }
    }
    return true;
  }

  std::vector<Square> attacked(const Position& position, Side side) const {
    return under_attack(position, side, rules_);
  }

  Tactic tactic_until(std::size_t end) const {
    const std::size_t last = (end - 1) / 2 * 2;
    std::size_t start = last;
    while (start >= 2 && line_[start - 1].is_capture()) {
      start -= 2;
    }
    Tactic tactic{.line = first_moves(line_, end), .start = start, .gain = gain_at(end)};
    if (!line_[start].is_capture()) {
      tactic.theme = line_[last].crowns() ? Theme::breakthrough
                     : last > start + 2   ? Theme::combination
                                          : Theme::shot;
      tactic.targets = {line_[start + 1].captured().front()};
    } else if (start == 0) {
      tactic.theme = last == 0 ? Theme::capture : Theme::exchange;
      tactic.targets.assign(line_[0].captured().begin(), line_[0].captured().end());
    } else {
      tactic.start -= 2;
      name_the_threat(tactic);
    }
    for (std::size_t ply = tactic.start; ply < end; ++ply) {
      (ply % 2 == 0 ? tactic.taken : tactic.given) +=
          static_cast<int>(line_[ply].captured().size());
    }
    if (tactic.taken <= tactic.given) {
      tactic.theme = Theme::pressure;  // The piece was won earlier, and this only keeps it.
    }
    return tactic;
  }

  /// The attacker moves, the defender makes a step, and the attacker captures: why?
  void name_the_threat(Tactic& tactic) const {
    const Side defender = opponent(attacker_);
    const Position& position = positions_[tactic.start + 1];
    const Moves replies = legal_moves(position, rules_);
    const auto after_every_reply = [&](const auto& holds) {
      return std::ranges::all_of(replies, [&](const Move& reply) {
        return holds(reply, attacked(after(position, reply), defender));
      });
    };

    tactic.targets = attacked(position, defender);
    const auto victim = std::ranges::find_if(tactic.targets, [&](Square target) {
      return followed(target, line_[tactic.start + 1]) == line_[tactic.start + 2].captured()[0];
    });
    if (!after_every_reply([](const Move&, const auto& loose) { return !loose.empty(); })) {
      const Move& reply = line_[tactic.start + 1];
      const Square taken = line_[tactic.start + 2].captured()[0];
      tactic.theme = victim != tactic.targets.end() ? Theme::attack : Theme::bind;
      tactic.targets = {taken == reply.to() ? reply.from() : taken};
    } else if (tactic.targets.empty()) {
      tactic.theme = Theme::squeeze;
    } else if (victim != tactic.targets.end() && tactic.targets.size() > 1) {
      tactic.theme = Theme::fork;
    } else if (victim != tactic.targets.end() &&
               after_every_reply([&](const Move& reply, const auto& loose) {
                 return has(loose, followed(*victim, reply));
               })) {
      tactic.theme = Theme::trap;
    } else {
      tactic.theme = Theme::pin;
    }
  }

  Rules rules_;
  const Moves& line_;
  std::vector<Position> positions_;
  Side attacker_;
  int first_lead_;
};

}  // namespace

std::string_view to_string(Theme theme) { return theme_names.at(static_cast<std::size_t>(theme)); }

std::optional<Theme> theme_named(std::string_view name) {
  const auto index = std::ranges::find(theme_names, name) - theme_names.begin();
  return index < std::ssize(theme_names) ? std::optional(static_cast<Theme>(index)) : std::nullopt;
}

int piece_lead(const Position& position, Side side) {
  return position.piece_count(side) - position.piece_count(opponent(side));
}

std::vector<Position> positions_along(const Position& start, const Moves& line) {
  std::vector<Position> positions{start};
  for (const Move& move : line) {
    positions.push_back(after(positions.back(), move));
  }
  return positions;
}

std::vector<Square> under_attack(const Position& position, Side side, Rules rules) {
  std::vector<Square> squares;
  for (const Move& move : legal_moves(position.with_side_to_move(opponent(side)), rules)) {
    if (move.is_capture() && !has(squares, move.captured().front())) {
      squares.push_back(move.captured().front());
    }
  }
  return squares;
}

std::optional<Tactic> pieces_won_by(const Position& start, Rules rules, const Moves& line,
                                    int owed) {
  return LineReader(start, rules, line, owed).pieces_won();
}

std::optional<Tactic> crown_won_by(const Position& start, const Moves& line) {
  for (std::size_t ply = 0; ply + 1 < std::min(line.size(), farthest_ply); ply += 2) {
    const auto taken_next = line[ply + 1].captured();
    if (line[ply].crowns() && std::ranges::find(taken_next, line[ply].to()) == taken_next.end()) {
      const Side side = start.side_to_move();
      Moves moves = first_moves(line, ply + 1);
      const int gain =
          piece_lead(positions_along(start, moves).back(), side) - piece_lead(start, side);
      return Tactic{.theme = Theme::crown,
                    .line = std::move(moves),
                    .start = ply,
                    .targets = {line[ply].to()},
                    .gain = gain};
    }
  }
  return std::nullopt;
}

std::optional<Tactic> block_made_by(const Position& start, Rules rules, const Moves& line) {
  const Position end = positions_along(start, line).back();
  if (line.size() % 2 == 0 || end.piece_count(end.side_to_move()) == 0 ||
      !legal_moves(end, rules).empty()) {
    return std::nullopt;
  }
  return Tactic{.theme = Theme::block, .line = line, .start = line.size() - 1};
}

}  // namespace damas::tactics
