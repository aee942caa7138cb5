#include "study/coach.hpp"

#include <algorithm>

#include "words/move_words.hpp"

namespace damas::play {
namespace {

constexpr std::chrono::milliseconds hint_time{500};
/// Analysis ends by itself, so that a window left open falls idle.
constexpr std::chrono::seconds analysis_time{3};
/// A count of nodes and not a time, so that a game gets the same review on every machine.
constexpr std::uint64_t review_nodes = 600'000;

/// How many of the positions in `a` are reached in the same way in `b`.
std::size_t positions_shared(const Game& a, const Game& b) {
  if (a.rules() != b.rules()) {
    return 0;
  }
  const auto positions = a.positions();
  return static_cast<std::size_t>(std::ranges::mismatch(positions, b.positions()).in1 -
                                  positions.begin());
}

}  // namespace

void Coach::follow(bool analysing) {
  const bool moved_on = std::exchange(ticket_, session_.ticket()) != session_.ticket();
  if (moved_on) {
    hinter_.cancel();
    hint_.reset();
    follow_with_review();
  }
  if (moved_on || !analysing) {
    analyst_.cancel();
    analysis_.reset();
  }
  if (analysing && !analysis_ && !session_.game().outcome()) {
    analyse();
  }
}

void Coach::ask_for_hint() {
  if (!can_hint()) {
    return;
  }
  session_.drop_choice();
  session_.show([] { return tr("Looking for a good move…"); });
  hinter_.start([this, game = session_.game()](const Worker::Link& link) {
    const SearchRequest request{.time = hint_time, .analysis = true, .stop = link.stop};
    link.reply([this, hint = hint_from(game, Engine().search(game, request))] {
      hint_ = hint;
      session_.tell([hint] { return hint_in_words(hint); });
    });
  });
}

void Coach::analyse() {
  analysis_ = Analysis{session_.game().position()};
  analyst_.start([this, game = session_.game()](const Worker::Link& link) {
    Analysis found{game.position(), {}, probe_endgame(game.position(), game.rules(), link.stop)};
    const auto report = [&](const SearchResult& search) {
      found.search = search;
      link.reply([this, found] { analysis_ = found; });
    };
    const SearchRequest request{.time = analysis_time, .analysis = true, .stop = link.stop};
    report(Engine().search(game, request, report));
    link.reply([this] { analysis_finished(); });
  });
}

void Coach::analysis_finished() {
  if (analysis_) {
    analysis_->finished = true;
    session_.announce(paragraph({verdict_in_words(*analysis_), score_in_words(*analysis_)}));
  }
}

void Coach::start_review() {
  if (!can_review()) {
    return;
  }
  if (!review_) {
    review_ = Review{session_.timeline().whole()};
  }
  reviewing_ = !review_->complete();
  reviewer_.start([this, todo = *review_](const Worker::Link& link) {
    Engine engine;
    const SearchRequest request{.nodes = review_nodes, .analysis = true, .stop = link.stop};
    Timeline timeline(todo.game);
    for (std::size_t ply = todo.appraisals.size();
         ply <= timeline.length() && !link.stop.stop_requested(); ++ply) {
      timeline.go_to(ply);
      link.reply([this, appraisal = appraise(timeline.shown(), engine, request)] {
        add_appraisal(appraisal);
      });
    }
  });
}

void Coach::add_appraisal(const Appraisal& appraisal) {
  if (review_) {
    review_->appraisals.push_back(appraisal);
    if (review_->complete()) {
      reviewing_ = false;
      session_.announce(review_summary(*review_));
    }
  }
}

void Coach::cancel_review() {
  reviewer_.cancel();
  reviewing_ = false;
}

void Coach::follow_with_review() {
  const Game& game = session_.timeline().whole();
  if (!review_) {
    return;
  }
  const std::size_t shared = positions_shared(review_->game, game);
  if (shared == game.positions().size() && shared == review_->game.positions().size()) {
    return;
  }
  const bool was_reviewing = reviewing_;
  cancel_review();
  if (shared <= 1) {
    review_.reset();
    return;
  }
  review_->game = game;
  review_->appraisals.resize(std::min(shared, review_->appraisals.size()));
  if (was_reviewing) {
    start_review();
  }
}

}  // namespace damas::play
