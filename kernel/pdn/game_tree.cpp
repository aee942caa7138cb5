#include "pdn/game_tree.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <utility>

#include "pdn/notes.hpp"
#include "pdn/result.hpp"
#include "pdn/tags.hpp"
#include "pdn/writer.hpp"
#include "rules/rule_book.hpp"

namespace damas {
namespace {

using Node = GameTree::Node;
using Note = GameTree::Note;

bool is_variation_note(const Note& note) { return note.kind == PdnNote::Kind::variation; }

std::vector<Note> written_notes(std::vector<Note> notes) {
  std::erase_if(notes, is_variation_note);
  return notes;
}

PdnResult result_of(const Outcome& outcome) {
  if (!outcome.winner) {
    return PdnResult::draw;
  }
  return outcome.winner == Side::light ? PdnResult::light_wins : PdnResult::dark_wins;
}

}  // namespace

GameTree::GameTree(Rules rules) : GameTree(rules, start_position(rules)) {}

GameTree::GameTree(Rules rules, const Position& start) : rules_(rules), entries_{{start}} {}

GameTree::GameTree(const Game& game) : GameTree(game.rules(), game.positions().front()) {
  Node end = root;
  for (const Move& move : game.moves()) {
    end = add_next(end, move);
  }
  if (const std::optional<Outcome> outcome = game.outcome()) {
    result_ = result_of(*outcome);
  }
}

std::string GameTree::result_text() const {
  const bool only_kept =
      result_ == PdnResult::unknown && !pdn::read_result(tag("Result"), rule_set(rules_).opens);
  return only_kept ? std::string(tag("Result")) : pdn::result_text(result_, rule_set(rules_).opens);
}

void GameTree::set_result(PdnResult result) {
  result_ = result;
  if (!tag("Result").empty()) {
    pdn::put_tag(tags_, "Result", pdn::result_text(result, rule_set(rules_).opens));
  }
}

bool GameTree::result_contradicts_position() const {
  const std::optional<Outcome> outcome = Game(rules_, position(line_end())).outcome();
  return outcome && outcome->winner && result_ != PdnResult::unknown &&
         result_ != result_of(*outcome);
}

void GameTree::set_preface(std::string_view text) { preface_ = pdn::clean_text(text); }

std::string_view GameTree::tag(std::string_view name) const { return pdn::find_tag(tags_, name); }

void GameTree::set_tag(std::string_view name, std::string_view value) {
  const std::string spelled = pdn::standard_tag_name(name);
  std::string line = pdn::clean_text(value);
  std::ranges::replace(line, '\n', ' ');
  if (spelled == "Result") {
    result_ = pdn::read_result(line, rule_set(rules_).opens).value_or(PdnResult::unknown);
  }
  if (line.empty()) {
    std::erase_if(tags_, [&](const PdnTag& tag) { return pdn::has_name(tag, name); });
  } else {
    pdn::put_tag(tags_, spelled, std::move(line));
  }
}

bool GameTree::contains(Node node) const {
  const auto index = static_cast<std::size_t>(node);
  return index < entries_.size() && !entries_[index].removed;
}

const GameTree::Entry& GameTree::entry(Node node) const {
  assert(contains(node));
  return entries_[static_cast<std::size_t>(node)];
}

GameTree::Entry& GameTree::entry(Node node) {
  assert(contains(node));
  return entries_[static_cast<std::size_t>(node)];
}

Node GameTree::parent(Node node) const {
  assert(node != root);
  return entry(node).parent;
}

const Move& GameTree::move(Node node) const {
  assert(node != root);
  return entry(node).move;
}

GameTree::MoveNumber GameTree::move_number(Node node) const {
  assert(node != root);
  const bool opener_starts = start().side_to_move() == start_position(rules_).side_to_move();
  const std::size_t half_moves = ply(node) - (opener_starts ? 1 : 0);
  return {half_moves / 2 + 1, half_moves % 2 == 1};
}

std::optional<Node> GameTree::next(Node node) const {
  const Node found = entry(node).next;
  return found == root ? std::nullopt : std::optional(found);
}

std::vector<Node> GameTree::children(Node node) const {
  std::vector<Node> all = entry(node).variations;
  if (const std::optional<Node> first = next(node)) {
    all.insert(all.begin(), *first);
  }
  return all;
}

std::optional<Node> GameTree::child_by(Node node, const Move& move) const {
  for (const Node child : children(node)) {
    if (entry(child).move == move) {
      return child;
    }
  }
  return std::nullopt;
}

Node GameTree::line_end(Node node) const {
  while (const std::optional<Node> later = next(node)) {
    node = *later;
  }
  return node;
}

Node GameTree::line_start(Node node) const {
  while (node != root && next(parent(node)) == node) {
    node = parent(node);
  }
  return node;
}

std::vector<Node> GameTree::line_to(Node node) const {
  std::vector<Node> line(ply(node));
  for (; node != root; node = parent(node)) {
    line[ply(node) - 1] = node;
  }
  return line;
}

Game GameTree::game_at(Node node) const {
  Game game(rules_, start());
  for (const Node step : line_to(node)) {
    game.play(move(step));
  }
  return game;
}

GameTree GameTree::main_line_only() const {
  GameTree copy = *this;
  for (Entry& other : copy.entries_) {
    other.removed = true;
  }
  for (std::optional<Node> node = root; node; node = next(*node)) {
    Entry& kept = copy.entries_[static_cast<std::size_t>(*node)];
    kept.removed = false;
    kept.variations.clear();
    std::erase_if(kept.notes, [](const Note& note) {
      return is_variation_note(note) || note.kind == PdnNote::Kind::unplayable_variation;
    });
  }
  return copy;
}

Node GameTree::play(Node at, const Move& move) {
  assert(std::ranges::count(legal_moves(position(at), rules_), move) == 1);
  if (const std::optional<Node> known = child_by(at, move)) {
    return *known;
  }
  const std::optional<Node> replaced = next(at);
  return replaced ? add_variation(at, move, {*replaced}) : add_next(at, move);
}

void GameTree::promote(Node node) {
  const Node first = line_start(node);
  if (first != root) {
    std::vector<Node> order = children(parent(first));
    const auto found = std::ranges::find(order, first);
    std::rotate(order.begin(), found, found + 1);
    set_children(parent(first), std::move(order));
  }
}

void GameTree::make_main_line(Node node) {
  for (node = line_start(node); node != root; node = line_start(node)) {
    promote(node);
  }
}

void GameTree::end_line(Node node) {
  if (const Node old_end = line_end(); old_end != node && result_text() != "*") {
    add_note({old_end}, PdnNote::Kind::comment, pdn::safe_comment(result_text()));
    set_result(PdnResult::unknown);
  }
  make_main_line(node);
  if (next(node)) {
    std::vector<Node> variations = children(node);
    variations.insert(variations.begin(), root);
    set_children(node, std::move(variations));
  }
}

void GameTree::remove(Node node) {
  const Node from = parent(node);
  std::vector<Node> others = children(from);
  std::erase(others, node);
  if (!next(from)) {
    others.insert(others.begin(), root);  // The line ends at `from`, and goes on doing so.
  }
  set_children(from, std::move(others));
  for (std::vector<Node> doomed{node}; !doomed.empty();) {
    const Node last = doomed.back();
    doomed.pop_back();
    std::ranges::copy(children(last), std::back_inserter(doomed));
    entry(last) = {.position = {}, .removed = true};
  }
}

/// The first of `children` becomes the next move, or is the root for none. The others are written
/// after it, in their order.
void GameTree::set_children(Node node, std::vector<Node> children) {
  const auto starts_here = [&](const Note& note) {
    return is_variation_note(note) && parent(note.variation) == node;
  };
  std::erase_if(entry(node).notes, starts_here);
  for (const Node child : this->children(node)) {
    std::erase_if(entry(child).notes, starts_here);
  }
  const Node first = children.empty() ? root : children.front();
  std::erase(children, first);
  for (const Node variation : children) {
    insert_note(first == root ? node : first, {PdnNote::Kind::variation, false, variation});
  }
  entry(node).next = first;
  entry(node).variations = std::move(children);
  // What stood before a variation now follows the move before it, as a file would have it.
  for (const Note& note : notes({first, true})) {
    const bool is_glyph = note.kind == PdnNote::Kind::glyph;
    add_note({node}, is_glyph ? PdnNote::Kind::comment : note.kind, note.text);
  }
  std::erase_if(entry(first).notes, [](const Note& note) { return note.before_move; });
}

std::span<const Note> GameTree::notes(Margin margin) const {
  const std::vector<Note>& all = entry(margin.node).notes;
  const auto first_after = std::ranges::partition_point(all, &Note::before_move);
  return margin.before_move ? std::span(all.begin(), first_after)
                            : std::span(first_after, all.end());
}

std::string GameTree::comment(Margin margin) const { return pdn::joined_comments(notes(margin)); }

void GameTree::set_comment(Margin margin, std::string_view text) {
  assert(!margin.before_move || (margin.node != root && line_start(margin.node) == margin.node));
  std::vector<Note>& all = entry(margin.node).notes;
  std::erase_if(all, [margin](const Note& note) {
    return note.kind == PdnNote::Kind::comment && note.before_move == margin.before_move;
  });
  if (std::string safe = pdn::safe_comment(pdn::clean_text(text)); !safe.empty()) {
    const auto place = std::ranges::find_if(all, [margin](const Note& note) {
      return margin.before_move || (!note.before_move && note.kind != PdnNote::Kind::glyph);
    });
    all.insert(place, {.before_move = margin.before_move, .text = std::move(safe)});
  }
}

std::string_view GameTree::glyph(Node node) const {
  for (const Note& note : notes({node})) {
    if (note.kind == PdnNote::Kind::glyph && !pdn::strength_of(note.text).empty()) {
      return pdn::strength_of(note.text);
    }
  }
  return {};
}

void GameTree::set_glyph(Node node, std::string_view glyph) {
  assert(node != root && glyph == pdn::strength_of(glyph));
  Note added{.kind = PdnNote::Kind::glyph, .text = std::string(glyph)};
  std::vector<Note>& all = entry(node).notes;
  std::erase_if(all, [](const Note& note) {
    return note.kind == PdnNote::Kind::glyph && !note.before_move &&
           !pdn::strength_of(note.text).empty();
  });
  if (!added.text.empty()) {
    all.insert(std::ranges::partition_point(all, &Note::before_move), std::move(added));
  }
}

Node GameTree::add_entry(Node parent, const Move& move) {
  entries_.push_back({after(position(parent), move), move, entry(parent).ply + 1, parent});
  return static_cast<Node>(entries_.size() - 1);
}

Node GameTree::add_next(Node at, const Move& move) {
  assert(!next(at));
  const Node added = add_entry(at, move);
  entry(at).next = added;
  return added;
}

Node GameTree::add_variation(Node from, const Move& move, Margin margin) {
  assert(from == margin.node || from == parent(margin.node));
  const Node added = add_entry(from, move);
  entry(from).variations.push_back(added);
  insert_note(margin.node, {PdnNote::Kind::variation, margin.before_move, added});
  return added;
}

void GameTree::add_note(Margin margin, PdnNote::Kind kind, std::string_view text) {
  assert(kind != PdnNote::Kind::variation);
  insert_note(margin.node, {kind, margin.before_move, root, std::string(text)});
}

void GameTree::insert_note(Node node, Note note) {
  std::vector<Note>& all = entry(node).notes;
  const auto place =
      note.before_move ? std::ranges::partition_point(all, &Note::before_move) : all.end();
  all.insert(place, std::move(note));
}

bool operator==(const GameTree& a, const GameTree& b) {
  if (a.rules_ != b.rules_ || a.start() != b.start() || a.result_ != b.result_ ||
      a.preface_ != b.preface_ || pdn::tags_to_write(a) != pdn::tags_to_write(b)) {
    return false;
  }
  for (std::vector<std::pair<Node, Node>> pairs{{GameTree::root, GameTree::root}};
       !pairs.empty();) {
    const auto [in_a, in_b] = pairs.back();
    pairs.pop_back();
    const GameTree::Entry& x = a.entry(in_a);
    const GameTree::Entry& y = b.entry(in_b);
    if (x.move != y.move || a.next(in_a).has_value() != b.next(in_b).has_value() ||
        x.variations.size() != y.variations.size() ||
        written_notes(x.notes) != written_notes(y.notes)) {
      return false;
    }
    std::ranges::transform(a.children(in_a), b.children(in_b), std::back_inserter(pairs),
                           [](Node p, Node q) { return std::pair(p, q); });
  }
  return true;
}

}  // namespace damas
