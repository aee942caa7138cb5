#pragma once

// Between a session and the PDN record that it came from or goes to.

#include <optional>
#include <string>

#include "damas/pdn.hpp"
#include "game/session.hpp"

namespace damas::play {

/// What a list shows of a record.
struct RecordHeading {
  std::string players;  ///< `Tinsley – Rex`, the side that opens first. May be empty.
  std::string event;    ///< With the site and the date. May be empty.
  PdnResult result = PdnResult::unknown;
  bool has_error = false;
};

RecordHeading heading_of(const PdnGame& record);
std::string result_in_words(const RecordHeading& heading);

/// Whether the session's whole game is still the one in `record`.
bool is_unchanged(const Session& session, const PdnGame& record);
/// The record's comment on the position shown, if the game still passes through it.
std::string comment_at(const Session& session, const PdnGame& record);

/// The session's game as a record. All of `source` is kept if the game is unchanged, and otherwise
/// its notes on the moves that are still there. `date` is such as `2007.07.19`.
PdnGame record_of(const Session& session, const std::optional<PdnGame>& source,
                  const std::string& date);

std::string pdn_fault_in_words(const PdnFault& fault);

}  // namespace damas::play
