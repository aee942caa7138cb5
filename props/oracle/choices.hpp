#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "damas/position.hpp"

namespace damas::oracle {

/// Reads any bytes as a series of decisions, so that one check serves a property and a fuzzer.
class Choices {
 public:
  explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  bool empty() const { return bytes_.empty(); }

  /// 0 once the bytes are used up. `count` is 1 to 256.
  std::size_t below(std::size_t count) {
    if (empty()) {
      return 0;
    }
    const std::size_t byte = bytes_.front();
    bytes_ = bytes_.subspan(1);
    return byte % count;
  }

  bool flag() { return below(2) == 1; }
  Square square() { return all_squares[below(Square::count)]; }

  template <class Container>
  auto one_of(const Container& options) {
    return options[below(options.size())];
  }

  /// Up to 24 pieces, anywhere.
  Position position();

 private:
  std::span<const std::uint8_t> bytes_;
};

/// `position` with the piece added, unless the square is taken or the side is full. A man on its
/// crowning row becomes a king.
Position with_piece_if_room(const Position& position, Square square, Piece piece);

}  // namespace damas::oracle
