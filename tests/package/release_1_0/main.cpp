// A program written against release 1.0, which calls each function of its headers. Every 1.x must
// build it and pass it as it stands.
#include <cassert>
#include <damas/endgames.hpp>
#include <damas/engine.hpp>
#include <damas/error.hpp>
#include <damas/fen.hpp>
#include <damas/game.hpp>
#include <damas/levels.hpp>
#include <damas/move.hpp>
#include <damas/pdn.hpp>
#include <damas/position.hpp>
#include <damas/rules.hpp>
#include <damas/square.hpp>
#include <sstream>

using namespace damas;

namespace {

void squares_and_positions() {
  static_assert(Square::at(1, 1) == Square(29) && Square(5).row() == 7 && Square(5).column() == 1);
  static_assert(!Square::numbered(33) && all_squares.back().number() == Square::count);
  const Position position =
      Position().with(Square(3), Piece{Side::light, true}).with_side_to_move(opponent(Side::light));
  assert(to_fen(position) == "B:WK3:B" && parse_fen("B:WK3:B") == position);
  assert(position.side_to_move() == Side::dark && position.piece_at(Square(3))->is_king);
  assert(position.piece_count(Side::light) == 1 && position.king_count(Side::dark) == 0);
  try {
    parse_fen("W:W33:B1");
    assert(false);
  } catch (const PositionError& error) {
    assert(error.cause() == PositionError::Cause::square_off_board && error.subject() == "33");
  }
}

void moves_and_games() {
  assert(rules_named("english") == Rules::english && to_string(Rules::damas) == "damas");
  assert(Game().position() == start_position(Rules::damas));
  Game game(Rules::english, parse_fen("W:WK11:B6,7"));
  const Move move = legal_moves(game.position(), game.rules()).at(0);
  assert(to_string(move) == "11x2x9" && move.from() == Square(11) && move.to() == Square(9));
  assert(move.is_capture() && !move.crowns() && move.route().size() == move.captured().size() + 1);
  game.play(move);
  assert(game.position() == after(game.positions()[0], game.moves()[0]));
  assert((game.outcome() == Outcome{Ending::no_pieces, Side::light}));
  game.undo();
  assert(game.legal_moves() == Moves{move} && game.repetitions() == 1 && game.quiet_plies() == 0);
  assert(game.draw_by_rule() != Ending::forty_moves && Game::quiet_plies_for_draw == 80);
}

void game_files() {
  std::istringstream input("[Event \"A\"]\n1. 11-15 {Old} (1. 9-13) 23-19 *\n\n1. 11-15 9-13 *\n");
  PdnReader reader(input);
  const PdnGame record = reader.next().value();
  assert(tag_value(record, "event") == "A" && record.rules == Rules::english);
  const auto& [move, notes] = record.main_line.plies.at(0);
  assert(to_string(move) == "11-15" && comment_text(notes) == "Old");
  assert(notes.at(1).kind == PdnNote::Kind::variation && notes[1].line.plies.size() == 1);
  assert(to_pdn(parse_pdn(record.source, record.source_line)) == to_pdn(record));
  assert(to_record(to_game(record)).result == PdnResult::unknown);
  assert(reader.next()->error->cause == PdnFault::Cause::illegal_move && !reader.next());
}

void players() {
  const Game game(Rules::english, parse_fen("W:W22:B18"));
  Random random(1);
  assert(easy_move(game, random) == medium_move(game, random));
  assert(level_named(to_string(Level::hard)) == Level::hard);
  Engine engine(1);
  const SearchRequest request{.depth = 4, .threads = 1, .strength = full_strength};
  const SearchResult result = engine.search(game, request, [](const SearchResult&) {});
  assert(to_string(result.line.front()) == "22x15" && result.plies_to_end == 1);
  engine.clear();
  assert(to_string(probe_endgame(game.position(), game.rules()).value()) == "win 1");
  assert(max_endgame_pieces == 4 && !probe_endgame(parse_fen("W:W30-32:B1,2"), Rules::english));
}

}  // namespace

int main() {
  squares_and_positions();
  moves_and_games();
  game_files();
  players();
}
