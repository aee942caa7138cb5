#include "endgames/endgame_table.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <utility>

#include "endgames/material.hpp"
#include "evaluation/board_geometry.hpp"
#include "evaluation/score.hpp"

namespace damas {
namespace {

// A position's cell is one byte. Below `open_cell` it holds the distance to the end plus one: an
// odd distance wins and an even one loses. From `open_cell` up it counts the steps not yet known
// to lose, of which three flying kings have up to 39. What is still open at the end is a draw.
constexpr int open_cell = 208;

constexpr int cell_of_distance(int plies) { return plies + 1; }

constexpr int score_of_cell(int cell) {
  if (cell >= open_cell) {
    return draw_score;
  }
  return cell % 2 == 0 ? win_in(cell - 1) : loss_in(cell - 1);
}

// A set is the pieces of one side. Its kind is its size, from 1 to 3, or one of these, which have
// no men.
constexpr std::size_t one_king = 4;
constexpr std::size_t two_kings = 5;
constexpr std::size_t three_kings = 6;
constexpr std::size_t set_kinds = 7;

/// How many sets there are of each kind: the choices of squares, times the choices of kings.
constexpr std::array<std::size_t, set_kinds> set_count = {0,  32 * 2, 496 * 4, 4960 * 8,
                                                          32, 496,    4960};
constexpr std::array<std::size_t, 5> first_set = {0, 0, set_count[1], set_count[1] + set_count[2],
                                                  set_count[1] + set_count[2] + set_count[3]};

/// A set's kind, and its place among those of that kind.
struct SetRank {
  std::size_t kind = 0;
  std::size_t index = 0;

  bool is_only_kings() const { return kind >= one_king; }
  /// For kings that were ranked by their size.
  SetRank as_only_kings() const { return {kind + one_king - 1, index >> kind}; }
  SetRank by_size() const {
    const std::size_t size = kind - one_king + 1;
    return is_only_kings() ? SetRank{size, ((index + 1) << size) - 1} : *this;
  }
};

[[gnu::always_inline]] inline SetRank rank_of(Bitboard pieces, Bitboard kings) {
  std::size_t size = 0;
  std::size_t squares = 0;
  std::size_t crowns = 0;
  for (; pieces != 0; pieces &= pieces - 1, ++size) {
    const auto bit = static_cast<std::size_t>(std::countr_zero(pieces));
    squares += ways_to_choose[size + 1][bit];
    crowns = crowns << 1 | (kings >> bit & 1);
  }
  return {size, squares << size | crowns};
}

/// The positions with one kind of set to each side.
struct Block {
  std::size_t own;
  std::size_t enemy;
  int stage;

  constexpr std::size_t cells() const { return set_count[own] * set_count[enemy]; }
};

/// A capture leads to an earlier stage, and a step stays within one. Three kings against one are
/// solved ahead of their stage as well, since they are few and some rule sets leave them no move to
/// spare. Two against two comes before three against one because a search finds it much the harder.
constexpr std::array<Block, 10> blocks = {{{1, 1, 0},
                                           {2, 1, 1},
                                           {1, 2, 1},
                                           {three_kings, one_king, 2},
                                           {one_king, three_kings, 2},
                                           {2, 2, 3},
                                           {3, 1, 4},
                                           {1, 3, 4},
                                           {three_kings, two_kings, 5},
                                           {two_kings, three_kings, 5}}};

struct Layout {
  std::array<std::array<std::size_t, set_kinds>, set_kinds> first_cell{};
  std::array<std::array<int, set_kinds>, set_kinds> stage{};
  std::size_t cells = 0;
};

constexpr Layout layout = [] {
  Layout result;
  for (const Block& block : blocks) {
    result.first_cell[block.own][block.enemy] = result.cells;
    result.stage[block.own][block.enemy] = block.stage;
    result.cells += block.cells();
  }
  return result;
}();

std::size_t cell_index(SetRank own, SetRank enemy) {
  return layout.first_cell[own.kind][enemy.kind] + own.index * set_count[enemy.kind] + enemy.index;
}

/// The set of the side to move, then its opponent's.
std::pair<SetRank, SetRank> ranks_of(Boards boards, Side side) {
  const bool light = side == Side::light;
  SetRank lights = rank_of(light ? boards.own : boards.enemy, boards.kings);
  SetRank darks = rank_of(turned(light ? boards.enemy : boards.own), turned(boards.kings));
  if (boards.kings == (boards.own | boards.enemy) && (lights.kind == 3 || darks.kind == 3)) {
    lights = lights.as_only_kings();
    darks = darks.as_only_kings();
  }
  return light ? std::pair(lights, darks) : std::pair(darks, lights);
}

}  // namespace

/// Solves one stage. It sees every position with Light to move.
class EndgameTable::Builder {
 public:
  Builder(EndgameTable& table, int stage, const std::stop_token& stop)
      : table_(table),
        stage_(stage),
        rules_(rule_set(table.rules_).moves),
        finder_(table.finders_[0]),
        stop_(stop) {}

