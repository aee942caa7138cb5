#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "damas/game.hpp"
#include "damas/pdn.hpp"

namespace damas {

/// A game with its variations, notes and tags: what the window plays on, and what PDN reads and
/// writes. A node is a position, reached from its parent by one move.
class GameTree {
 public:
  /// Stays valid through every edit but its own removal, and in copies of the tree.
  enum class Node : std::uint32_t {};
  static constexpr Node root{};

  /// One of the things written beside a move.
  struct Note {
    PdnNote::Kind kind = PdnNote::Kind::comment;
    bool before_move = false;  ///< Only the first move of a variation has notes before it.
    Node variation{};          ///< Of the kind `variation`: its first move.
    std::string text{};

    friend bool operator==(const Note&, const Note&) = default;
  };

  /// Where notes are written: after a node's move, or before it.
  struct Margin {
    Node node = root;
    bool before_move = false;
  };

  /// As a file numbers a move: `3.` or, for the side that does not open under the rules, `3...`.
  struct MoveNumber {
    std::size_t number = 1;
    bool second = false;
  };

  explicit GameTree(Rules rules = Rules::damas);
  GameTree(Rules rules, const Position& start);
  /// The moves of `game`, and its outcome as the result.
  explicit GameTree(const Game& game);
  /// Of a record with an error, the moves that did replay. Throws `Error` for an illegal move.
  explicit GameTree(const PdnGame& record);

  Rules rules() const { return rules_; }
  const Position& start() const { return position(root); }
  PdnResult result() const { return result_; }
  /// As the `Result` tag is written: `1-0`, `*`, or a score that we only keep, such as `1+ - 1-`.
  std::string result_text() const;
  void set_result(PdnResult result);
  /// Whether the main line ends in a win on the board, and the result says something else.
  bool result_contradicts_position() const;
  const std::string& preface() const { return preface_; }
  void set_preface(std::string_view text);
  /// On writing, `GameType`, `Variant`, `FEN` and `Result` follow the rules, start and result.
  const std::vector<PdnTag>& tags() const { return tags_; }
  void set_tags(std::vector<PdnTag> tags) { tags_ = std::move(tags); }
  /// In any letter case; empty if there is none.
  std::string_view tag(std::string_view name) const;
  /// An empty value removes the tag, and `Result` sets the result too. Throws `Error` for a name
  /// that PDN does not allow.
  void set_tag(std::string_view name, std::string_view value);

  /// False for a node that was removed, or that only a later copy has.
  bool contains(Node node) const;
  const Position& position(Node node) const { return entry(node).position; }
  /// How many moves lead from the root to `node`.
  std::size_t ply(Node node) const { return entry(node).ply; }
  // These three take any node but the root.
  Node parent(Node node) const;
  const Move& move(Node node) const;
  MoveNumber move_number(Node node) const;

  /// The move that continues the line of `node`. A file may give variations where there is none.
  std::optional<Node> next(Node node) const;
  /// The next move, then the variations.
  std::vector<Node> children(Node node) const;
  std::optional<Node> child_by(Node node, const Move& move) const;
  /// The last node of the line that `node` is on; for the root, of the main line.
  Node line_end(Node node = root) const;
  /// The first move of the variation that `node` is in; the root if it is on the main line.
  Node line_start(Node node) const;
  bool on_main_line(Node node) const { return line_start(node) == root; }
  /// The nodes after the root, up to and including `node`.
  std::vector<Node> line_to(Node node) const;
  Game game_at(Node node) const;
  /// A copy with no variations. Its nodes are those of this tree.
  GameTree main_line_only() const;

  /// Follows the legal `move` if the game has it. Any other continues the line or starts a
  /// variation.
  Node play(Node at, const Move& move);
  /// Puts the variation that `node` is in first, in place of the line that it branches from.
  void promote(Node node);
  void make_main_line(Node node);
  /// Makes the main line end at `node`, and keeps what followed as a variation. If that moves the
  /// game's end, its result becomes unknown and stays as a comment at the old end.
  void end_line(Node node);
  /// Deletes the move and all that follows it. The first variation there takes its place.
  void remove(Node node);

  /// In the order of the file, with each variation where it is written. The root's notes stand
  /// before the first move.
  std::span<const Note> notes(Margin margin) const;
  /// The comments, one to a line.
  std::string comment(Margin margin) const;
  std::string comment(Node node) const { return comment(Margin{node}); }
  /// Replaces the comments with `text` as a file can hold it: trimmed, and with `)` for `}`.
  void set_comment(Margin margin, std::string_view text);
  void set_comment(Node node, std::string_view text) { set_comment(Margin{node}, text); }
  /// `!`, `?`, `!!`, `??`, `!?` or `?!`, also where the file has `$1` to `$6`; or empty.
  std::string_view glyph(Node node) const;
  void set_glyph(Node node, std::string_view glyph);

  // For readers, which keep what a file says even where it repeats a move.
  /// Continues a line that ends at `at` with the legal `move`.
  Node add_next(Node at, const Move& move);
  /// Starts a variation at `from` with the legal `move`, written last in `margin`.
  Node add_variation(Node from, const Move& move, Margin margin);
  void add_note(Margin margin, PdnNote::Kind kind, std::string_view text);
  void reserve_nodes(std::size_t count) { entries_.reserve(count); }

  /// The same game, whatever the nodes' handles and wherever its variations are written.
  friend bool operator==(const GameTree& a, const GameTree& b);

 private:
  struct Entry {
    Position position;
    Move move{};
    std::uint32_t ply = 0;
    Node parent = root;
    Node next = root;  // The root stands for none.
    bool removed = false;
    std::vector<Node> variations{};
    std::vector<Note> notes{};  // Those before the move come first.
  };

  const Entry& entry(Node node) const;
  Entry& entry(Node node);
  Node add_entry(Node parent, const Move& move);
  void insert_note(Node node, Note note);
  void set_children(Node node, std::vector<Node> children);

  Rules rules_;
  PdnResult result_ = PdnResult::unknown;
  std::string preface_;
  std::vector<PdnTag> tags_;
  std::vector<Entry> entries_;
};

PdnGame to_record(const GameTree& tree);

/// The game as clean PDN, ending in a newline.
std::string to_pdn(const GameTree& tree);

}  // namespace damas
