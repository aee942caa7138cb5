#include "endgames/block_solver.hpp"

#include <algorithm>
#include <span>

#include "endgames/large_endgames.hpp"
#include "rules/rule_book.hpp"

namespace damas {
namespace {

// A position's state is its distance, as far as that is known, or else `undecided` with two fields:
// how many of its steps within the block are not yet known to lose, and the longest of the losses
// by which it can leave the block.
constexpr std::uint16_t undecided = 0x8000;
constexpr std::uint16_t one_step_left = 0x200;
/// No step can change it, because a capture is due. It is below every distance.
constexpr std::uint16_t beyond_steps = 0;

constexpr int column_bits = 14;
/// Four flying kings have 13 each at most.
constexpr std::size_t most_steps = 63;

/// Tells a position that one of its steps, if it `is_free`, leaves the opponent at `distance` from
/// the end. True if that settles it.
inline bool tell(std::uint16_t& state, bool is_free, int distance) {
  if (distance % 2 == 0) {
    return is_free && state > distance + 1;
  }
  const int counts = static_cast<int>(is_free) & static_cast<int>(state >= undecided);
  state = static_cast<std::uint16_t>(state - counts * one_step_left);
  return (counts & static_cast<int>(state < undecided + one_step_left)) != 0;
}

/// The squares between two on a diagonal.
Bitboard squares_between(Bitboard from, Bitboard to) {
  Bitboard between = 0;
  for_each_direction([&]<Direction D>() {
    const Bitboard run = slide<D>(from, ~to);
    between |= (one_step<D>(run) & to) != 0 ? run : 0;
  });
  return between;
}

/// `placings` are numbered from `first`. Dark's men stay within a block, and Light's do not.
std::vector<PlacingSteps> steps_of(const std::vector<Placing>& placings, const Placings& numbering,
                                   std::size_t first, Side side, const MoveFinder& finder) {
  std::vector<PlacingSteps> all(placings.size());
  for (std::uint32_t index = 0; index < placings.size(); ++index) {
    const Placing now = all[index].placing = placings[index];
    MoveList steps;
    finder.add_moves({now.pieces(), 0, now.kings}, steps);
    for (const Child& step : steps) {
      const Placing after{step.boards.enemy & ~step.boards.kings, step.boards.kings};
      const Bitboard from = now.pieces() & ~after.pieces();
      const Bitboard to = after.pieces() & ~now.pieces();
      const Bitboard between = squares_between(from, to);
      const bool crowns = (from & now.men) != 0 && (to & after.kings) != 0;
      const std::size_t other = crowns ? 0 : numbering.index_of(after);
      if (crowns || (side == Side::light && after.men != now.men)) {
        all[index].exits.push_back({after, to, crowns, static_cast<std::uint32_t>(other)});
      } else {
        all[index].paths_on.push_back(between | to);
        all[other - first].back.push_back({index, between | from});
      }
    }
  }
  return all;
}

Boards facing(const Placing& mover, const Placing& waiter) {
  return {mover.pieces(), waiter.pieces(), mover.kings | waiter.kings};
}

}  // namespace

std::vector<PlacingSteps> steps_of_columns(const MaterialTable& table, Rules rules) {
  assert(table.columns.size() <= 1U << column_bits);
  std::vector<Placing> placings;
  for (const Bitboard men : table.columns.all_men()) {
    std::ranges::copy(table.columns.with_men(men), std::back_inserter(placings));
  }
  return steps_of(placings, table.columns, 0, Side::dark, move_finder(rules, Side::dark));
}

BlockSolver::BlockSolver(const LargeEndgames& known, Rules rules, std::stop_token stop,
                         std::atomic<std::size_t>& bytes_done)
    : known_(known),
      capture_is_compulsory_(rule_set(rules).moves.capture_is_compulsory),
      finders_{move_finder(rules, Side::light), move_finder(rules, Side::dark)},
      stop_(std::move(stop)),
      bytes_done_(bytes_done) {}

void BlockSolver::solve(MaterialTable& table, const std::vector<PlacingSteps>& columns,
                        Bitboard men) {
  const std::vector<Placing> placings = table.rows.with_men(men);
  table_ = &table;
  columns_ = columns.data();
  width_ = columns.size();
  first_row_ = table.rows.index_of(placings.front());
  rows_ = steps_of(placings, table.rows, first_row_, Side::light, finders_[0]);
  states_.resize(2 * rows_.size() * width_);
  longest_ = 0;
  for (std::uint32_t row = 0; row < rows_.size() && !stop_.stop_requested(); ++row) {
    for (std::uint32_t column = 0; column < width_; ++column) {
      if ((rows_[row].placing.pieces() & columns[column].placing.pieces()) == 0) {
        seed<Side::light>(row, column);
        seed<Side::dark>(row, column);
      }
    }
    bytes_done_ += width_;
  }
  // Seeding counts as half of the work. What is not spread by the end is drawn.
  std::size_t left = rows_.size() * width_;
  for (int distance = 0; distance <= longest_ && !stop_.stop_requested(); ++distance) {
    std::size_t positions = spread<Side::light>(distance);
    positions += spread<Side::dark>(distance);
    const std::size_t done = std::min(positions / 2, left);
    bytes_done_ += done;
    left -= done;
  }
  bytes_done_ += left;
  table.close_block(first_row_ / rows_.size());
}

/// Gives a position what its ways out of the block already say.
template <Side S>
void BlockSolver::seed(std::uint32_t row, std::uint32_t column) {
  const PlacingSteps& mover = S == Side::light ? rows_[row] : columns_[column];
  const Placing& waiter = (S == Side::light ? columns_[column] : rows_[row]).placing;
  const Boards boards = facing(mover.placing, waiter);
  const bool captures = finders_[static_cast<std::size_t>(S)].can_capture(boards);
  int best = captures ? best_capture(boards, S) : loss_in(0);
  if (captures && capture_is_compulsory_) {
    if (best != draw_score) {
      settle(S, row, column, plies_until_end(best));
    }
    state(S, row, column) = beyond_steps;
    return;
  }
  best = std::max(best, best_exit<S>(mover, waiter, column));
  int steps = best == draw_score ? 1 : 0;  // A way out that draws never closes.
  for (const Bitboard path : mover.paths_on) {
    steps += (path & boards.enemy) == 0 ? 1 : 0;
  }
  if (best > draw_score || steps == 0) {
    settle(S, row, column, plies_until_end(best));
  } else {
    const int longest_loss = best == draw_score ? 0 : plies_until_end(best);
    state(S, row, column) =
        static_cast<std::uint16_t>(undecided + steps * one_step_left + longest_loss);
  }
}

template <Side S>
int BlockSolver::best_exit(const PlacingSteps& mover, const Placing& waiter,
                           std::uint32_t column) const {
  int best = loss_in(0);
  for (const PlacingSteps::Exit& exit : mover.exits) {
    if ((exit.path & waiter.pieces()) == 0) {
      const int reply =
          exit.crowns ? known_.score(facing(waiter, exit.after), opponent(S)).value_or(draw_score)
                      : table_->score({exit.row, column, Side::dark});
      best = std::max(best, -delayed(reply, 1));
    }
  }
  return best;
}

int BlockSolver::best_capture(Boards boards, Side side) const {
  MoveList captures;
  finders_[static_cast<std::size_t>(side)].add_captures(boards, captures);
  int best = loss_in(0);
  for (const Child& capture : captures) {
    const std::optional<int> reply = known_.score(capture.boards, opponent(side));
    assert(reply);
    best = std::max(best, -delayed(reply.value_or(draw_score), 1));
  }
  return best;
}

[[gnu::always_inline]] inline void BlockSolver::settle(Side side, std::uint32_t row,
                                                       std::uint32_t column, int distance) {
  assert(distance < most_distances);
  state(side, row, column) = static_cast<std::uint16_t>(distance);
  queues_[static_cast<std::size_t>(side)][static_cast<std::size_t>(distance)].push_back(
      row << column_bits | column);
  longest_ = std::max(longest_, distance);
}

template <Side S>
[[gnu::always_inline]] inline void BlockSolver::tell_those_before(std::uint32_t row,
                                                                  std::uint32_t column,
                                                                  int distance) {
  constexpr Side mover = opponent(S);
  const Bitboard waiting = (S == Side::light ? rows_[row] : columns_[column]).placing.pieces();
  // Whether a step settles its position is too even a chance to branch on.
  std::array<std::uint32_t, most_steps> settled;
  std::size_t count = 0;
  const std::size_t stride = mover == Side::light ? 2 * width_ : 1;
  std::uint16_t* const line =
      mover == Side::light ? &state(mover, 0, column) : &state(mover, row, 0);
  for (const auto [other, path] : (S == Side::light ? columns_[column] : rows_[row]).back) {
    settled[count] = other;
    count += tell(line[other * stride], (path & waiting) == 0, distance) ? 1U : 0U;
  }
  for (const std::uint32_t other : std::span(settled).first(count)) {
    const int longest_loss = distance % 2 == 0 ? 0 : line[other * stride] - undecided;
    settle(mover, mover == Side::light ? other : row, mover == Side::light ? column : other,
           std::max(distance + 1, longest_loss));
  }
}

/// Records the positions that are `distance` from the end with `S` to move, and tells those one
/// step before them. Returns how many were waiting.
template <Side S>
std::size_t BlockSolver::spread(int distance) {
  std::vector<std::uint32_t>& queue =
      queues_[static_cast<std::size_t>(S)][static_cast<std::size_t>(distance)];
  for (const std::uint32_t entry : queue) {
    const std::uint32_t row = entry >> column_bits;
    const std::uint32_t column = entry % (1U << column_bits);
    if (const int now = state(S, row, column); now != distance && now != beyond_steps) {
      continue;  // A quicker win was found after it was queued.
    }
    table_->set_distance({first_row_ + row, column, S}, distance);
    tell_those_before<S>(row, column, distance);
  }
  const std::size_t count = queue.size();
  queue.clear();
  if (constexpr std::size_t worth_keeping = 4096; queue.capacity() > worth_keeping) {
    queue.shrink_to_fit();
  }
  return count;
}

}  // namespace damas