  bool build() {
    if (stage_ == 0) {
      list_sets(0, 0, 1);
    }
    for_each_block([this](const Block& block) { seed(block); });
    for (int distance = 0; distance <= longest_; ++distance) {
      for_each_block([this, distance](const Block& block) { spread(block, distance); });
    }
    return !stop_.stop_requested();
  }

 private:
  template <class F>
  void for_each_block(F&& f) const {
    for (const Block& block : blocks) {
      if (block.stage == stage_) {
        f(block);
      }
    }
  }

  /// Records every set that adds pieces, from bit `next` up, to this one. A set with a man on
  /// its crowning row stays empty.
  void list_sets(Bitboard pieces, Bitboard kings, Bitboard next) {
    const SetRank rank = rank_of(pieces, kings);
    if (rank.kind > 0) {
      piece_set(rank) = {pieces, kings, turned(pieces), turned(kings)};
    }
    for (Bitboard bit = next; bit != 0 && rank.kind + 1 < max_endgame_pieces; bit <<= 1) {
      list_sets(pieces | bit, kings | bit, bit << 1);
      if ((bit & crowning_row<Side::light>) == 0) {
        list_sets(pieces | bit, kings, bit << 1);
      }
    }
  }

  PieceSet& piece_set(SetRank rank) const {
    const SetRank sized = rank.by_size();
    return table_.piece_sets_[first_set[sized.kind] + sized.index];
  }

  static Boards facing(const PieceSet& own, const PieceSet& enemy) {
    return {own.pieces, enemy.turned_pieces, own.kings | enemy.turned_kings};
  }

  /// Gives each position what its captures, or its lack of moves, already say.
  void seed(const Block& block) {
    for (SetRank own{block.own}; own.index < set_count[own.kind]; ++own.index) {
      const PieceSet mine = piece_set(own);
      if (mine.pieces == 0 || stop_.stop_requested()) {
        continue;
      }
      for (SetRank enemy{block.enemy}; enemy.index < set_count[enemy.kind]; ++enemy.index) {
        const PieceSet& theirs = piece_set(enemy);
        if (theirs.pieces != 0 && (mine.pieces & theirs.turned_pieces) == 0) {
          table_.cells_[cell_index(own, enemy)] = first_cell_of(facing(mine, theirs));
        }
      }
    }
  }

  /// The squares that the pieces on `from` could step to, towards `D`.
  template <Direction D>
  Bitboard steps_from(Bitboard from, Boards boards) const {
    const Bitboard flying = rules_.kings_fly ? from & boards.kings : 0;
    return (one_step<D>(from) & empty_squares(boards)) |
           (flying != 0 ? slide<D>(flying, empty_squares(boards)) : 0);
  }

  std::uint8_t first_cell_of(Boards boards) {
    const int by_capture = best_capture(boards);
    if (rules_.capture_is_compulsory && by_capture != loss_in(0)) {
      return by_capture == draw_score ? open_cell : settled(plies_until_end(by_capture));
    }
    int steps = 0;
    for_each_direction([&]<Direction D>() {
      const Bitboard movers = is_forward(Side::light, D) ? boards.own : boards.own & boards.kings;
      steps += count_squares(steps_from<D>(movers, boards));
    });
    if (by_capture > draw_score || (by_capture < draw_score && steps == 0)) {
      return settled(plies_until_end(by_capture));
    }
    // A capture that draws is a way out that never closes.
    return static_cast<std::uint8_t>(open_cell + steps + (by_capture == draw_score ? 1 : 0));
  }

  /// A loss on the spot if there is no capture.
  int best_capture(Boards boards) const {
    int best = loss_in(0);
    if (finder_.can_capture(boards)) {
      MoveList captures;
      finder_.add_captures(boards, captures);
      for (const Child& capture : captures) {
        best = std::max(best, -delayed(*table_.score(capture.boards, Side::dark), 1));
      }
    }
    return best;
  }

