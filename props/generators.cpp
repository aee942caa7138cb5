#include "generators.hpp"

#include <cstdlib>
#include <random>

#include "choices.hpp"
#include "damas/notation.hpp"
#include "rules/rule_book.hpp"

namespace damas {

void showValue(const Game& game, std::ostream& out) {
  out << to_string(game.rules()) << ' ' << to_fen(game.positions().front(), game.rules());
  for (const Move& move : game.moves()) {
    out << ' ' << to_string(move, game.rules());
  }
}

namespace props {
namespace {

/// Every run is the same and quick, unless `RC_PARAMS` says otherwise: its later values win.
const bool has_default_parameters = [] {
  const char* const given = std::getenv("RC_PARAMS");
  const std::string parameters = "seed=1 max_success=300 " + std::string(given ? given : "");
  return setenv("RC_PARAMS", parameters.c_str(), 1) == 0;
}();

class Dice {
 public:
  explicit Dice(rc::Random random) : engine_(random.next()) {}

  int below(int count) { return static_cast<int>(engine_() % static_cast<unsigned>(count)); }
  bool one_in(int count) { return below(count) == 0; }
  Square square() { return Square(1 + below(Square::count)); }
  Side side() { return one_in(2) ? Side::light : Side::dark; }
  Rules rules() { return all_rules[engine_() % all_rules.size()]; }
  Move one_of(const Moves& moves) { return moves[engine_() % moves.size()]; }

