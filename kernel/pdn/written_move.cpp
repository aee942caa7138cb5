#include "pdn/written_move.hpp"

#include <algorithm>
#include <cstdlib>

#include "notation/squares.hpp"

namespace damas::pdn {

std::optional<Square> SquareNames::square(WrittenSquare written) const {
  if (!written.is_algebraic()) {
    return square_numbered(written.number(), rules);
  }
  const Place place{written.row(), written.column()};
  return square_at(turned ? Place{9 - place.row, 9 - place.column} : place, rules);
}

std::string SquareNames::text_of(WrittenSquare written) {
  return written.is_algebraic()
             ? static_cast<char>('a' + written.column() - 1) + std::to_string(written.row())
             : std::to_string(written.number());
}

WrittenMove::WrittenMove(const Token& token, SquareNames names) : first_(&token), last_(&token) {
  for (const WrittenSquare written : token.route()) {
    const std::optional<Square> square = names.square(written);
    if (!square) {
      count_ = 0;
      return;
    }
    squares_[count_++] = *square;
  }
}

bool WrittenMove::join(const WrittenMove& next) {
  const bool goes_on = count_ > 0 && next.count_ > 0 && route().back() == next.route().front() &&
                       std::abs(squares_[0].row() - squares_[1].row()) != 1;
  if (!goes_on || std::size_t{count_} + next.count_ - 1 > squares_.size()) {
    return false;
  }
  for (const Square square : next.route().subspan(1)) {
    squares_[count_++] = square;
  }
  last_ = next.last_;
  return true;
}

}  // namespace damas::pdn
