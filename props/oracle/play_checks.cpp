#include <algorithm>
#include <array>

#include "checks.hpp"
#include "control/game_controller.hpp"
#include "damas/fen.hpp"
#include "game/board_marks.hpp"
#include "game/record.hpp"
#include "words/move_words.hpp"
#include "words/status_words.hpp"

namespace damas::oracle {
namespace {

using play::People;
using play::Session;
using Phase = Session::Phase;

/// What a refused pick or a stale move must leave alone.
struct PlayState {
  explicit PlayState(const Session& session)
      : moves(session.timeline().whole().moves().begin(), session.timeline().whole().moves().end()),
        ply(session.timeline().ply()),
        position(session.game().position()),
        shown(session.choice().shown()),
        chosen(session.choice().piece()),
        ticket(session.ticket()) {}

  friend bool operator==(const PlayState&, const PlayState&) = default;

  Moves moves;
  std::size_t ply;
  Position position;
  Position shown;
  std::optional<Square> chosen;
  std::uint64_t ticket;
};

void check_history(const Session& session) {
  const Game& shown = session.game();
  const Game& whole = session.timeline().whole();
  require(
      shown.moves().size() <= whole.moves().size() &&
          std::ranges::equal(shown.positions(), whole.positions().first(shown.positions().size())),
      "the game shown is the start of the whole game");
  if (!shown.moves().empty()) {
    const reference::Board before = to_reference(shown.positions().last(2).front());
    const auto fen_after = [](const reference::Move& move) { return reference::fen(move.after); };
    const auto moves = reference::legal_moves(before, to_string(shown.rules()));
    require(std::ranges::find(moves, to_fen(shown.position()), fen_after) != moves.end(),
            "the last move is legal by the reference");
  }
}

void check_choice(const Session& session) {
  const play::MoveEntry& choice = session.choice();
  const Position& position = session.game().position();
  const Side mover = position.side_to_move();
  require(choice.in_chain() || choice.shown() == position, "the board shows the game's position");
  const int lifted =
      position.piece_count(opponent(mover)) - choice.shown().piece_count(opponent(mover));
  require(choice.shown().piece_count(mover) == position.piece_count(mover) &&
              (lifted > 0) == choice.in_chain(),
          "only an unfinished chain lifts pieces, and only the enemy's");
  if (const std::optional<Square> square = choice.piece()) {
    const std::optional<Piece> piece = choice.shown().piece_at(*square);
    require(session.phase() == Phase::person_to_move, "a piece is chosen only on a person's turn");
    require(piece && piece->side == mover, "the chosen piece is the mover's");
    require(!choice.destinations().empty(), "the chosen piece has somewhere to go");
  }
}

void check_phase(const Session& session) {
  const Phase phase = session.phase();
  const bool persons_side = plays(session.people(), session.game().position().side_to_move());
  require((phase == Phase::over) == session.result().has_value(),
          "a game that is over has a result");
  require(phase == Phase::over || !session.game().outcome(), "a game that the rules end is over");
  require((phase == Phase::computer_to_move) == session.computer_turn().has_value(),
          "the computer is asked just on its turn");
  require(phase != Phase::computer_to_move || (!persons_side && !session.is_studying()),
          "the computer never plays for a person");
  require(phase != Phase::person_to_move || persons_side || session.is_studying(),
          "a person never plays for the computer");
  require(phase != Phase::paused || session.draw_on_offer() || session.can_play_on(),
          "a pause can be ended");
  require(!session.draw_on_offer() || session.game().draw_by_rule(), "a draw on offer is by rule");
  require(session.marked_move() < session.timeline().ply(), "the marked move has been played");
}

void check_words(Session& session) {
  std::vector<std::string> sentences = session.take_announcements();
  sentences.push_back(status_in_full(session));
  sentences.push_back(position_reached(session));
  for (const std::string& sentence : sentences) {
    require(!sentence.empty(), "nothing empty is spoken");
  }
  sentences.push_back(session.notice());
  sentences.push_back(last_move_in_words(session));
  for (const std::string& sentence : sentences) {
    require_same(sentence.find('{') == std::string::npos ? "" : sentence, "", "blanks are filled");
  }
  for (const play::Hop& hop : session.take_hops()) {
    require(hop.before.piece_at(hop.from) && !hop.before.piece_at(hop.to),
            "an animated hop takes a piece to an empty square");
  }
}

void check_table(const play::GameController& table, Square focus) {
  const play::BoardMarks marks = marks_on(table);
  require(!marks.chosen || table.position().piece_at(*marks.chosen), "a chosen square has a piece");
  require(square_name(table, marks, focus)
              .starts_with(play::square_in_words(focus, table.position().piece_at(focus))),
          "a square's name starts with its place and its piece");
  require(!table.question || !table.question->answers.back().action,
          "a question's last answer changes nothing");
}

/// Never calls `Table::settle`, so no thread starts: it makes the computer's moves itself.
class Player {
 public:
  explicit Player(Choices choices) : choices_(choices) {}

  void run() {
    start_game();
    while (!choices_.empty()) {
      const PlayState before(session_);
      act();
      require(session_.game().position() == before.position || session_.ticket() != before.ticket,
              "a new position makes a search under way stale");
      check_history(session_);
      check_choice(session_);
      check_phase(session_);
      check_words(session_);
      check_table(table_, focus_);
    }
  }

