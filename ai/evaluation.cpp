#include "evaluation.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "board_geometry.hpp"

namespace damas {
namespace {

/// What each square adds to a piece's worth, in the order of their numbers, for Light.
using SquareWorths = std::array<int, Square::count>;

// clang-format off
/// On a full board men guard the home row and hold the centre. An early advance only spends moves.
constexpr SquareWorths man_early = {
       0,   0,   0,   0,
    -4,   6,   8,   6,
       8,  10,  10,   0,
    -2,   5,   6,   4,
       2,   5,   6,  -3,
     0,   3,   4,   2,
      -1,   1,   3,  -1,
     0,  15,  12,  10};
/// On an empty board they run for the crown.
constexpr SquareWorths man_late = {
       0,   0,   0,   0,
    14,  18,  18,  18,
      14,  16,  16,  10,
     5,  10,  11,   9,
       5,   7,   7,   2,
     0,   3,   4,   3,
       0,   1,   1,  -1,
    -2,   5,   5,   2};
constexpr SquareWorths king_anywhere = {
      -3,  -4,  -4, -10,
    -3,   1,   1,  -1,
       2,   7,   6,  -4,
    -4,   8,   9,   2,
       2,   9,   8,  -4,
    -4,   6,   7,   2,
      -1,   1,   1,  -3,
   -10,  -4,  -4,  -3};
// clang-format on

constexpr int full_board = 2 * Position::max_pieces_per_side;

constexpr int lead_on_empty_board = 80;

/// A worth on a full board and on an empty one. A position takes a blend of the two.
struct Worth {
  int early = 0;
  int late = 0;

  constexpr void add(Worth each, int count) {
    early += each.early * count;
    late += each.late * count;
  }
};

struct Weights {
  Worth man;
  Worth king;
  /// A man with a clear road to the crown.
  Worth runaway;
  /// A man on the home row, while the enemy has no king.
  Worth home_guard;
  /// Men on both 30 and 32, who between them hold the whole home row.
  Worth bridge;
  /// A man with another behind it.
  Worth backed;
  /// A man that can step without being captured.
  Worth free_man;
  /// A man with no friend beside it.
  Worth lone_man;
  /// Each man more on one wing than on the other.
  Worth lopsided;
  int to_move;
};

constexpr Weights english_weights{.man = {95, 95},
                                  .king = {190, 108},
                                  .runaway = {24, 15},
                                  .home_guard = {15, 18},
                                  .bridge = {10, 22},
                                  .backed = {8, -4},
                                  .free_man = {5, 5},
                                  .lone_man = {0, 0},
                                  .lopsided = {0, -6},
                                  .to_move = 3};

constexpr Weights damas_weights{.man = {92, 85},
                                .king = {185, 105},
                                .runaway = {28, 20},
                                .home_guard = {30, 30},
                                .bridge = {12, 22},
                                .backed = {10, 0},
                                .free_man = {5, 2},
                                .lone_man = {6, 10},
                                .lopsided = {-5, -8},
                                .to_move = 8};

/// Four sums over a set of pieces, held in one word so that one addition adds them all.
class Tally {
 public:
  constexpr Tally() = default;
  constexpr Tally(int early, int late, bool on_left_wing)
      : sums_(static_cast<std::uint64_t>(early + bias) |
              static_cast<std::uint64_t>(late + bias) << 16 | std::uint64_t{1} << 32 |
              static_cast<std::uint64_t>(on_left_wing) << 48) {}

  constexpr void operator+=(Tally other) { sums_ += other.sums_; }

  constexpr int early() const { return field(0) - bias * pieces(); }
  constexpr int late() const { return field(16) - bias * pieces(); }
  constexpr int pieces() const { return field(32); }
  constexpr int on_left_wing() const { return field(48); }

 private:
  /// Keeps each sum from going below zero and borrowing from the next.
  static constexpr int bias = 64;

  constexpr int field(int shift) const { return static_cast<std::uint16_t>(sums_ >> shift); }

