#pragma once

// Portable Draughts Notation 3.0. All text in these types is UTF-8 with `\n` line ends.

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "damas/error.hpp"
#include "damas/game.hpp"

namespace damas {

struct PdnNote;

struct PdnPly {
  Move move;
  std::vector<PdnNote> notes;  ///< What is written after the move, in order.
};

/// A game's main line, or a variation.
struct PdnLine {
  std::vector<PdnNote> notes;  ///< What is written before the first move.
  std::vector<PdnPly> plies;
};

struct PdnNote {
  enum class Kind : std::uint8_t {
    comment,    ///< `text`, without its braces.
    glyph,      ///< `text` is such as `!?` or `$7`.
    variation,  ///< `line` replaces the move before it or, if the other side starts it, follows it.
    unplayable_variation,  ///< `text` is what stood between the parentheses.
  };

  Kind kind = Kind::comment;
  std::string text{};
  PdnLine line{};
};

struct PdnTag {
  std::string name;
  std::string value;

  friend bool operator==(const PdnTag&, const PdnTag&) = default;
};

enum class PdnResult : std::uint8_t { unknown, light_wins, dark_wins, draw, both_lose };

/// Why a game cannot be replayed. The cause and the text let a program say so in another language.
struct PdnFault {
  enum class Cause : std::uint8_t {
    illegal_move,
    capture_compulsory,  ///< A step where the rules demand a capture.
    chain_unfinished,    ///< A capture that stops half-way.
    ambiguous_move,      ///< `candidates` holds the routes that fit.
    unreadable_text,     ///< Something among the moves that is no part of PDN.
    bad_tag,
    bad_fen,          ///< `position_error` says why.
    other_game_type,  ///< The text is the value of the `GameType` or `Variant` tag.
    setup_command,    ///< `/FEN "..."/` among the moves.
    unclosed_comment,
    unmatched_parenthesis,
    no_game,            ///< The input holds text, and none of it is a game.
    too_much_text,      ///< More than `PdnGame::max_bytes`.
    too_many_plies,     ///< More than `PdnGame::max_plies`.
    too_deep,           ///< More than `PdnGame::max_variation_depth`.
    capture_outranked,  ///< The rules demand another capture.
    move_out_of_order,  ///< The text is the move numbers that show it, such as `1, 3, 2`.
  };

  Cause cause = Cause::unreadable_text;
  std::size_t line = 0;   ///< Counted from 1, in the whole input.
  std::string text{};     ///< The move or other text at fault, on one line and cut short if long.
  std::string message{};  ///< The text and the cause in English, on one line.
  Moves candidates{};
  std::optional<PositionError> position_error{};
};

struct PdnGame {
  static constexpr std::size_t max_bytes = std::size_t{4} << 20;
  static constexpr std::size_t max_plies = 20'000;
  static constexpr int max_variation_depth = 200;

  /// The `%` lines or the title above the tags.
  std::string preface{};
  /// In their order. On writing, `GameType`, `Variant`, `FEN` and `Result` follow the fields below.
  std::vector<PdnTag> tags{};
  Rules rules = Rules::damas;
  Position start = start_position(Rules::damas);
  /// In a game with an error, the moves that did replay.
  PdnLine main_line{};
  PdnResult result = PdnResult::unknown;

  std::optional<PdnFault> error{};
  /// The fault of the first variation that cannot be replayed. It does not spoil the game.
  std::optional<PdnFault> warning{};
  /// The game as it stood in the input; empty if it is longer than `max_bytes`. To list a large
  /// file, keep this and `source_line`, and give them to `parse_pdn` when the game is wanted.
  std::string source{};
  std::size_t source_line = 1;
};

struct PdnOptions {
  /// The rules of games that name none.
  Rules rules = Rules::english;
  /// A name that `iconv` knows. With none, UTF-16 is recognised, and a line that is not UTF-8 is
  /// Windows-1252.
  std::string encoding{};
};

/// Reads one game at a time, in memory that does not grow with the input. Open a file in binary
/// mode.
class PdnReader {
 public:
  /// `input` must outlive the reader.
  explicit PdnReader(std::istream& input);
  /// Throws `Error` for an encoding that is not known.
  PdnReader(std::istream& input, const PdnOptions& options);
  PdnReader(PdnReader&& other) noexcept;
  PdnReader& operator=(PdnReader&& other) noexcept;
  ~PdnReader();

  /// Empty at the end of the input. A bad game is returned with its `error`, and reading goes on
  /// after it. Throws `Error` only if the stream fails.
  std::optional<PdnGame> next();

 private:
  class State;
  std::unique_ptr<State> state_;
};

/// The first game in `text`, whose lines are counted from `first_line`. If there is none, the
/// result has the error `no_game`.
PdnGame parse_pdn(std::string_view text, std::size_t first_line = 1);
/// The same, under `assumed` unless the game names its rules.
PdnGame parse_pdn(std::string_view text, std::size_t first_line, Rules assumed);

/// The game as clean PDN, ending in a newline; a game with an error gives its `source`. Throws
/// `Error` for a move that is not legal, or a tag name or glyph that PDN does not allow.
std::string to_pdn(const PdnGame& record);

/// A record of `game` and its outcome, with no tags or notes yet.
PdnGame to_record(const Game& game);

/// The main line, played out.
Game to_game(const PdnGame& record);

/// The value of the first tag of that name in any letter case; empty if there is none.
std::string_view tag_value(const PdnGame& record, std::string_view name);

/// The comments among `notes`, one to a line.
std::string comment_text(std::span<const PdnNote> notes);

}  // namespace damas
