#include "words/move_words.hpp"

namespace damas::play {
namespace {

std::string who_moved(const Session& session, std::size_t index) {
  const Game& game = session.timeline().whole();
  const Move& move = game.moves()[index];
  const Side side = game.positions()[index].side_to_move();
  const Blanks ends = {{"from", place(move.from())}, {"to", place(move.to())}};
  if (session.timeline().by_computer(index)) {
    // TRANSLATORS: {from} and {to} are each "row {row}, column {column}".
    return tr("The computer moved from {from} to {to}.", ends);
  }
  if (!session.is_studying() && session.people() == people_playing(side)) {
    return tr("You moved from {from} to {to}.", ends);
  }
  return side == Side::light ? tr("Light moved from {from} to {to}.", ends)
                             : tr("Dark moved from {from} to {to}.", ends);
}

/// No sentence starts with a number: after "column 7." it would be read as a decimal.
std::string captures_in_words(const Move& move) {
  if (!move.is_capture()) {
    return "";
  }
  return trn("The move captured {count} piece: {squares}.",
             "The move captured {count} pieces: {squares}.",
             static_cast<int>(move.captured().size()), {{"squares", square_list(move.captured())}});
}

std::string pieces_in_words(const Position& position, Piece piece) {
  std::vector<Square> squares;
  for (int row = 1; row <= 8; ++row) {
    for (const Square square : all_squares) {
      if (square.row() == row && position.piece_at(square) == piece) {
        squares.push_back(square);
      }
    }
  }
  const auto count = static_cast<int>(squares.size());
  if (count == 0) {
    return "";
  }
  const Blanks list = {{"squares", square_list(squares)}};
  if (piece.side == Side::light) {
    return piece.is_king ? trn("Light has {count} king: {squares}.",
                               "Light has {count} kings: {squares}.", count, list)
                         : trn("Light has {count} man: {squares}.",
                               "Light has {count} men: {squares}.", count, list);
  }
  return piece.is_king ? trn("Dark has {count} king: {squares}.",
                             "Dark has {count} kings: {squares}.", count, list)
                       : trn("Dark has {count} man: {squares}.", "Dark has {count} men: {squares}.",
                             count, list);
}

}  // namespace

std::string joined(std::string_view separator, const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) {
    text += text.empty() || part.empty() ? "" : separator;
    text += part;
  }
  return text;
}

std::string paragraph(const std::vector<std::string>& sentences) { return joined(" ", sentences); }

std::string place(Square square) {
  return tr("row {row}, column {column}", {{"row", square.row()}, {"column", square.column()}});
}

std::string square_list(std::span<const Square> squares) {
  std::string list;
  for (const Square square : squares) {
    list += list.empty() ? "" : "; ";
    list += place(square);
  }
  return list;
}

std::string square_in_words(Square square, std::optional<Piece> piece) {
  const Blanks where = {{"row", square.row()}, {"column", square.column()}};
  if (!piece) {
    return tr("Row {row}, column {column}, empty", where);
  }
  if (piece->side == Side::light) {
    return piece->is_king ? tr("Row {row}, column {column}, light king", where)
                          : tr("Row {row}, column {column}, light man", where);
  }
  return piece->is_king ? tr("Row {row}, column {column}, dark king", where)
                        : tr("Row {row}, column {column}, dark man", where);
}

std::string move_in_words(const Session& session, std::size_t index) {
  const Move& move = session.timeline().whole().moves()[index];
  return paragraph({who_moved(session, index), captures_in_words(move),
                    move.crowns() ? tr("The man was crowned and is now a king.") : ""});
}

std::string move_in_brief(const Move& move) {
  return tr("From {from} to {to}", {{"from", place(move.from())}, {"to", place(move.to())}});
}

std::string move_effects(const Move& move) {
  const auto captures = static_cast<int>(move.captured().size());
  if (captures == 0) {
    return move.crowns() ? tr("crowned") : "";
  }
  return move.crowns() ? trn("{count} capture, crowned", "{count} captures, crowned", captures)
                       : trn("{count} capture", "{count} captures", captures);
}

std::string move_heading(const Game& game, std::size_t index) {
  // As in PDN, a move number starts with the side that opens under these rules.
  const bool starts_second =
      game.positions().front().side_to_move() != start_position(game.rules()).side_to_move();
  const Blanks number = {{"number", static_cast<int>(index + (starts_second ? 1 : 0)) / 2 + 1}};
  return game.positions()[index].side_to_move() == Side::light ? tr("{number}. Light", number)
                                                               : tr("{number}. Dark", number);
}

std::string last_move_in_words(const Session& session) {
  if (const std::optional<std::size_t> index = session.marked_move()) {
    return move_in_words(session, *index);
  }
  return session.is_studying() || session.people() == People::both
             ? tr("No move has been made yet.")
             : tr("The computer has not moved yet.");
}

std::string position_in_words(const Position& position) {
  std::vector<std::string> sentences;
  for (const Side side : {Side::light, Side::dark}) {
    sentences.push_back(pieces_in_words(position, {side, false}));
    sentences.push_back(pieces_in_words(position, {side, true}));
  }
  const std::string text = paragraph(sentences);
  return text.empty() ? tr("The board is empty.") : text;
}

}  // namespace damas::play
