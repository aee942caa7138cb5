#include "files/collection.hpp"

#include <algorithm>
#include <iterator>
#include <sstream>

#include "files/folding.hpp"

namespace damas::play {

Collection::Collection(std::string name, std::istream& input, const std::stop_token& stop)
    : name_(std::move(name)) {
  PdnReader reader(input);
  while (std::optional<PdnGame> record = stop.stop_requested() ? std::nullopt : reader.next()) {
    std::string searched = std::to_string(entries_.size() + 1);
    for (const PdnTag& tag : record->tags) {
      searched += tag.name == "FEN" || tag.name == "GameType" ? "" : " " + folded(tag.value);
    }
    const std::optional<PdnFault>& error = record->error;
    auto oversized = error && record->source.empty() ? std::make_shared<PdnFault>(*error) : nullptr;
    const ListedGame listed{heading_from(record->tags), record->rules, record->result,
                            error.has_value()};
    entries_.push_back({listed, std::move(searched), std::move(record->source), record->source_line,
                        std::move(oversized)});
  }
  filter("");
}

PdnGame Collection::record(std::size_t index) const {
  const Entry& entry = entries_[index];
  return entry.oversized ? PdnGame{.error = *entry.oversized}
                         : parse_pdn(entry.source, entry.source_line);
}

void Collection::filter(const std::string& words) {
  std::istringstream stream(folded(words));
  const std::vector<std::string> wanted(std::istream_iterator<std::string>(stream), {});
  matches_.clear();
  for (std::size_t index = 0; index < entries_.size(); ++index) {
    const auto is_there = [&](const std::string& word) {
      return entries_[index].searched.find(word) != std::string::npos;
    };
    if (std::ranges::all_of(wanted, is_there)) {
      matches_.push_back(index);
    }
  }
}

}  // namespace damas::play
