#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace damas {

/// The search's ideas that can change its result at a given depth. Each has a switch, so that a
/// match can weigh it and a test can do without it.
struct Techniques {
  /// Trusts a score from the table in place of a search.
  bool table_cutoffs = true;
  /// Keeps the table and the history from one move to the next.
  bool memory = true;
  /// Starts each depth with a narrow window round the last score.
  bool aspiration = true;
  /// Orders steps by how often they were best.
  bool history = true;
  /// Searches late moves less deeply.
  bool reductions = true;
  /// Reduces more: far from the horizon, for a step into a capture, and at the root.
  bool bold_reductions = true;
  /// Near the horizon, trusts an evaluation that is well above beta.
  bool futility = true;
  /// Trusts a shallow search that clears beta by a margin.
  bool probcut = true;
  /// A forced move costs no depth.
  bool forced_move_extension = true;
  /// At the horizon, a side with a piece under attack has to find a move.
  bool threat_extension = true;
  /// Adds `lead_bonus` to the evaluation.
  bool lead_bonus = true;
  bool endgame_tables = true;
  /// Of moves that all draw, prefers the one that is best on the board.
  bool draw_tiebreak = true;

  /// With these the score is that of plain minimax to the same depth.
  static constexpr Techniques none();

  /// For a search that stops at a depth and has to see all of it well, since the time that it could
  /// save would buy it nothing.
  constexpr Techniques cautious() const {
    Techniques fewer = *this;
    fewer.bold_reductions = false;
    fewer.futility = false;
    return fewer;
  }
};

inline constexpr auto named_techniques =
    std::to_array<std::pair<std::string_view, bool Techniques::*>>({
        {"table_cutoffs", &Techniques::table_cutoffs},
        {"memory", &Techniques::memory},
        {"aspiration", &Techniques::aspiration},
        {"history", &Techniques::history},
        {"reductions", &Techniques::reductions},
        {"bold_reductions", &Techniques::bold_reductions},
        {"futility", &Techniques::futility},
        {"probcut", &Techniques::probcut},
        {"forced_move_extension", &Techniques::forced_move_extension},
        {"threat_extension", &Techniques::threat_extension},
        {"lead_bonus", &Techniques::lead_bonus},
        {"endgame_tables", &Techniques::endgame_tables},
        {"draw_tiebreak", &Techniques::draw_tiebreak},
    });
static_assert(named_techniques.size() == sizeof(Techniques), "every switch has a name");

constexpr Techniques Techniques::none() {
  Techniques techniques;
  for (const auto& [name, is_on] : named_techniques) {
    techniques.*is_on = false;
  }
  return techniques;
}

}  // namespace damas
