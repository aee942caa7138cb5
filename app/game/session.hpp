#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "game/move_entry.hpp"
#include "game/settings.hpp"
#include "game/timeline.hpp"
#include "words/translation.hpp"

namespace damas::play {

/// All that the computer needs to choose a move on another thread.
struct ComputerTurn {
  std::uint64_t ticket;
  Game game;
  Opponent opponent;
  std::uint64_t seed;
};

/// A game as a person plays it. Every command is safe at any time: one that does not apply
/// changes nothing.
class Session {
 public:
  enum class Phase : std::uint8_t {
    person_to_move,
    computer_to_move,
    paused,  ///< The computer's turn, but it waits: on a draw offer, or at an earlier position.
    over,
  };

  explicit Session(const Game& game = Game(), People people = People::light,
                   const Opponent& opponent = {}, std::uint64_t seed = 0);

  /// Chooses the piece on `square`, or moves the chosen one there, or says why not.
  void pick(Square square);
  /// Drops the choice, and takes an unfinished chain back.
  void drop_choice();

  /// Plays on from the end of `game`.
  void start(const Game& game);
  /// Shows the start of a recorded game, to step through. The computer stays out of it until a
  /// piece is moved or `play_on` is called.
  void study(const Game& game);
  void set_people(People people);
  void set_opponent(const Opponent& opponent);

  /// Back to the person's previous turn.
  void undo();
  void redo();
  void go_to(std::size_t ply);
  /// Forgets the later moves and goes on from the position shown. In a recorded game the person
  /// takes the side to move.
  void play_on();
  void resign();
  void claim_draw();
  void decline_draw();

  /// Set while it is for the computer to move.
  std::optional<ComputerTurn> computer_turn() const;
  /// Ignored unless `ticket` is the present one, so that a stale move never lands.
  void computer_moved(std::uint64_t ticket, const Move& move);
  /// Changes whenever a search that is under way has become useless.
  std::uint64_t ticket() const { return ticket_; }

  const Timeline& timeline() const { return timeline_; }
  const Game& game() const { return timeline_.shown(); }
  const MoveEntry& choice() const { return choice_; }
  People people() const { return people_; }
  const Opponent& opponent() const { return opponent_; }
  bool is_studying() const { return studying_; }
  Phase phase() const;
  /// The result at the position shown.
  std::optional<Result> result() const;
  /// The result at the end of the whole game.
  std::optional<Result> final_result() const;
  /// Whether starting another game would abandon this one, so that the person should be asked.
  bool under_way() const;
  bool can_undo() const { return undo_target().has_value(); }
  bool can_redo() const { return !timeline_.at_end(); }
  bool can_play_on() const;
  bool can_resign() const { return !studying_ && timeline_.at_end() && !result(); }
  std::optional<Ending> draw_on_offer() const;
  std::optional<Ending> draw_to_claim() const;
  /// Which move, counted from 0, is marked on the board and told under it.
  std::optional<std::size_t> marked_move() const;

  /// The answer to the last pick or command, or nothing.
  std::string notice() const { return notice_ ? notice_() : ""; }
  bool notice_is_refusal() const { return refused_; }
  /// The pieces that the notice points to.
  const std::vector<Square>& pointed_out() const { return pointed_out_; }
  void show(Sentence sentence);
  /// Shows and speaks `sentence`.
  void tell(Sentence sentence);
  void refuse(Sentence sentence);
  /// Speaks what is already on the screen.
  void announce(std::string text) { announcements_.push_back(std::move(text)); }

  /// What to speak and what to animate since these were last called.
  std::vector<std::string> take_announcements() { return std::exchange(announcements_, {}); }
  std::vector<Hop> take_hops() { return std::exchange(hops_, {}); }

 private:
  struct DeclinedDraw {
    std::size_t ply;
    Ending ending;
  };

  void choose(Square square);
  void hop_to(Square square);
  void refuse_pick(Square square);
  void play(const Move& move, bool by_computer);
  void take_over();
  void end_by_agreement(const Result& agreed);
  void position_changed();
  void clear_notice();
  bool is_persons_turn(std::size_t ply) const;
  bool draw_was_declined() const;
  std::optional<std::size_t> undo_target() const;

  Timeline timeline_;
  MoveEntry choice_;
  People people_;
  Opponent opponent_;
  std::uint64_t seed_;
  std::uint64_t ticket_ = 0;
  bool studying_ = false;
  std::optional<Result> agreed_;  // A resignation or a claimed draw, at the end of the timeline.
  std::vector<DeclinedDraw> declined_;

  Sentence notice_;
  bool refused_ = false;
  std::vector<Square> pointed_out_;
  std::vector<std::string> announcements_;
  std::vector<Hop> hops_;
};

}  // namespace damas::play
