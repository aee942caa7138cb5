#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "damas/pdn.hpp"
#include "game/board_order.hpp"
#include "game/computer.hpp"
#include "game/setup.hpp"
#include "study/coach.hpp"

namespace damas::play {

enum class Panel : std::uint8_t { none, moves, review, analysis };

/// How the game is shown. None of it is saved.
struct Preferences {
  static constexpr double smallest_text = 0.75;
  static constexpr double largest_text = 3;

  BoardOrder board{};
  Panel panel = Panel::none;
  bool square_numbers = false;
  bool mark_threats = false;
  bool notation = false;  ///< Moves are listed as `22-17`, and not in words.
  bool high_contrast = false;
  bool animation = true;
  double text_scale = 1;
};

/// Something that the player must answer before going on.
struct Question {
  struct Answer {
    std::string name;
    Task action{};
  };

  std::string title;
  std::string text;
  /// The last one changes nothing. It has the focus, and Escape gives it.
  std::vector<Answer> answers;
};

/// All that lies in front of the player: the game, the computer, the coach, and any position being
/// set up or question being asked. Its commands are those that involve more than one of them.
class GameController {
 public:
  GameController(Session start, const Preferences& shown, const Post& post);
  GameController(const GameController&) = delete;
  GameController& operator=(const GameController&) = delete;

  /// Brings the computer and the coach up to date. Call it after any command.
  void settle();

  void pick(Square square);
  /// What Escape does on the board.
  void drop_choice();
  void new_game();
  void set_rules(Rules rules);
  /// Also turns the board to put the person's side at the bottom.
  void set_people(People people);
  void set_level(Level level);
  void resign();
  /// Jumps to a position and speaks it, with its comment.
  void go_to(std::size_t ply);
  void review_game();
  void analyse_position();
  void change_text_size(int steps);
  void read_out_position();

  void begin_setup();
  void cancel_setup();
  /// Starts a game from the position, or else says why not.
  void finish_setup(bool to_analyse);
  /// Shows a recorded game, to step through.
  void study(PdnGame game);

  /// Runs `replace` now or, if a game is under way, once the player has agreed to abandon it.
  void abandon_game_for(const std::string& title, const Task& replace);
  void alert(std::string title, std::string text);
  void answer(std::size_t index);

  /// What the board shows.
  const Position& position() const { return setup ? setup->position : session.choice().shown(); }
  std::string comment() const;

  Session session;
  Preferences preferences;
  std::optional<Setup> setup;
  std::optional<Question> question;
  /// Where the game came from, if it was read.
  std::optional<PdnGame> record;
  Coach coach;

 private:
  void start(const Game& game);

  Computer computer_;
  People facing_;  // Whose view the board was last turned to suit.
};

}  // namespace damas::play
