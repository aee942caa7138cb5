#include "pdn/matcher.hpp"

#include <algorithm>
#include <functional>

#include "pdn/fault.hpp"
#include "rules/move_builder.hpp"

namespace damas::pdn {
namespace {

using WrittenRoute = std::span<const std::uint8_t>;

bool is_route_start(WrittenRoute written, const Move& move) {
  return written.size() <= move.route().size() &&
         std::ranges::equal(written, move.route().first(written.size()), {}, {}, &Square::number);
}

bool is_full_route(WrittenRoute written, const Move& move) {
  return written.size() == move.route().size() && is_route_start(written, move);
}

/// The ends agree, and the squares written between them lie on the route in that order.
bool fits_route(WrittenRoute written, const Move& move) {
  std::size_t matched = 1;
  for (const Square square : move.route().subspan(1, move.route().size() - 2)) {
    if (matched + 1 < written.size() && written[matched] == square.number()) {
      ++matched;
    }
  }
  return matched + 1 == written.size() && written.back() == move.to().number();
}

/// A king's circle takes the same pieces either way round: the two are one move to a reader.
void keep_one_per_outcome(const Position& position, Moves& moves) {
  std::ranges::sort(moves, [](const Move& a, const Move& b) {
    return std::ranges::lexicographical_compare(a.route(), b.route());
  });
  Moves distinct;
  for (const Move& move : moves) {
    const auto outcome = [&](const Move& other) { return after(position, other); };
    if (std::ranges::find(distinct, outcome(move), outcome) == distinct.end()) {
      distinct.push_back(move);
    }
  }
  moves = std::move(distinct);
}

bool holds_own_piece(const Position& position, int number) {
  const std::optional<Square> square = Square::numbered(number);
  return square && (boards_of(position).own & bit_of(*square)) != 0;
}

}  // namespace

void Matcher::find_fits(const Position& position, const Token& move) {
  const WrittenRoute written = move.route();
  fits_.clear();
  if (const std::optional<Square> from = Square::numbered(written.front())) {
    add_legal_moves(position, rules_, bit_of(*from), fits_);
  }
  std::erase_if(fits_, [written](const Move& legal) { return !fits_route(written, legal); });
  if (fits_.size() > 1) {
    const auto in_full = [written](const Move& legal) { return is_full_route(written, legal); };
    if (std::ranges::any_of(fits_, in_full)) {
      std::erase_if(fits_, std::not_fn(in_full));
    }
    keep_one_per_outcome(position, fits_);
  }
}

/// The recursion is shallow: it forks only at a chain, and each chain takes two pieces or more.
std::size_t Matcher::plies_that_replay(Position position, Written line) {
  for (std::size_t ply = 0; ply < line.size(); ++ply) {
    find_fits(position, *line[ply]);
    if (fits_.size() != 1) {
      std::size_t most = 0;
      for (const Move& move : Moves(fits_)) {
        most = std::max(most, 1 + plies_that_replay(after(position, move), line.subspan(ply + 1)));
      }
      return ply + most;
    }
    position = after(position, fits_.front());
  }
  return line.size();
}

const Moves& Matcher::meanings(const Position& position, Written line) {
  find_fits(position, *line.front());
  if (fits_.size() <= 1) {
    return fits_;
  }
  const Written rest = line.subspan(1);
  Moves best;
  std::size_t most = 0;
  for (const Move& move : Moves(fits_)) {
    const std::size_t plies = plies_that_replay(after(position, move), rest);
    if (plies > most) {
      best.clear();
      most = plies;
    }
    // If no route lets the whole line stand, the fault lies in a later move and not in this one.
    if (plies == most && (best.empty() || plies == rest.size())) {
      best.push_back(move);
    }
  }
  fits_ = std::move(best);
  return fits_;
}

PdnFault Matcher::why_illegal(const Position& position, const Token& move,
                              std::string_view text) const {
  using Cause = PdnFault::Cause;
  const WrittenRoute written = move.route();
  const auto fault = [text](Cause cause, std::string_view detail = {}) {
    return make_fault(cause, 0, text, detail);
  };
  if (!std::ranges::all_of(written,
                           [](int number) { return Square::numbered(number).has_value(); })) {
    return fault(Cause::illegal_move, "the 8x8 board's dark squares are 1 to 32");
  }
  const Moves legal = legal_moves(position, rules_);
  const std::string mover = position.side_to_move() == Side::light ? "Light (W)" : "Dark (B)";
  const std::string from = std::to_string(written.front());
  if (legal.empty()) {
    return fault(Cause::illegal_move, "the game is over");
  }
  if (!holds_own_piece(position, written.front())) {
    return fault(Cause::illegal_move, mover + " is to move and has no piece on " + from);
  }
  const auto starts_so = [written](const Move& whole) { return is_route_start(written, whole); };
  if (std::ranges::any_of(legal, starts_so)) {
    return fault(Cause::chain_unfinished);
  }
  if (rule_set(rules_).moves.capture_is_compulsory &&
      std::ranges::any_of(legal_moves(position, Rules::damas), starts_so)) {
    return fault(Cause::capture_compulsory);
  }
  return fault(Cause::illegal_move, "the piece on " + from + " cannot move that way");
}

bool replaces_move(const Position& before, int square) {
  return !holds_own_piece(before.with_side_to_move(opponent(before.side_to_move())), square);
}

GameTree::Node branching_node(const GameTree& tree, GameTree::Margin margin, Square square) {
  if (margin.node == GameTree::root) {
    return margin.node;
  }
  const GameTree::Node before = tree.parent(margin.node);
  const bool replaces = margin.before_move || replaces_move(tree.position(before), square.number());
  return replaces ? before : margin.node;
}

}  // namespace damas::pdn