  std::uint8_t settled(int distance) {
    assert(cell_of_distance(distance) < open_cell);
    longest_ = std::max(longest_, distance);
    return static_cast<std::uint8_t>(cell_of_distance(distance));
  }

  /// Tells the positions one step before those that are `distance` from the end.
  void spread(const Block& block, int distance) {
    const std::uint8_t* const first = &table_.cells_[layout.first_cell[block.own][block.enemy]];
    const std::uint8_t* const last = first + block.cells();
    const auto width = static_cast<std::uint32_t>(set_count[block.enemy]);
    for (const std::uint8_t* at = first; !stop_.stop_requested(); ++at) {
      at = static_cast<const std::uint8_t*>(
          std::memchr(at, cell_of_distance(distance), static_cast<std::size_t>(last - at)));
      if (at == nullptr) {
        return;
      }
      const auto index = static_cast<std::uint32_t>(at - first);
      take_steps_back({block.enemy, index % width}, {block.own, index / width}, distance);
    }
  }

  /// `mover` has just stepped, and left `waiter` at `distance` from the end.
  void take_steps_back(SetRank mover, SetRank waiter, int distance) {
    const Boards now = facing(piece_set(mover), piece_set(waiter));
    const auto tell = [&](Bitboard from, Bitboard to, bool was_king) {
      const Boards before{now.own ^ from ^ to, now.enemy,
                          (now.kings & ~to) | (was_king ? from : 0)};
      const SetRank sized = rank_of(before.own, before.kings);
      const SetRank rank = mover.is_only_kings() ? sized.as_only_kings() : sized;
      update(table_.cells_[cell_index(rank, waiter)], before, distance);
    };
    for_each_direction([&]<Direction D>() {
      // `D` leads back to where the piece came from.
      constexpr bool by_a_man = !is_forward(Side::light, D);
      const Bitboard movers = by_a_man ? now.own : now.own & now.kings;
      for (Bitboard left = movers; left != 0; left &= left - 1) {
        const Bitboard to = lowest_bit(left);
        const Bitboard origins = steps_from<D>(to, now);
        for (Bitboard from = origins; from != 0; from &= from - 1) {
          tell(lowest_bit(from), to, (now.kings & to) != 0);
        }
        if (by_a_man && origins != 0 && !mover.is_only_kings() &&
            (to & crowning_row<Side::light>) != 0) {
          tell(one_step<D>(to), to, false);
        }
      }
    });
  }

  /// A step from `boards` leaves the opponent at `distance` from the end.
  void update(std::uint8_t& cell, Boards boards, int distance) {
    if (distance % 2 == 0) {
      // A win by capture may stand here already, and yet be slower.
      if (cell > cell_of_distance(distance + 1) &&
          !(rules_.capture_is_compulsory && finder_.can_capture(boards))) {
        cell = settled(distance + 1);
      }
    } else if (cell > open_cell && --cell == open_cell) {
      cell = settled(std::max(distance + 1, plies_until_end(best_capture(boards))));
    }
  }

  EndgameTable& table_;
  int stage_;
  MoveRules rules_;
  MoveFinder finder_;
  const std::stop_token& stop_;
  int longest_ = 0;
};

EndgameTable::EndgameTable(Rules rules)
    : rules_(rules),
      finders_{move_finder(rules, Side::light), move_finder(rules, Side::dark)},
      piece_sets_(first_set.back()),
      cells_(layout.cells) {}

bool EndgameTable::build_next_stage(const std::stop_token& stop) {
  assert(stages_built_ < stage_count);
  if (!Builder(*this, stages_built_, stop).build()) {
    return false;
  }
  ++stages_built_;
  return true;
}

std::optional<int> EndgameTable::score(Boards boards, Side side) const {
  assert(is_small_ending(boards));
  if (boards.own == 0 || boards.enemy == 0) {
    return finders_[static_cast<std::size_t>(side)].can_step(boards) ? win_in(1) : loss_in(0);
  }
  const auto [own, enemy] = ranks_of(boards, side);
  if (layout.stage[own.kind][enemy.kind] >= stages_built_.load(std::memory_order_acquire)) {
    return std::nullopt;
  }
  return score_of_cell(cells_[cell_index(own, enemy)]);
}

}  // namespace damas
