#include "endgames/endgame_table.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstring>
#include <utility>

#include "evaluation/board_geometry.hpp"
#include "evaluation/score.hpp"

namespace damas {
namespace {

// A position's cell is one byte. Below `open_cell` it holds the distance to the end plus one: an
// odd distance wins and an even one loses. From `open_cell` up it counts the steps not yet known
// to lose. What is still open at the end is a draw.
constexpr int open_cell = 240;

constexpr int cell_of_distance(int plies) { return plies + 1; }

constexpr int score_of_cell(int cell) {
  if (cell >= open_cell) {
    return draw_score;
  }
  return cell % 2 == 0 ? win_in(cell - 1) : loss_in(cell - 1);
}

// A squad's kind is its size, from 1 to 3, or one of these, which have no men.
constexpr std::size_t two_kings = 4;
constexpr std::size_t three_kings = 5;
constexpr std::size_t squad_kinds = 6;

/// How many squads there are of each kind: the sets of squares, times the choices of kings.
constexpr std::array<std::size_t, squad_kinds> squad_count = {0,        32 * 2, 496 * 4,
                                                              4960 * 8, 496,    4960};
constexpr std::array<std::size_t, 5> first_squad = {
    0, 0, squad_count[1], squad_count[1] + squad_count[2],
    squad_count[1] + squad_count[2] + squad_count[3]};

/// A squad's kind, and its place among those of that kind.
struct SquadRank {
  std::size_t kind = 0;
  std::size_t index = 0;

  bool is_only_kings() const { return kind >= two_kings; }
  /// For two or three kings that were ranked by their size.
  SquadRank as_only_kings() const { return {kind + 2, index >> kind}; }
  SquadRank by_size() const {
    return is_only_kings() ? SquadRank{kind - 2, ((index + 1) << (kind - 2)) - 1} : *this;
  }
};

/// `binomials[k][n]` is the number of ways to choose `k + 1` of `n`.
constexpr auto binomials = [] {
  std::array<std::array<std::uint16_t, Square::count>, 3> table{};
  for (std::size_t n = 1; n < Square::count; ++n) {
    table[0][n] = static_cast<std::uint16_t>(n);
    table[1][n] = static_cast<std::uint16_t>(table[1][n - 1] + table[0][n - 1]);
    table[2][n] = static_cast<std::uint16_t>(table[2][n - 1] + table[1][n - 1]);
  }
  return table;
}();

SquadRank rank_of(Bitboard pieces, Bitboard kings) {
  std::size_t size = 0;
  std::size_t squares = 0;
  std::size_t crowns = 0;
  for (; pieces != 0; pieces &= pieces - 1, ++size) {
    const auto bit = static_cast<std::size_t>(std::countr_zero(pieces));
    squares += binomials[size][bit];
    crowns = crowns << 1 | (kings >> bit & 1);
  }
  return {size, squares << size | crowns};
}

/// The positions with one kind of squad to each side.
struct Block {
  std::size_t own;
  std::size_t enemy;
  int stage;

