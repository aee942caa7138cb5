#include "train/puzzle_miner.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "damas/levels.hpp"
#include "search/searcher.hpp"

namespace damas::train {
namespace {

using tactics::Puzzle;
using tactics::Theme;

/// How far each move of a solution must lead, by a search that many plies deeper than the solution.
struct Proof {
  int extra_depth;
  int gap;
};

/// Cheap searches first, since most candidates fail. A puzzle promises a lead of 70, and the rest
/// is for other searches' opinions.
constexpr std::array<Proof, 3> proofs_of_new = {{{0, 60}, {4, 72}, {8, 80}}};
constexpr Proof proof_of_known{8, 75};
constexpr std::size_t longest_solution = 12;

/// The board turned round and the colours swapped if need be, so that Light is to move.
Position for_light(const Position& position) {
  if (position.side_to_move() == Side::light) {
    return position;
  }
  Position turned;
  for (const Square square : all_squares) {
    if (const std::optional<Piece> piece = position.piece_at(square)) {
      turned = turned.with(Square(Square::count + 1 - square.number()),
                           Piece{opponent(piece->side), piece->is_king});
    }
  }
  return turned;
}

/// Whether the pieces that `line` wins are paid for with a king.
bool costs_a_king(const Position& start, const Moves& line) {
  const Side side = start.side_to_move();
  const auto lead = [side](const Position& at) {
    return at.king_count(side) - at.king_count(opponent(side));
  };
  const Position end = tactics::positions_along(start, line).back();
  return lead(end) < lead(start) && end.piece_count(opponent(side)) > 0;
}

/// Where the defender could have kept the piece, a solver would not see why it falls.
bool is_forcing(Theme theme) {
  return theme != Theme::attack && theme != Theme::bind && theme != Theme::pressure;
}

/// What `search` found, if it would make a puzzle: a win of pieces that puts the solver ahead, or
/// a block.
std::optional<Puzzle> puzzle_in(const Position& start, Rules rules, const SearchResult& search) {
  constexpr int clearly_ahead = 60;
  const int lead = tactics::piece_lead(start, start.side_to_move());
  if (search.score < clearly_ahead || lead > 0) {
    return std::nullopt;
  }
  std::optional<tactics::Tactic> tactic = tactics::pieces_won_by(start, rules, search.line);
  if (!tactic || lead + tactic->gain < 1 || costs_a_king(start, tactic->line)) {
    tactic = tactics::block_made_by(start, rules, search.line);
  }
  if (!tactic || !is_forcing(tactic->theme) || tactic->line.size() > longest_solution) {
    return std::nullopt;
  }
  // A puzzle that starts with a capture must offer a choice of them, and taking back is no puzzle.
  const Moves moves = legal_moves(start, rules);
  const bool is_obvious =
      moves.size() < 2 || (search.line.front().is_capture() &&
                           (lead < 0 || std::ranges::count_if(moves, &Move::is_capture) < 2));
  return is_obvious ? std::nullopt : std::optional(Puzzle{start, tactic->line, tactic->theme});
}

class PuzzleMiner {
 public:
  explicit PuzzleMiner(const MiningPlan& plan) : plan_(plan), random_(plan.seed) {
    for (const Puzzle& puzzle : plan.known) {
      if (is_new(puzzle) && stands(puzzle, proof_of_known)) {
        keep(puzzle);
      }
    }
  }

  const std::vector<Puzzle>& found() const { return found_; }
  bool is_full() const { return std::ssize(found_) >= plan_.per_grade * tactics::hardest_grade; }

