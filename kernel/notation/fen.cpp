#include "damas/fen.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "platform/ascii.hpp"

namespace damas {
namespace {

using Cause = PositionError::Cause;

constexpr std::size_t max_fen_bytes = 1024;

[[noreturn]] void refuse_fen(Cause cause, std::string_view subject, std::string_view complaint) {
  const std::string text(subject);
  throw PositionError(cause, text, "'" + text + "' " + std::string(complaint));
}

std::vector<std::string_view> split_at(char separator, std::string_view text) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::optional<Side> side_lettered(std::string_view letter) {
  if (letter == "W" || letter == "w") {
    return Side::light;
  }
  if (letter == "B" || letter == "b") {
    return Side::dark;
  }
  return std::nullopt;
}

Square read_fen_square(std::string_view text) {
  text = ascii::trimmed(text);
  const char first = text.empty() ? ' ' : ascii::lower(text.front());
  const bool algebraic = ascii::is_letter(first);
  const std::string_view digits = text.substr(algebraic ? 1 : 0);
  if (digits.empty() || !std::ranges::all_of(digits, ascii::is_digit)) {
    refuse_fen(Cause::malformed, text, "is not a square");
  }
  int number = 0;  // Stays 0, and so off the board, if the digits overflow.
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  const auto square = algebraic ? Square::at(number, first - 'a' + 1) : Square::numbered(number);
  if (!square) {
    refuse_fen(Cause::square_off_board, text, "is off the board: the dark squares are 1 to 32");
  }
  return *square;
}

/// Adds one item of a list: `8`, `K1` or `21-32`.
Position with_fen_item(Position position, Side side, std::string_view item) {
  const bool is_king = ascii::lower(item.front()) == 'k';
  const std::vector<std::string_view> ends = split_at('-', item.substr(is_king ? 1 : 0));
  if (ends.size() > 2 || ends.front().empty() || ends.back().empty()) {
    refuse_fen(Cause::malformed, item, "is neither a square nor a range such as 21-32");
  }
  const Square first = read_fen_square(ends.front());
  const Square last = read_fen_square(ends.back());
  if (last < first) {
    refuse_fen(Cause::malformed, item, "is a range that runs backwards");
  }
  for (int number = first.number(); number <= last.number(); ++number) {
    if (position.piece_at(Square(number))) {
      const std::string name = std::to_string(number);
      throw PositionError(Cause::square_used_twice, name, "square " + name + " is used twice");
    }
    position = position.with(Square(number), Piece{side, is_king});
  }
  return position;
}

Position with_fen_list(Position position, Side side, std::string_view list) {
  if (ascii::trimmed(list).empty()) {
    return position;
  }
  for (const std::string_view item : split_at(',', list)) {
    if (ascii::trimmed(item).empty()) {
      refuse_fen(Cause::malformed, list, "has a comma with no square beside it");
    }
    position = with_fen_item(position, side, ascii::trimmed(item));
  }
  return position;
}

std::string fen_list(const Position& position, Side side) {
  std::string list;
  for (const Square square : all_squares) {
    if (const auto piece = position.piece_at(square); piece && piece->side == side) {
      list += list.empty() ? "" : ",";
      list += piece->is_king ? "K" : "";
      list += std::to_string(square.number());
    }
  }
  return list;
}

}  // namespace

Position parse_fen(std::string_view text) {
  if (text.size() > max_fen_bytes) {
    throw PositionError(Cause::too_long, "", "a FEN is limited to 1 KB");
  }
  text = ascii::trimmed(text);
  if (text.ends_with('.')) {
    text.remove_suffix(1);
  }
  const std::vector<std::string_view> fields = split_at(':', text);
  if (fields.size() != 3) {
    refuse_fen(Cause::malformed, text,
               "does not have the three parts of a FEN, as in W:W21-32:B1-12");
  }
  const std::optional<Side> to_move = side_lettered(ascii::trimmed(fields[0]));
  if (!to_move) {
    refuse_fen(Cause::malformed, fields[0], "is not a side to move: write W or B");
  }
  Position position = Position().with_side_to_move(*to_move);
  std::optional<Side> listed;
  for (const std::string_view list : {ascii::trimmed(fields[1]), ascii::trimmed(fields[2])}) {
    const std::optional<Side> side = side_lettered(list.substr(0, 1));
    if (!side || side == listed) {
      refuse_fen(Cause::malformed, list, "is out of place: one list starts with W and one with B");
    }
    position = with_fen_list(position, *side, list.substr(1));
    listed = side;
  }
  return position;
}

std::string to_fen(const Position& position) {
  const std::string to_move = position.side_to_move() == Side::light ? "W" : "B";
  return to_move + ":W" + fen_list(position, Side::light) + ":B" + fen_list(position, Side::dark);
}

}  // namespace damas