  constexpr std::size_t cells() const { return squad_count[own] * squad_count[enemy]; }
};

/// A capture leads to an earlier stage, and a step stays within one. Two against two comes before
/// three against one because a search finds it much the harder.
constexpr std::array<Block, 8> blocks = {{{1, 1, 0},
                                          {2, 1, 1},
                                          {1, 2, 1},
                                          {2, 2, 2},
                                          {3, 1, 3},
                                          {1, 3, 3},
                                          {three_kings, two_kings, 4},
                                          {two_kings, three_kings, 4}}};

struct Layout {
  std::array<std::array<std::size_t, squad_kinds>, squad_kinds> first_cell{};
  std::array<std::array<int, squad_kinds>, squad_kinds> stage{};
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

std::size_t cell_index(SquadRank own, SquadRank enemy) {
  return layout.first_cell[own.kind][enemy.kind] + own.index * squad_count[enemy.kind] +
         enemy.index;
}

/// The squad of the side to move, then its opponent's.
std::pair<SquadRank, SquadRank> ranks_of(Boards boards, Side side) {
  const bool light = side == Side::light;
  SquadRank lights = rank_of(light ? boards.own : boards.enemy, boards.kings);
  SquadRank darks = rank_of(turned(light ? boards.enemy : boards.own), turned(boards.kings));
  if (lights.kind + darks.kind > max_endgame_pieces) {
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
        compulsory_(capture_is_compulsory(table.rules_)),
        stop_(stop) {}

  bool build() {
    if (stage_ == 0) {
      list_squads(0, 0, 1);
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

  /// Records every squad that adds pieces, from bit `next` up, to this one. A squad with a man on
  /// its crowning row stays empty.
  void list_squads(Bitboard pieces, Bitboard kings, Bitboard next) {
    const SquadRank rank = rank_of(pieces, kings);
    if (rank.kind > 0) {
      squad(rank) = {pieces, kings, turned(pieces), turned(kings)};
    }
    for (Bitboard bit = next; bit != 0 && rank.kind + 1 < max_endgame_pieces; bit <<= 1) {
      list_squads(pieces | bit, kings | bit, bit << 1);
      if ((bit & crowning_row<Side::light>) == 0) {
        list_squads(pieces | bit, kings, bit << 1);
      }
    }
  }

  Squad& squad(SquadRank rank) const {
    const SquadRank sized = rank.by_size();
    return table_.squads_[first_squad[sized.kind] + sized.index];
  }

  static Boards facing(const Squad& own, const Squad& enemy) {
    return {own.pieces, enemy.turned_pieces, own.kings | enemy.turned_kings};
  }

  /// Gives each position what its captures, or its lack of moves, already say.
  void seed(const Block& block) {
    for (SquadRank own{block.own}; own.index < squad_count[own.kind]; ++own.index) {
      const Squad mine = squad(own);
      if (mine.pieces == 0 || stop_.stop_requested()) {
        continue;
      }
      for (SquadRank enemy{block.enemy}; enemy.index < squad_count[enemy.kind]; ++enemy.index) {
        const Squad& theirs = squad(enemy);
        if (theirs.pieces != 0 && (mine.pieces & theirs.turned_pieces) == 0) {
          table_.cells_[cell_index(own, enemy)] = first_cell_of(facing(mine, theirs));
        }
      }
    }
  }

  std::uint8_t first_cell_of(Boards boards) {
    const int by_capture = best_capture(boards);
    const bool must_capture = compulsory_ && by_capture != loss_in(0);
    int steps = 0;
    if (!must_capture) {
      for_each_direction(
          [&]<Direction D>() { steps += count_squares(steppers<Side::light, D>(boards)); });
    }
    if (by_capture > draw_score || (by_capture < draw_score && steps == 0)) {
      return settled(plies_until_end(by_capture));
    }
    // A capture that draws is a way out that never closes.
    return static_cast<std::uint8_t>(open_cell + steps + (by_capture == draw_score ? 1 : 0));
  }

  /// A loss on the spot if there is no capture.
  int best_capture(Boards boards) const {
    int best = loss_in(0);
    if (can_capture<Side::light>(boards)) {
      for_each_capture<Side::light>(boards, [&](Boards next, NoTrail /*trail*/) {
        const int reply = *table_.score(next, Side::dark);
        best = std::max(best, -delayed(reply, 1));
      });
    }
    return best;
  }

  std::uint8_t settled(int distance) {
    longest_ = std::max(longest_, distance);
    return static_cast<std::uint8_t>(cell_of_distance(distance));
  }

  /// Tells the positions one step before those that are `distance` from the end.
  void spread(const Block& block, int distance) {
    const std::uint8_t* const first = &table_.cells_[layout.first_cell[block.own][block.enemy]];
    const std::uint8_t* const last = first + block.cells();
    const auto width = static_cast<std::uint32_t>(squad_count[block.enemy]);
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
  void take_steps_back(SquadRank mover, SquadRank waiter, int distance) {
    const Boards now = facing(squad(mover), squad(waiter));
    const auto tell = [&](Bitboard from, Bitboard to, bool was_king) {
      const Boards before{now.own ^ from ^ to, now.enemy,
                          (now.kings & ~to) | (was_king ? from : 0)};
      const SquadRank sized = rank_of(before.own, before.kings);
      const SquadRank rank = mover.is_only_kings() ? sized.as_only_kings() : sized;
      update(table_.cells_[cell_index(rank, waiter)], before, distance);
    };
    for_each_direction([&]<Direction D>() {
      constexpr bool forward = is_forward(Side::light, D);
      const Bitboard movers = heading<Side::light, D>(now, now.own);
      for (Bitboard left = movers & stepped<D>(empty_squares(now)); left != 0; left &= left - 1) {
        const Bitboard to = lowest_bit(left);
        tell(moved<D, -1>(to), to, (now.kings & to) != 0);
        if (forward && !mover.is_only_kings() && (to & crowning_row<Side::light>) != 0) {
          tell(moved<D, -1>(to), to, false);
        }
      }
    });
  }

  /// A step from `boards` leaves the opponent at `distance` from the end.
  void update(std::uint8_t& cell, Boards boards, int distance) {
    if (distance % 2 == 0) {
      // A win by capture may stand here already, and yet be slower.
      if (cell > cell_of_distance(distance + 1) &&
          !(compulsory_ && can_capture<Side::light>(boards))) {
        cell = settled(distance + 1);
      }
    } else if (cell > open_cell && !(compulsory_ && can_capture<Side::light>(boards)) &&
               --cell == open_cell) {
      cell = settled(std::max(distance + 1, plies_until_end(best_capture(boards))));
    }
  }

  EndgameTable& table_;
  int stage_;
  bool compulsory_;
  const std::stop_token& stop_;
  int longest_ = 0;
};

EndgameTable::EndgameTable(Rules rules)
    : rules_(rules), squads_(first_squad.back()), cells_(layout.cells) {}

bool EndgameTable::build_next_stage(const std::stop_token& stop) {
  if (!Builder(*this, stages_built_, stop).build()) {
    return false;
  }
  ++stages_built_;
  return true;
}

std::optional<int> EndgameTable::score(Boards boards, Side side) const {
  if (boards.own == 0 || boards.enemy == 0) {
    const bool moves =
        side == Side::light ? can_step<Side::light>(boards) : can_step<Side::dark>(boards);
    return moves ? win_in(1) : loss_in(0);
  }
  const auto [own, enemy] = ranks_of(boards, side);
  if (layout.stage[own.kind][enemy.kind] >= stages_built_.load(std::memory_order_acquire)) {
    return std::nullopt;
  }
  return score_of_cell(cells_[cell_index(own, enemy)]);
}

}  // namespace damas
