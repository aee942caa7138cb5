"""Plausible faults, each one change to one file of kernel/."""

from typing import NamedTuple


class Fault(NamedTuple):
    name: str
    file: str
    right: str  # Must stand exactly once in the file.
    wrong: str


def in_file(file: str, *changes: tuple[str, str, str]) -> list[Fault]:
    return [Fault(name, file, right, wrong) for name, right, wrong in changes]


FAULTS = [
    *in_file(
        "rules/movegen.hpp",
        ("a chain stops after one jump", "if (capturers<S>(landed, to) != 0) {", "if (false) {"),
        (
            "a chain may stop half-way",
            "if (capturers<S>(landed, to) != 0) {",
            "if (capturers<S>(landed, to) != 0) {"
            " visit(end_turn<S>(landed, to), trail.hop(from, captured, to));",
        ),
        (
            "a chain passes to another piece",
            "for_each_chain<S>(landed, to,",
            "for_each_chain<S>(landed, landed.own,",
        ),
        (
            "a king's chain ends on the far row",
            "if (capturers<S>(landed, to) != 0) {",
            "if (capturers<S>(landed, to & ~crowning_row<S>) != 0) {",
        ),
        (
            "a new king jumps on",
            "const Boards landed = with_piece_moved(boards, from, captured, to);",
            "Boards landed = with_piece_moved(boards, from, captured, to);"
            " landed.kings |= to & crowning_row<S>;",
        ),
        (
            "men capture backwards",
            "heading<S, D>(boards, pieces) & room_for<D, 2>",
            "pieces & room_for<D, 2>",
        ),
        (
            "men step backwards",
            "heading<S, D>(boards, boards.own) & room_for<D, 1>",
            "boards.own & room_for<D, 1>",
        ),
        ("kings only go forward", "pieces : pieces & boards.kings;", "pieces : 0;"),
        ("a step wraps round the edge", "& room_for<D, 1> &", "&"),
        ("the mask for a jump is off by one", "room_for<D, 2>", "room_for<D, 1>"),
        (
            "a piece jumps its own side",
            "moved<D, -1>(boards.enemy)",
            "moved<D, -1>(boards.enemy | boards.own)",
        ),
        (
            "a king cannot be captured",
            "moved<D, -1>(boards.enemy)",
            "moved<D, -1>(boards.enemy & ~boards.kings)",
        ),
        (
            "a jump lands on its own side's piece",
            "moved<D, -2>(empty_squares(boards))",
            "moved<D, -2>(~boards.enemy)",
        ),
        (
            "a step lands on an enemy",
            "moved<D, -1>(empty_squares(boards))",
            "moved<D, -1>(~boards.own)",
        ),
        (
            "a capture in one direction is overlooked",
            "jumpers<S, Direction::down_left>(boards, pieces) |",
            "",
        ),
        (
            "a captured king leaves its crown behind",
            "boards.kings & ~(from | captured)",
            "boards.kings & ~from",
        ),
        (
            "a king leaves its crown behind",
            "boards.kings & ~(from | captured)",
            "boards.kings & ~captured",
        ),
        ("a king that circles home vanishes", "(boards.own & ~from) | to", "boards.own ^ (from | to)"),
        ("nobody is crowned", "boards.kings | (to & crowning_row<S>)", "boards.kings"),
        (
            "a king on the far row is uncrowned",
            "boards.kings | (to & crowning_row<S>)",
            "boards.kings ^ (to & crowning_row<S>)",
        ),
        (
            "only the piece that can capture must",
            "    if (RuleSet::capture_is_compulsory) {\n      return;",
            "    if (RuleSet::capture_is_compulsory) {\n"
            "      starts &= ~capturers<S>(boards, boards.own);",
        ),
        ("the bound on chains is too low", "max_chains_per_piece = 16", "max_chains_per_piece = 15"),
    ),
    *in_file(
        "rules/bitboard.hpp",
        ("Dark is crowned a row early", "S == Side::light ? 8 : 1", "S == Side::light ? 8 : 2"),
    ),
    *in_file(
        "rules/move_builder.hpp",
        (
            "a king is crowned again",
            "(before.kings & bit_of(move.from())) == 0 &&",
            "(bit_of(move.to()) & (row_mask(1) | row_mask(8))) != 0 &&",
        ),
    ),
    *in_file(
        "rules/rule_sets.hpp",
        ("English lets a capture go", "is_compulsory = true", "is_compulsory = false"),
        ("damas compels a capture", "is_compulsory = false", "is_compulsory = true"),
        ("Light opens under English", "first_to_move = Side::dark", "first_to_move = Side::light"),
        ("a draw cannot be declined", "ends_the_game = false", "ends_the_game = true"),
    ),
    *in_file(
        "rules/rules.cpp",
        (
            "routes with the same ends are merged",
            "  return moves;",
            "  moves.erase(std::unique(moves.begin(), moves.end(), [](Move a, Move b) {"
            " return a.from() == b.from() && a.to() == b.to(); }), moves.end());\n  return moves;",
        ),
        (
            "the longest capture is compulsory",
            "  return moves;",
            "  for (Move a : Moves(moves)) std::erase_if(moves, [a](Move b) {"
            " return b.is_capture() && b.captured().size() < a.captured().size(); });\n"
            "  return moves;",
        ),
        ("Light starts a row short", "row_mask(2) | row_mask(3)", "row_mask(2)"),
    ),
    *in_file(
        "rules/move.cpp",
        ("only the last piece jumped goes", "captured |= bit_of", "captured = bit_of"),
    ),
    *in_file(
        "rules/game.cpp",
        ("the second repetition draws", "repetitions() >= 3", "repetitions() >= 2"),
        ("the oldest repetition is missed", "(quiet_plies()) + 1", "(quiet_plies())"),
        ("the forty moves end a ply late", ">= quiet_plies_for_draw", "> quiet_plies_for_draw"),
        ("a king's capture is quiet", "!move.is_capture() && ", ""),
        ("a man's step is quiet", " && position().piece_at(move.from())->is_king", ""),
        ("undo forgets the quiet count", "  quiet_plies_.pop_back();\n", ""),
        ("the blocked side wins", "Ending::no_pieces, opponent(mover)}", "Ending::no_pieces, mover}"),
        ("a draw comes before a win", "return std::nullopt;  // A win", "// A win"),
        ("any move may be played", "std::ranges::find(legal, move) == legal.end()", "false"),
    ),
    *in_file(
        "rules/position.cpp",
        ("a side may have thirteen pieces", "== Position::max_pieces", "> Position::max_pieces"),
        ("a man may stand on its crowning row", "!piece.is_king && (", "false && ("),
    ),
    *in_file(
        "notation/fen.cpp",
        ("a range leaves out its last square", "number <= last.number()", "number < last.number()"),
        ("a square may be used twice", "if (position.piece_at(Square(number)))", "if (false)"),
    ),
    *in_file(
        "pdn/matcher.cpp",
        ("a short capture takes the first route", "if (fits_.size() <= 1) {", "if (!fits_.empty()) {"
         " fits_.resize(1); }\n  if (fits_.size() <= 1) {"),
        ("a full route has no priority", "if (std::ranges::any_of(fits_, in_full))", "if (false)"),
        ("a circle is ambiguous", "    keep_one_per_outcome(position, fits_);\n", ""),
    ),
    *in_file(
        "pdn/tags.cpp",
        ("1-0 is always a win for Light", "light_opens == opener_wins", "opener_wins"),
    ),
    *in_file(
        "pdn/move_text.cpp",
        ("an ambiguous capture is written short", "&Move::to) == 1", "&Move::to) >= 1"),
    ),
]
