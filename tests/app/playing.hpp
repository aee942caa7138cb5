#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>

#include "control/game_controller.hpp"
#include "damas/fen.hpp"

namespace damas::play {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Phase = Session::Phase;

inline Game game_at(const std::string& fen, Rules rules = Rules::damas) {
  return {rules, parse_fen(fen)};
}

inline Move move_named(const Game& game, const std::string& route) {
  for (const Move& move : game.legal_moves()) {
    if (to_string(move) == route) {
      return move;
    }
  }
  throw Error(route + " is not legal");
}

inline Game played(Game game, std::initializer_list<const char*> routes) {
  for (const char* route : routes) {
    game.play(move_named(game, route));
  }
  return game;
}

inline void pick(Session& session, std::initializer_list<int> squares) {
  for (const int square : squares) {
    session.pick(Square(square));
  }
}

/// Makes the computer's move for it.
inline void reply(Session& session, const std::string& route) {
  ASSERT_EQ(session.phase(), Phase::computer_to_move);
  session.computer_moved(session.ticket(), move_named(session.game(), route));
}

inline std::string fen_of(const Session& session) { return to_fen(session.game().position()); }

/// Stands in for the window's loop: it runs what the workers post, on the test's thread.
class Loop {
 public:
  Post post() {
    return [this](Task task) {
      const std::scoped_lock lock(mutex_);
      tasks_.push_back(std::move(task));
      arrived_.notify_one();
    };
  }

  Task next() {
    std::unique_lock lock(mutex_);
    if (!arrived_.wait_for(lock, std::chrono::minutes(2), [this] { return !tasks_.empty(); })) {
      throw Error("no worker replied");
    }
    Task task = std::move(tasks_.front());
    tasks_.pop_front();
    return task;
  }

  void run_until(GameController& table, const std::function<bool()>& done) {
    for (table.settle(); !done(); table.settle()) {
      next()();
    }
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Task> tasks_;
};

/// The question's title and text, or nothing if there is none.
inline std::string question_on(const GameController& table) {
  return table.question ? table.question->title + " " + table.question->text : "";
}

}  // namespace damas::play