 private:
  std::mt19937_64 engine_;
};

Position with_scattered(Position position, int pieces, Dice& dice) {
  const int king_odds = 1 + dice.below(4);
  for (; pieces > 0; --pieces) {
    position =
        oracle::with_piece_if_room(position, dice.square(), {dice.side(), dice.one_in(king_odds)});
  }
  return position;
}

Game played_on(Game game, int plies, Dice& dice) {
  for (Moves moves; plies > 0 && !(moves = game.legal_moves()).empty(); --plies) {
    game.play(dice.one_of(moves));
  }
  return game;
}

/// After a few tries, a move that offers no capture.
Move calm_move(const Game& game, Dice& dice) {
  const Moves moves = game.legal_moves();
  Move move = dice.one_of(moves);
  for (int tries = 0; tries < 8; ++tries) {
    const Moves replies = legal_moves(after(game.position(), move), game.rules());
    if (!move.is_capture() && (replies.empty() || !replies.front().is_capture())) {
      break;
    }
    move = dice.one_of(moves);
  }
  return move;
}

bool is_inner(Square square) {
  return std::min(square.row(), square.column()) > 1 && std::max(square.row(), square.column()) < 8;
}

/// One light piece, and enemies on most of the squares that it could jump: those an odd number of
/// rows away. The squares that it would land on stay empty, but for a few strays.
Position chain_field(Dice& dice) {
  const bool king = dice.one_in(2);
  const Square start = king ? dice.square() : Square(13 + dice.below(20));
  Position position = Position().with(start, Piece{Side::light, king});
  for (const Square square : all_squares) {
    if (is_inner(square) && (square.row() + start.row()) % 2 != 0 && !dice.one_in(4)) {
      position = oracle::with_piece_if_room(position, square, {Side::dark, dice.one_in(3)});
    }
  }
  position = with_scattered(position, dice.below(6), dice);
  return dice.one_in(2) ? turned(position) : position;
}

/// A few light pieces, and enemies off the edge where they can be taken: long flights, and rival
/// captures for precedence to choose among.
Position capture_field(Dice& dice) {
  Position position;
  for (int left = 1 + dice.below(5); left > 0; --left) {
    position = oracle::with_piece_if_room(position, dice.square(), {Side::light, dice.one_in(2)});
  }
  const int odds = 2 + dice.below(2);
  for (const Square square : all_squares) {
    if (is_inner(square) && dice.one_in(odds)) {
      position = oracle::with_piece_if_room(position, square, {Side::dark, dice.one_in(3)});
    }
  }
  return dice.one_in(2) ? turned(position) : position;
}

Position random_position(Dice& dice) {
  switch (dice.below(4)) {
    case 0:
      return played_on(Game(dice.rules()), dice.below(80), dice).position();
    case 1:
      return with_scattered(Position().with_side_to_move(dice.side()), 1 + dice.below(32), dice);
    default:
      return chain_field(dice);
  }
}

rc::Seq<Position> simpler_positions(const Position& position) {
  std::vector<Position> simpler;
  for (const Square square : all_squares) {
    if (const std::optional<Piece> piece = position.piece_at(square)) {
      simpler.push_back(position.with(square, std::nullopt));
      const Position uncrowned =
          oracle::with_piece_if_room(simpler.back(), square, {piece->side, false});
      if (uncrowned != position) {
        simpler.push_back(uncrowned);
      }
    }
  }
  return rc::seq::fromContainer(std::move(simpler));
}

rc::Seq<Game> shorter_games(Game game) {
  if (game.moves().empty()) {
    return {};
  }
  game.undo();
  return rc::seq::just(std::move(game));
}

/// The legal move that undoes the mover's last one, if there is one.
std::optional<Move> move_back(const Game& game) {
  if (const std::span<const Move> played = game.moves(); played.size() >= 2) {
    const Move& last = played[played.size() - 2];
    for (const Move& move : game.legal_moves()) {
      if (move.from() == last.to() && move.to() == last.from()) {
        return move;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

rc::Gen<Rules> any_rules() { return rc::gen::elementOf(all_rules); }

rc::Gen<Position> any_position() { return small_position(2 * Position::max_pieces_per_side); }

rc::Gen<Position> small_position(int most) {
  return [most](const rc::Random& random, int /*size*/) {
    Dice dice(random);
    Position position = random_position(dice);
    while (position.piece_count(Side::light) + position.piece_count(Side::dark) > most) {
      // From the larger side, so that both stay on the board.
      const Square square = dice.square();
      if (const std::optional<Piece> piece = position.piece_at(square);
          piece &&
          position.piece_count(piece->side) >= position.piece_count(opponent(piece->side))) {
        position = position.with(square, std::nullopt);
      }
    }
    return rc::shrinkable::shrinkRecur(position, &simpler_positions);
  };
}

rc::Gen<Position> position_with_captures() {
  return [](const rc::Random& random, int /*size*/) {
    Dice dice(random);
    return rc::shrinkable::shrinkRecur(dice.one_in(3) ? random_position(dice) : capture_field(dice),
                                       &simpler_positions);
  };
}

rc::Gen<Game> long_ending() {
  return [](const rc::Random& random, int /*size*/) {
    Dice dice(random);
    Position start = Position().with_side_to_move(dice.side());
    const Side strong = dice.side();
    for (const Side side : {strong, opponent(strong)}) {
      const int pieces = side == strong ? 1 + dice.below(4) : 1 + dice.below(3) * dice.below(2);
      for (int left = pieces; left > 0; --left) {
        const Square square = dice.square();  // Compilers differ in the order of arguments.
        start = oracle::with_piece_if_room(start, square, {side, !dice.one_in(5)});
      }
    }
    Game game(dice.rules(), start);
    const bool shuffles = dice.one_in(8);
    for (int plies = dice.below(shuffles ? 16 : 130); plies > 0 && !game.legal_moves().empty();
         --plies) {
      game.play(shuffles ? move_back(game).value_or(calm_move(game, dice)) : calm_move(game, dice));
    }
    return rc::shrinkable::shrinkRecur(std::move(game), &shorter_games);
  };
}

rc::Gen<Game> any_game() {
  return [](const rc::Random& random, int size) {
    Dice dice(random);
    const Rules rules = dice.rules();
    const Game start(rules, dice.one_in(3) ? start_position(rules) : random_position(dice));
    return rc::shrinkable::shrinkRecur(played_on(start, dice.below(size + 1), dice),
                                       &shorter_games);
  };
}

rc::Gen<std::vector<std::uint8_t>> any_bytes() {
  return [](const rc::Random& random, int size) {
    Dice dice(random);
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(dice.below(3 * size + 1)));
    for (std::uint8_t& byte : bytes) {
      byte = static_cast<std::uint8_t>(dice.below(256));
    }
    return rc::shrinkable::shrinkRecur(std::move(bytes), [](const std::vector<std::uint8_t>& all) {
      return rc::shrink::removeChunks(all);
    });
  };
}

Position turned(const Position& position) {
  Position result = Position().with_side_to_move(opponent(position.side_to_move()));
  for (const Square square : all_squares) {
    if (const std::optional<Piece> piece = position.piece_at(square)) {
      result = result.with(turned(square), Piece{opponent(piece->side), piece->is_king});
    }
  }
  return result;
}

}  // namespace props
}  // namespace damas
