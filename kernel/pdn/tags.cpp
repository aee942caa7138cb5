#include "pdn/tags.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "pdn/spelling.hpp"

namespace damas::pdn {
namespace {

constexpr std::array<std::string_view, 10> known_tags{
    "Event", "Site", "Date", "Round", "White", "Black", "Result", "FEN", "GameType", "Variant"};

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

}  // namespace damas::pdn