  /// Takes at most one puzzle from a game, and leaves a game once it is one-sided.
  void mine_a_game() {
    constexpr std::size_t random_opening = 6;
    constexpr std::size_t latest_start = 50;
    constexpr std::size_t longest_game = 80;
    constexpr int one_sided = 130;
    ++games_;
    // Otherwise every puzzle would come from an opening.
    const std::size_t start = random_opening + 2 + random_() % latest_start;
    Game game(plan_.rules);
    while (!game.outcome() && game.moves().size() < longest_game) {
      if (game.moves().size() < random_opening) {
        game.play(medium_move(game, random_));
        continue;
      }
      const bool is_mining = game.moves().size() >= start;
      const SearchResult search = glance(game, is_mining ? 1'000 : 300);
      if (std::abs(search.score) > one_sided || (is_mining && try_each_step(game))) {
        return;
      }
      game.play(search.line.front());
    }
  }

 private:
  SearchResult glance(const Game& game, std::uint64_t nodes) {
    return player_.search(game, {.nodes = nodes, .analysis = true});
  }

  /// Whether some step here allows a puzzle, which is then kept.
  bool try_each_step(Game game) {
    for (const Move& move : game.legal_moves()) {
      game.play(move);
      if (!move.is_capture() && !game.outcome() && try_position(game)) {
        return true;
      }
      game.undo();
    }
    return false;
  }

  bool try_position(const Game& game) {
    constexpr int worth_a_look = 45;
    const SearchResult first = glance(game, 400);
    const bool is_plain_capture = first.line.front().is_capture() && !has_room_in(1);
    if (first.score < worth_a_look || is_plain_capture) {
      return false;
    }
    const Game turned(plan_.rules, for_light(game.position()));
    const std::optional<Puzzle> puzzle =
        puzzle_in(turned.position(), plan_.rules, glance(turned, 4'000));
    const auto holds = [&](Proof proof) { return stands(*puzzle, proof); };
    if (!puzzle || !has_room_for(*puzzle) || !is_new(*puzzle) ||
        !std::ranges::all_of(proofs_of_new, holds)) {
      return false;
    }
    keep(*puzzle);
    return true;
  }

  bool has_room_in(int grade) const {
    return std::ranges::count(found_, grade, &Puzzle::grade) < plan_.per_grade;
  }

  /// A theme's share of a grade starts at a third and grows, so that the rare ones get their
  /// chance.
  bool has_room_for(const Puzzle& puzzle) const {
    const auto alike = std::ranges::count_if(found_, [&](const Puzzle& other) {
      return other.grade() == puzzle.grade() && other.theme == puzzle.theme;
    });
    constexpr int games_for_one_more = 80;
    return has_room_in(puzzle.grade()) &&
           alike < plan_.per_grade / 3 + 1 + games_ / games_for_one_more;
  }

  bool is_new(const Puzzle& puzzle) const {
    return std::ranges::none_of(found_, std::bind_front(tactics::are_twins, std::cref(puzzle)));
  }

  void keep(const Puzzle& puzzle) {
    found_.insert(std::ranges::upper_bound(found_, puzzle.grade(), {}, &Puzzle::grade), puzzle);
  }

  /// Whether each of the solver's moves is the only good one. The end is
  /// checked first: it is the cheapest, and the likeliest to fail.
  bool stands(const Puzzle& puzzle, Proof proof) {
    constexpr int ahead = 60;
    constexpr int winning_anyway = 100;
    const int depth = static_cast<int>(puzzle.solution.size()) + proof.extra_depth;
    Game game(plan_.rules, puzzle.start);
    for (const Move& move : puzzle.solution) {
      game.play(move);
    }
    while (!game.moves().empty()) {
      const Move move = game.moves().back();
      game.undo();
      if (game.moves().size() % 2 == 1 || game.legal_moves().size() == 1) {
        continue;
      }
      prover_.clear();
      const SearchResult search =
          prover_.search(game, {.depth = depth, .analysis = true, .lines = 2});
      const int second = search.lines[1].score;
      if (search.line.front() != move || search.score < ahead ||
          search.score - second < proof.gap || (game.moves().empty() && second >= winning_anyway)) {
        return false;
      }
    }
    return true;
  }

  const MiningPlan& plan_;
  Random random_;
  Engine player_{1};
  Searcher prover_{4, Techniques().cautious()};
  int games_ = 0;
  std::vector<Puzzle> found_;
};

}  // namespace

std::vector<Puzzle> mine_puzzles(const MiningPlan& plan, const MiningProgress& progress) {
  PuzzleMiner miner(plan);
  for (int games = 1; games <= plan.games && !miner.is_full(); ++games) {
    miner.mine_a_game();
    if (progress) {
      progress(games, miner.found());
    }
  }
  return miner.found();
}

}  // namespace damas::train
