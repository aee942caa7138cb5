#include "damas/pdn.hpp"
#include "platform/ascii.hpp"

namespace damas {

PdnGame to_record(const Game& game) {
  PdnGame record{.rules = game.rules(), .start = game.positions().front()};
  for (const Move& move : game.moves()) {
    record.main_line.plies.push_back({move, {}});
  }
  if (const std::optional<Outcome> outcome = game.outcome(); outcome && !outcome->winner) {
    record.result = PdnResult::draw;
  } else if (outcome) {
    record.result = outcome->winner == Side::light ? PdnResult::light_wins : PdnResult::dark_wins;
  }
  return record;
}

Game to_game(const PdnGame& record) {
  Game game(record.rules, record.start);
  for (const PdnPly& ply : record.main_line.plies) {
    game.play(ply.move);
  }
  return game;
}

std::string_view tag_value(const PdnGame& record, std::string_view name) {
  for (const PdnTag& tag : record.tags) {
    if (ascii::equal_in_any_case(tag.name, name)) {
      return tag.value;
    }
  }
  return {};
}

std::string comment_text(std::span<const PdnNote> notes) {
  std::string text;
  for (const PdnNote& note : notes) {
    if (note.kind == PdnNote::Kind::comment && !note.text.empty()) {
      text.append(text.empty() ? "" : "\n").append(note.text);
    }
  }
  return text;
}

}  // namespace damas