 private:
  /// Half of all actions advance the game, so that chains, endings and draws are reached.
  void act() {
    const std::vector<std::function<void()>> commands{
        [&] { pick(choices_.square()); },
        [&] { press_key(); },
        [&] { table_.drop_choice(); },
        [&] { start_game(); },
        [&] { export_and_study(); },
        [&] { table_.set_people(static_cast<People>(choices_.below(3))); },
        [&] { table_.set_level(static_cast<Level>(choices_.below(3))); },
        [&] { session_.undo(); },
        [&] { session_.redo(); },
        [&] { table_.go_to(choices_.below(256) % (session_.timeline().length() + 2)); },
        [&] { session_.play_on(); },
        [&] { table_.resign(); },
        [&] { session_.claim_draw(); },
        [&] { session_.decline_draw(); },
        [&] { deliver_old_move(); },
        [&] { play::set_language(choices_.one_of(play::languages()).code); },
        [&] { shuffle(); },
        [&] { old_turn_ = session_.computer_turn(); },
        [&] { table_.answer(choices_.below(3)); },
        [&] { table_.new_game(); },
        [&] { table_.set_rules(choices_.flag() ? Rules::english : Rules::damas); },
        [&] { set_up(); },
        [&] { table_.read_out_position(); },
    };
    const std::size_t choice = choices_.below(2 * commands.size());
    if (choice < commands.size()) {
      advance();
    } else {
      commands[choice - commands.size()]();
    }
  }

  void start_game() {
    constexpr std::array fens{"W:WK29:BK4", "B:WK22,K30:BK1,K3,12", "W:WK22:B9,10,17,18,26,K4",
                              "W:W30,31:B11,18,19,25,26,27"};
    const Rules rules = choices_.flag() ? Rules::english : Rules::damas;
    const std::size_t kind = choices_.below(fens.size() + 2);
    if (kind < fens.size()) {
      session_.start(Game(rules, parse_fen(fens.at(kind))));
    } else {
      session_.start(kind == fens.size() ? Game(rules) : Game(rules, choices_.position()));
    }
  }

  void export_and_study() {
    const PdnGame record = parse_pdn(to_pdn(record_of(session_, table_.record, "2000.01.01")));
    require(!record.error && std::ranges::equal(to_game(record).positions(),
                                                session_.timeline().whole().positions()),
            "an exported game reads back");
    table_.study(record);
  }

  void set_up() {
    if (!table_.setup) {
      table_.begin_setup();
    } else if (const std::size_t choice = choices_.below(4); choice == 0) {
      table_.cancel_setup();
    } else if (choice == 1) {
      table_.setup->piece = Piece{choices_.flag() ? Side::dark : Side::light, choices_.flag()};
    } else {
      table_.finish_setup(choice == 2);
    }
  }

  void pick(Square square) {
    const PlayState before(session_);
    if (table_.setup) {
      table_.pick(square);
      require(PlayState(session_) == before, "setting up a position leaves the game alone");
      return;
    }
    const bool in_chain = session_.choice().in_chain();
    const bool allowed = session_.phase() == Phase::person_to_move &&
                         (play::contains(session_.choice().destinations(), square) ||
                          (!in_chain && play::contains(session_.choice().movable(), square)));
    table_.pick(square);
    require(session_.notice_is_refusal() != allowed,
            "a pick is refused just when it is not allowed");
    require(allowed || (PlayState(session_) == before && !session_.notice().empty()),
            "a refused pick changes nothing and says why");
  }

  void press_key() {
    const play::BoardOrder order{choices_.flag()};
    const std::size_t key = choices_.below(9);
    if (key < 6) {
      focus_ = order.neighbour(focus_, static_cast<play::Arrow>(key));
    } else if (key < 8) {
      focus_ = order.next_option(session_.choice(), focus_, key == 7).value_or(focus_);
    } else {
      pick(focus_);
    }
    require(Square::numbered(focus_.number()).has_value(), "the focus stays on the board");
  }

  void advance() {
    if (const std::optional<play::ComputerTurn> turn = session_.computer_turn()) {
      session_.computer_moved(turn->ticket, choices_.one_of(turn->game.legal_moves()));
      require(session_.timeline().ply() == turn->game.moves().size() + 1,
              "the computer's move lands");
    } else if (session_.choice().piece()) {
      pick(choices_.one_of(session_.choice().destinations()));
    } else if (!session_.choice().movable().empty()) {
      pick(choices_.one_of(session_.choice().movable()));
    }
  }

  /// Takes a king back to where it came from, which soon repeats a position.
  void shuffle() {
    for (int ply = 0; ply < 4 && session_.game().moves().size() >= 2; ++ply) {
      const Move earlier = session_.game().moves().last(2).front();
      const std::optional<play::ComputerTurn> turn = session_.computer_turn();
      if (!turn) {
        pick(earlier.to());
        pick(earlier.from());
        continue;
      }
      for (const Move& move : turn->game.legal_moves()) {
        if (move.from() == earlier.to() && move.to() == earlier.from()) {
          session_.computer_moved(turn->ticket, move);
        }
      }
    }
  }

  void deliver_old_move() {
    if (old_turn_) {
      const PlayState before(session_);
      session_.computer_moved(old_turn_->ticket, old_turn_->game.legal_moves().front());
      require(old_turn_->ticket == before.ticket || PlayState(session_) == before,
              "a stale move never lands");
    }
  }

  Choices choices_;
  play::GameController table_{Session(), {}, [](const play::Task&) {}};
  Session& session_ = table_.session;
  Square focus_;
  std::optional<play::ComputerTurn> old_turn_;
};

}  // namespace

void check_play(Choices choices) {
  play::set_language("en");
  Player(choices).run();
}

}  // namespace damas::oracle
