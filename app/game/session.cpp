#include "game/session.hpp"

#include <algorithm>

#include "words/move_words.hpp"
#include "words/refusal.hpp"
#include "words/status_words.hpp"

namespace damas::play {
namespace {

/// Spreads consecutive numbers over all 64 bits.
constexpr std::uint64_t seed_stride = 0x9E3779B97F4A7C15;

std::optional<Result> result_by_rule(const Game& game) {
  const std::optional<Outcome> outcome = game.outcome();
  return outcome ? std::optional(Result{outcome->winner, outcome->ending}) : std::nullopt;
}

}  // namespace

Session::Session(const Game& game, People people, const Opponent& opponent, std::uint64_t seed)
    : timeline_(game), choice_(game), people_(people), opponent_(opponent), seed_(seed) {}

void Session::pick(Square square) {
  const bool may_move = phase() == Phase::person_to_move;
  if (may_move && contains(choice_.destinations(), square)) {
    hop_to(square);
  } else if (may_move && !choice_.in_chain() && contains(choice_.movable(), square)) {
    choose(square);
  } else {
    refuse_pick(square);
  }
}

void Session::choose(Square square) {
  choice_.choose(square);
  tell([to = choice_.destinations()] {
    return tr("Piece chosen. Now pick where it goes: {squares}.", {{"squares", square_list(to)}});
  });
}

void Session::hop_to(Square square) {
  hops_.push_back(choice_.hop_to(square));
  if (const std::optional<Move> move = choice_.finished_move()) {
    if (const std::optional<Ending> ending = draw_on_offer()) {
      declined_.push_back({timeline_.ply(), *ending});
    }
    take_over();
    play(*move, false);
  } else {
    tell([to = choice_.destinations()] { return chain_goes_on(to); });
  }
}

void Session::refuse_pick(Square square) {
  Refusal refusal = refusal_of_pick(*this, square);
  refuse(std::move(refusal.why));
  pointed_out_ = std::move(refusal.pieces);
}

void Session::drop_choice() {
  const bool had_choice = choice_.piece().has_value();
  const bool in_chain = choice_.in_chain();
  choice_ = MoveEntry(game());
  clear_notice();
  if (in_chain) {
    tell([] { return tr("The unfinished chain is taken back."); });
  } else if (had_choice) {
    announce(tr("No piece is chosen."));
  }
}

void Session::play(const Move& move, bool by_computer) {
  timeline_.play(move, by_computer);
  position_changed();
  announce(move_in_words(*this, timeline_.ply() - 1));
  if (result() || draw_on_offer() || people_ == People::both) {
    announce(status_in_full(*this));
  }
}

/// Makes the position shown the end of a game that is being played.
void Session::take_over() {
  if (studying_ && people_ != People::both) {
    people_ = people_playing(game().position().side_to_move());
  }
  studying_ = false;
  agreed_.reset();
  timeline_.cut();
  std::erase_if(declined_, [this](const DeclinedDraw& draw) { return draw.ply > timeline_.ply(); });
}

void Session::start(const Game& game) {
  timeline_ = Timeline(game);
  studying_ = false;
  agreed_.reset();
  declined_.clear();
  seed_ = Random(seed_)();  // The next game differs, and is as repeatable as this one.
  position_changed();
}

void Session::study(const Game& game) {
  start(game);
  studying_ = true;
  timeline_.go_to(0);
  position_changed();
}

void Session::set_people(People people) {
  if (people != people_) {
    people_ = people;
    position_changed();
    announce(status_in_full(*this));
  }
}

void Session::set_opponent(const Opponent& opponent) {
  if (opponent != opponent_) {
    opponent_ = opponent;
    ++ticket_;
  }
}

std::optional<std::size_t> Session::undo_target() const {
  if (choice_.in_chain() || (agreed_ && timeline_.at_end())) {
    return timeline_.ply();
  }
  for (std::size_t ply = timeline_.ply(); ply-- > 0;) {
    if (is_persons_turn(ply)) {
      return ply;
    }
  }
  return std::nullopt;
}

void Session::undo() {
  const std::optional<std::size_t> target = undo_target();
  if (!target) {
    return;
  }
  if (*target == timeline_.length()) {
    agreed_.reset();
  }
  go_to(*target);
  announce(position_reached(*this));
}

void Session::redo() {
  if (!can_redo()) {
    return;
  }
  std::size_t target = timeline_.ply() + 1;
  while (target < timeline_.length() && !is_persons_turn(target)) {
    ++target;
  }
  go_to(target);
  announce(position_reached(*this));
}

void Session::go_to(std::size_t ply) {
  const Position before = game().position();
  const bool one_forward = ply == timeline_.ply() + 1 && can_redo();
  timeline_.go_to(ply);
  position_changed();
  hops_ = one_forward ? hops_of(before, game().moves().back()) : std::vector<Hop>();
}

bool Session::can_play_on() const { return (studying_ || can_redo()) && !game().outcome(); }

void Session::play_on() {
  if (can_play_on()) {
    take_over();
    position_changed();
    announce(status_in_full(*this));
  }
}

void Session::resign() {
  if (can_resign()) {
    const Side to_move = game().position().side_to_move();
    end_by_agreement({plays(people_, to_move) ? damas::opponent(to_move) : to_move, std::nullopt});
  }
}

void Session::claim_draw() {
  if (const std::optional<Ending> ending = draw_to_claim()) {
    end_by_agreement({std::nullopt, ending});
  }
}

void Session::end_by_agreement(const Result& agreed) {
  agreed_ = agreed;
  position_changed();
  announce(status_in_full(*this));
}

void Session::decline_draw() {
  if (const std::optional<Ending> ending = draw_on_offer()) {
    declined_.push_back({timeline_.ply(), *ending});
    tell([] { return tr("The game goes on. You can still claim the draw."); });
  }
}

bool Session::draw_was_declined() const {
  const std::size_t quiet_since = timeline_.ply() - static_cast<std::size_t>(game().quiet_plies());
  return !declined_.empty() && declined_.back().ply >= quiet_since;
}

std::optional<Ending> Session::draw_on_offer() const {
  return draw_was_declined() ? std::nullopt : draw_to_claim();
}

std::optional<Ending> Session::draw_to_claim() const {
  if (studying_ || !timeline_.at_end() || result()) {
    return std::nullopt;
  }
  return draw_was_declined() ? declined_.back().ending : game().draw_by_rule();
}

std::optional<ComputerTurn> Session::computer_turn() const {
  if (phase() != Phase::computer_to_move) {
    return std::nullopt;
  }
  // The seed depends on the ply alone, so a cancelled search does not disturb a seeded game.
  return ComputerTurn{ticket_, game(), opponent_, seed_ + timeline_.ply() * seed_stride};
}

void Session::computer_moved(std::uint64_t ticket, const Move& move) {
  if (ticket != ticket_ || phase() != Phase::computer_to_move) {
    return;
  }
  const Position before = game().position();
  play(move, true);
  std::ranges::copy(hops_of(before, move), std::back_inserter(hops_));
}

Session::Phase Session::phase() const {
  if (result()) {
    return Phase::over;
  }
  if (is_persons_turn(timeline_.ply())) {
    return Phase::person_to_move;
  }
  return timeline_.at_end() && !draw_on_offer() ? Phase::computer_to_move : Phase::paused;
}

bool Session::is_persons_turn(std::size_t ply) const {
  return studying_ || plays(people_, timeline_.whole().positions()[ply].side_to_move());
}

std::optional<Result> Session::result() const {
  return agreed_ && timeline_.at_end() ? agreed_ : result_by_rule(game());
}

std::optional<Result> Session::final_result() const {
  return agreed_ ? agreed_ : result_by_rule(timeline_.whole());
}

bool Session::under_way() const {
  // The computer's opening move is not worth a question.
  const bool person_has_moved =
      timeline_.length() > 1 || (timeline_.length() == 1 && !timeline_.by_computer(0));
  return !studying_ && person_has_moved && !final_result();
}

std::optional<std::size_t> Session::marked_move() const {
  const std::size_t ply = timeline_.ply();
  if (ply == 0) {
    return std::nullopt;
  }
  if (studying_ || people_ == People::both || !timeline_.at_end() || !is_persons_turn(ply - 1) ||
      timeline_.by_computer(ply - 1)) {
    return ply - 1;
  }
  return ply >= 2 ? std::optional(ply - 2) : std::nullopt;
}

void Session::show(Sentence sentence) {
  clear_notice();
  notice_ = std::move(sentence);
}

void Session::tell(Sentence sentence) {
  show(std::move(sentence));
  announce(notice_());
}

void Session::refuse(Sentence sentence) {
  tell(std::move(sentence));
  refused_ = true;
}

void Session::position_changed() {
  ++ticket_;
  choice_ = MoveEntry(game());
  clear_notice();
}

void Session::clear_notice() {
  notice_ = nullptr;
  refused_ = false;
  pointed_out_.clear();
}

}  // namespace damas::play
