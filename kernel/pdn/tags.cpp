#include "pdn/tags.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "damas/fen.hpp"
#include "pdn/lexer.hpp"

namespace damas::pdn {
namespace {

using Spelling = std::pair<std::string_view, std::string_view>;

constexpr std::array<std::string_view, 10> known_tags{
    "Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "GameType", "Variant"};

constexpr std::array<Spelling, 16> other_games{{
    {"0", "chess"},
    {"1", "Chinese chess"},
    {"20", "international draughts, on a 10x10 board"},
    {"22", "Italian draughts"},
    {"23", "pool checkers"},
    {"24", "Spanish draughts"},
    {"25", "Russian draughts"},
    {"26", "Brazilian draughts"},
    {"27", "Canadian draughts, on a 12x12 board"},
    {"28", "Portuguese draughts"},
    {"29", "Czech draughts"},
    {"30", "Turkish draughts"},
    {"31", "Thai draughts"},
    {"40", "Frisian draughts, on a 10x10 board"},
    {"41", "Spantsiretti draughts, on a 10x8 board"},
    {"50", "Othello"},
}};

std::optional<std::string_view> known_spelling(std::string_view name) {
  for (const std::string_view known : known_tags) {
    if (ascii::equal_in_any_case(name, known)) {
      return known;
    }
  }
  return std::nullopt;
}

/// The length of the quote that `text` starts with, or 0.
std::size_t quote_length(std::string_view text) {
  if (ascii::is_ascii(text.front())) {
    return text.front() == '"' ? 1 : 0;
  }
  const auto* const quote = std::ranges::find_if(
      typographic_quotes, [text](std::string_view spelling) { return text.starts_with(spelling); });
  return quote == typographic_quotes.end() ? 0 : quote->size();
}

/// What stands between the first quote of a tag token and its last.
std::string_view quoted_value(std::string_view written) {
  while (quote_length(written) == 0) {
    written.remove_prefix(1);
  }
  written.remove_prefix(quote_length(written));
  std::size_t end = written.size() - 1;
  while (quote_length(written.substr(end)) == 0) {
    --end;
  }
  return written.substr(0, end);
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string changed;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != std::string::npos;) {
    changed.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  text = changed.append(text, done);
}

/// `text` as it compares: plain, with no spaces, in lower case.
std::string squeezed(std::string_view text) {
  std::string plain = plain_spelling(text);
  std::erase_if(plain, ascii::is_space);
  std::ranges::transform(plain, plain.begin(), ascii::lower);
  return plain;
}

PdnResult win_for_opener(Rules rules, bool opener_wins) {
  const bool light_opens = start_position(rules).side_to_move() == Side::light;
  return light_opens == opener_wins ? PdnResult::light_wins : PdnResult::dark_wins;
}

}  // namespace

std::string_view tag_name(std::string_view written) {
  const auto first = std::ranges::find_if(written, is_tag_name_character);
  return {first, std::find_if_not(first, written.end(), is_tag_name_character)};
}

bool is_known_tag(std::string_view name) { return known_spelling(name).has_value(); }

PdnTag read_tag(std::string_view written) {
  PdnTag tag{standard_tag_name(tag_name(written)), {}};
  const std::string_view value = quoted_value(written);
  tag.value.reserve(value.size());
  for (std::size_t at = 0; at < value.size(); ++at) {
    // Any other backslash is text, as in a Windows path.
    const bool escapes = value[at] == '\\' && at + 1 < value.size() &&
                         (value[at + 1] == '"' || value[at + 1] == '\\');
    tag.value += value[escapes ? ++at : at];
  }
  return tag;
}

std::string write_tag(const PdnTag& tag) {
  std::string written = "[" + standard_tag_name(tag.name) + " \"";
  for (const char c : tag.value) {
    written += c == '"' || c == '\\' ? "\\" : "";
    written += c == '\n' || c == '\r' ? ' ' : c;
  }
  return written + "\"]";
}

std::string plain_spelling(std::string_view text) {
  std::string plain(text);
  if (!std::ranges::all_of(plain, ascii::is_ascii)) {
    for (const std::string_view dash : typographic_dashes) {
      replace_all(plain, dash, "-");
    }
    for (const std::string_view space : wide_spaces) {
      replace_all(plain, space, " ");
    }
    replace_all(plain, "½", "1/2");
  }
  return plain;
}

std::optional<PdnResult> read_result(std::string_view text, Rules rules) {
  std::string score = squeezed(text);
  std::ranges::replace(score, ':', '-');
  if (score == "1-0" || score == "2-0" || score == "0-1" || score == "0-2") {
    return win_for_opener(rules, score.front() != '0');
  }
  if (score == "1/2-1/2" || score == "1-1" || score == "1/2") {
    return PdnResult::draw;
  }
  if (score == "0-0") {
    return PdnResult::both_lose;
  }
  return score == "*" || score == "?" || score.empty() ? std::optional(PdnResult::unknown)
                                                       : std::nullopt;
}

std::optional<std::string> other_game_name(std::string_view game_type) {
  const std::string type = squeezed(game_type);
  if (type.empty() || type == "21" || type.starts_with("21,b,8,8") ||
      type.starts_with("21,w,8,8")) {
    return std::nullopt;
  }
  const auto* const found = std::ranges::find(
      other_games, std::string_view(type).substr(0, type.find(',')), &Spelling::first);
  return std::string(found == other_games.end() ? "an unknown game" : found->second);
}

bool light_may_open(std::string_view game_type) { return squeezed(game_type).starts_with("21,w"); }

Rules rules_of(const PdnGame& record) {
  return squeezed(tag_value(record, "Variant")) == to_string(Rules::damas) ? Rules::damas
                                                                           : Rules::english;
}

std::string result_text(PdnResult result, Rules rules) {
  for (const char* text : {"1-0", "0-1", "1/2-1/2", "0-0"}) {
    if (read_result(text, rules) == result) {
      return text;
    }
  }
  return "*";
}

std::string standard_tag_name(std::string_view name) {
  std::string spelled(known_spelling(name).value_or(name));
  if (name.empty() || !ascii::is_letter(name.front()) ||
      !std::ranges::all_of(name, is_tag_name_character)) {
    throw Error("'" + spelled + "' is not a tag name: use a letter, then letters, digits or _");
  }
  spelled.front() = ascii::upper(spelled.front());
  return spelled;
}

std::string_view find_tag(std::span<const PdnTag> tags, std::string_view name) {
  const auto found =
      std::ranges::find_if(tags, [name](const PdnTag& tag) { return has_name(tag, name); });
  return found == tags.end() ? std::string_view() : found->value;
}

void put_tag(std::vector<PdnTag>& tags, std::string_view name, std::string value) {
  const auto found =
      std::ranges::find_if(tags, [name](const PdnTag& tag) { return has_name(tag, name); });
  if (found == tags.end()) {
    tags.push_back({std::string(name), std::move(value)});
  } else {
    found->value = std::move(value);
  }
}

std::vector<PdnTag> tags_to_write(const GameTree& tree) {
  std::vector<PdnTag> tags = tree.tags();
  const Rules rules = tree.rules();
  put_tag(tags, "Result", tree.result_text());
  const std::string_view game_type = tree.tag("GameType");
  if (rules == Rules::damas) {
    put_tag(tags, "GameType", "21,W,8,8,N2,0");
  } else if (game_type.empty() || other_game_name(game_type)) {
    put_tag(tags, "GameType", "21");
  }
  if (rules == Rules::damas || squeezed(tree.tag("Variant")) == "damas") {
    put_tag(tags, "Variant", std::string(to_string(rules)));
  }
  if (tree.start() != start_position(Rules::english) || !tree.tag("FEN").empty() ||
      rules == Rules::damas) {
    put_tag(tags, "FEN", to_fen(tree.start()));
  }
  return tags;
}

}  // namespace damas::pdn