  std::uint64_t sums_ = 0;
};

/// The tally of every value of each byte of a bitboard.
using ByteTallies = std::array<std::array<Tally, 256>, 4>;

constexpr ByteTallies tally_bytes(Side side, const SquareWorths& early, const SquareWorths& late) {
  ByteTallies tallies;
  for (std::size_t byte = 0; byte < tallies.size(); ++byte) {
    for (Bitboard bits = 1; bits < 256; ++bits) {
      const Bitboard piece = lowest_bit(bits) << 8 * byte;
      const Square square = square_of(side == Side::light ? piece : turned(piece));
      const auto at = static_cast<std::size_t>(square.number() - 1);
      tallies[byte][bits] = tallies[byte][bits & (bits - 1)];
      tallies[byte][bits] += Tally(early[at], late[at], square.column() <= 4);
    }
  }
  return tallies;
}

template <Side S>
constexpr ByteTallies man_tallies = tally_bytes(S, man_early, man_late);
/// Kings have no forward, so one table serves both sides.
constexpr ByteTallies king_tallies = tally_bytes(Side::light, king_anywhere, king_anywhere);

Tally tally(const ByteTallies& tallies, Bitboard pieces) {
  Tally sum;
  for (std::size_t byte = 0; byte < tallies.size(); ++byte) {
    sum += tallies[byte][pieces >> 8 * byte & 0xFF];
  }
  return sum;
}

/// The empty squares that an own piece can step to without being captured there.
template <Side S>
[[gnu::always_inline]] inline Bitboard safe_steps(Boards boards) {
  const Bitboard empty = empty_squares(boards);
  Bitboard reached = 0;
  Bitboard covered = 0;
  for_each_direction([&]<Direction D>() {
    const Bitboard attacked =
        moved<D, 1>(heading<opponent(S), D>(boards, boards.enemy) & room_for<D, 2>);
    covered |= attacked & moved<D, -1>(empty);
    // A piece that steps straight at an attacker leaves it the square to land on.
    reached |= stepped<opposite(D)>(heading<S, opposite(D)>(boards, boards.own)) & ~attacked;
  });
  return reached & empty & ~covered;
}

/// The own men within three steps of the crown by a road that no enemy piece watches.
template <Side S>
[[gnu::always_inline]] inline Bitboard runaways(Boards boards) {
  constexpr Side enemy = opponent(S);
  const Bitboard empty = empty_squares(boards);
  const Bitboard open =
      empty & ~(ahead_of<enemy>(boards.enemy) | ahead_of<S>(boards.enemy & boards.kings));
  const Bitboard one_step = ahead_of<enemy>(crowning_row<S> & empty);
  const Bitboard two_steps = ahead_of<enemy>(one_step & open);
  const Bitboard three_steps = ahead_of<enemy>(two_steps & open);
  return (one_step | two_steps | three_steps) & boards.own & ~boards.kings;
}

/// One side's share of the evaluation.
struct Army {
  int pieces;
  Worth worth;
};

template <Side S>
[[gnu::always_inline]] inline Army army_of(Boards boards, const Weights& weights) {
  constexpr Side enemy = opponent(S);
  constexpr Bitboard light_bridge = bit_of(Square(30)) | bit_of(Square(32));
  constexpr Bitboard bridge = S == Side::light ? light_bridge : turned(light_bridge);
  const Bitboard men = boards.own & ~boards.kings;
  const Tally sums = tally(man_tallies<S>, men);
  Army army{sums.pieces(), {sums.early(), sums.late()}};
  Worth& worth = army.worth;
  worth.add(weights.man, sums.pieces());
  worth.add(weights.runaway, count_squares(runaways<S>(boards)));
  if ((boards.enemy & boards.kings) == 0) {
    worth.add(weights.home_guard, count_squares(men & crowning_row<enemy>));
  }
  worth.add(weights.bridge, (men & bridge) == bridge ? 1 : 0);
  worth.add(weights.backed, count_squares(men & ahead_of<S>(men)));
  worth.add(weights.free_man, count_squares(men & ahead_of<enemy>(safe_steps<S>(boards))));
  worth.add(weights.lone_man, count_squares(men & ~neighbours(boards.own)));
  worth.add(weights.lopsided, std::abs(2 * sums.on_left_wing() - sums.pieces()));
  if (men != boards.own) {
    const Tally kings = tally(king_tallies, boards.own & boards.kings);
    army.pieces += kings.pieces();
    worth.add(weights.king, kings.pieces());
    worth.add({kings.early(), kings.late()}, 1);
  }
  return army;
}

/// Draws the stronger side's kings towards the enemy, or they would shuffle in the centre.
int pursuit(Bitboard hunters, Bitboard prey) {
  constexpr int reach = 5;
  constexpr int per_step = 3;
  int closeness = 0;
  prey |= neighbours(prey);
  for (int distance = 2; distance <= reach; ++distance) {
    prey |= neighbours(prey);
    closeness += count_squares(hunters & prey);
  }
  return per_step * closeness;
}

}  // namespace

template <class RuleSet, Side S>
int evaluate(Boards boards) {
  constexpr Weights weights = RuleSet::capture_is_compulsory ? english_weights : damas_weights;
  const Army own = army_of<S>(boards, weights);
  const Army enemy = army_of<opponent(S)>(swapped(boards), weights);
  const int pieces = own.pieces + enemy.pieces;
  const int gone = full_board - pieces;
  const int lead = own.pieces - enemy.pieces;
  const int early = own.worth.early - enemy.worth.early;
  // A lead grows as the board empties, so that the side ahead trades down.
  const int late =
      own.worth.late - enemy.worth.late + lead * lead_on_empty_board * gone / full_board;
  int score = weights.to_move + (early * pieces + late * gone) / full_board;
  if (pieces <= 10 && lead != 0) {
    score += lead > 0 ? pursuit(boards.own & boards.kings, boards.enemy)
                      : -pursuit(boards.enemy & boards.kings, boards.own);
  }
  return score;
}

template int evaluate<DamasRules, Side::light>(Boards);
template int evaluate<DamasRules, Side::dark>(Boards);
template int evaluate<EnglishRules, Side::light>(Boards);
template int evaluate<EnglishRules, Side::dark>(Boards);

}  // namespace damas
