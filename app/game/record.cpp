#include "game/record.hpp"

#include <algorithm>

#include "files/folding.hpp"
#include "game/setup.hpp"
#include "words/move_words.hpp"
#include "words/status_words.hpp"

namespace damas::play {
namespace {

/// A tag's value, unless it is one of PDN's ways of saying that it is unknown.
std::string known_tag(const PdnGame& record, std::string_view name) {
  constexpr std::size_t longest_shown = 200;
  std::string_view value = tag_value(record, name);
  while (value.ends_with("??")) {
    value = value.substr(0, value.find_last_not_of("?.-/") + 1);
  }
  return value == "?" || value == "-" ? "" : shortened(value, longest_shown);
}

/// How many moves the session's game shares with `record`; empty if they start differently.
std::optional<std::size_t> moves_shared(const Session& session, const PdnGame& record) {
  const Game& game = session.timeline().whole();
  if (game.rules() != record.rules || game.positions().front() != record.start) {
    return std::nullopt;
  }
  const auto moves = game.moves();
  const auto end = std::ranges::mismatch(moves, record.main_line.plies, {}, {}, &PdnPly::move).in1;
  return static_cast<std::size_t>(end - moves.begin());
}

std::string player_name(const Session& session, Side side) {
  return session.is_studying() || plays(session.people(), side)
             ? "?"
             : "Damas (" + level_name(session.opponent().level) + ")";
}

PdnResult result_for_record(const std::optional<Result>& result) {
  if (!result) {
    return PdnResult::unknown;
  }
  if (!result->winner) {
    return PdnResult::draw;
  }
  return result->winner == Side::light ? PdnResult::light_wins : PdnResult::dark_wins;
}

std::string cause_in_words(const PdnFault& fault) {
  using Cause = PdnFault::Cause;
  const Blanks blanks = {{"text", fault.text}};
  switch (fault.cause) {
    case Cause::illegal_move:
      return tr("The move {text} is not legal.", blanks);
    case Cause::capture_compulsory:
      return tr("The move {text} is not legal, because a capture is compulsory.", blanks);
    case Cause::chain_unfinished:
      return tr("The capture {text} stops before its chain ends.", blanks);
    case Cause::ambiguous_move: {
      std::vector<std::string> routes;
      for (const Move& move : fault.candidates) {
        routes.push_back(to_string(move));
      }
      return tr("The capture {text} fits more than one route: {routes}.",
                {{"text", fault.text}, {"routes", joined(", ", routes)}});
    }
    case Cause::bad_fen:
      return fault.position_error ? position_fault_in_words(fault.position_error->cause(),
                                                            fault.position_error->subject())
                                  : "";
    case Cause::other_game_type:
      return tr("Game type {text} is another kind of draughts, which Damas does not play.", blanks);
    case Cause::setup_command:
      return tr("The game changes position between its moves, which Damas does not follow.");
    case Cause::unclosed_comment:
      return tr("A comment is never closed.");
    case Cause::unmatched_parenthesis:
      return tr("A parenthesis has no partner.");
    case Cause::no_game:
      return tr("It holds no game in PDN.");
    case Cause::too_much_text:
      return tr("A game is limited to 4 MB of text.");
    case Cause::too_many_plies:
      return tr("A game is limited to 20,000 half-moves.");
    case Cause::too_deep:
      return tr("Variations are limited to 200 deep.");
    default:
      return tr("“{text}” cannot be read as PDN.", blanks);
  }
}

}  // namespace

RecordHeading heading_of(const PdnGame& record) {
  std::vector<std::string> players{known_tag(record, "White"), known_tag(record, "Black")};
  if (start_position(record.rules).side_to_move() == Side::dark) {
    std::ranges::reverse(players);
  }
  return {joined(" – ", players),
          joined(", ", {known_tag(record, "Event"), known_tag(record, "Site"),
                        known_tag(record, "Date")}),
          record.result, record.error.has_value()};
}

std::string result_in_words(const RecordHeading& heading) {
  if (heading.has_error) {
    return tr("Has an error");
  }
  if (heading.result == PdnResult::light_wins || heading.result == PdnResult::dark_wins) {
    return heading.result == PdnResult::light_wins ? tr("Light wins") : tr("Dark wins");
  }
  return heading.result == PdnResult::draw ? tr("Draw") : "";
}

bool is_unchanged(const Session& session, const PdnGame& record) {
  const std::size_t length = session.timeline().length();
  return session.is_studying() && moves_shared(session, record) == length &&
         length == record.main_line.plies.size();
}

std::string comment_at(const Session& session, const PdnGame& record) {
  constexpr std::size_t longest_shown = 8000;
  const std::size_t ply = session.timeline().ply();
  if (moves_shared(session, record) < ply) {
    return "";
  }
  const PdnLine& line = record.main_line;
  std::string text =
      shortened(comment_text(ply == 0 ? line.notes : line.plies[ply - 1].notes), longest_shown);
  std::ranges::replace(text, '\n', ' ');  // The file's line ends suit its own width, not ours.
  return text;
}

PdnGame record_of(const Session& session, const std::optional<PdnGame>& source,
                  const std::string& date) {
  if (source && is_unchanged(session, *source)) {
    return *source;
  }
  PdnGame record = to_record(session.timeline().whole());
  record.result = result_for_record(session.final_result());
  record.tags = {{"Event", "Damas"},
                 {"Date", date},
                 {"White", player_name(session, Side::light)},
                 {"Black", player_name(session, Side::dark)}};
  if (const auto shared = source ? moves_shared(session, *source) : std::nullopt;
      shared && source) {
    record.main_line.notes = source->main_line.notes;
    std::copy_n(source->main_line.plies.begin(), *shared, record.main_line.plies.begin());
  }
  return record;
}

std::string pdn_fault_in_words(const PdnFault& fault) {
  if (fault.cause == PdnFault::Cause::no_game) {
    return cause_in_words(fault);
  }
  return paragraph({cause_in_words(fault),
                    tr("The fault is on line {line}.", {{"line", std::to_string(fault.line)}})});
}

}  // namespace damas::play
