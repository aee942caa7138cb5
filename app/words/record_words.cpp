#include "words/record_words.hpp"

#include <algorithm>

#include "damas/notation.hpp"
#include "words/sentences.hpp"
#include "words/setup_words.hpp"

namespace damas::play {
namespace {

std::string cause_in_words(const PdnFault& fault, Rules rules) {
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
        routes.push_back(to_string(move, rules));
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

std::string players_in_words(const GameHeading& heading, Rules rules) {
  std::vector<std::string> players{heading.light, heading.dark};
  if (start_position(rules).side_to_move() == Side::dark) {
    std::ranges::reverse(players);
  }
  return joined(" – ", players);
}

std::string event_and_date(const GameHeading& heading) {
  return joined(", ", {heading.event, heading.date});
}

std::string result_in_words(PdnResult result) {
  if (result == PdnResult::light_wins || result == PdnResult::dark_wins) {
    return result == PdnResult::light_wins ? tr("Light wins") : tr("Dark wins");
  }
  return result == PdnResult::draw ? tr("Draw") : "";
}

std::string pdn_fault_in_words(const PdnFault& fault, Rules rules) {
  if (fault.cause == PdnFault::Cause::no_game) {
    return cause_in_words(fault, rules);
  }
  return paragraph({cause_in_words(fault, rules),
                    tr("The fault is on line {line}.", {{"line", std::to_string(fault.line)}})});
}

}  // namespace damas::play
