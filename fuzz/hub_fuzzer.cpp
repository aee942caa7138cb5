#include <cstdlib>

#include "hub/hub_level.hpp"
#include "hub/hub_protocol.hpp"
#include "require.hpp"
#include "rules/rule_book.hpp"

namespace damas::hub {
namespace {

using oracle::require;

/// Empty if `parse` refuses its input, which it may do only by throwing `Error`.
template <class Parse>
auto unless_refused(Parse parse) -> std::optional<decltype(parse())> {
  try {
    return parse();
  } catch (const Error&) {
    return std::nullopt;
  }
}

void check_hub_line(const HubLine& line) {
  require(parse_hub_line(to_string(line)) == line, "a line survives a round trip");
  for (const Rules rules : all_rules) {
    if (const auto game = unless_refused([&] { return parse_hub_game(line, rules); })) {
      const Game again = parse_hub_game(parse_hub_line(to_string(to_hub(*game))), rules);
      require(again.position() == game->position() && again.repetitions() == game->repetitions() &&
                  again.quiet_plies() == game->quiet_plies() &&
                  again.countdown() == game->countdown(),
              "a game survives a round trip, with all that counts towards a draw");
    }
  }
  if (const auto limits = unless_refused([&] { return parse_hub_level(line, {}); })) {
    require(!limits->time || limits->time->count() >= 0, "a time limit is not negative");
    const SearchRequest again = parse_hub_level(to_hub(*limits), {});
    require(
        again.depth == limits->depth && again.nodes == limits->nodes && again.time == limits->time,
        "limits survive a round trip");
  }
}

}  // namespace
}  // namespace damas::hub

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace damas::hub;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::string_view first_line = text.substr(0, text.find('\n'));
  const std::optional<int> score = score_in_info(first_line);
  require(std::abs(score.value_or(0)) <= 100'000, "a score is within a thousand men");
  if (const auto line = unless_refused([&] { return parse_hub_line(first_line); })) {
    check_hub_line(*line);
  }
  return 0;
}
