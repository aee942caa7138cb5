#pragma once

// Which game a record says that it is, by its `GameType` and `Variant` tags.

#include <span>
#include <string>
#include <string_view>

#include "damas/pdn.hpp"

namespace damas::pdn {

struct GameKind {
  Rules rules = Rules::english;
  /// `1-0` is its win.
  Side opener = Side::dark;
  /// Under `21,W`, the first move tells who opens.
  bool either_may_open = false;
  /// Algebraic squares are meant with a1 on Dark's side.
  bool turned = false;
  /// Set for a game that we do not play: the tag that says so, and what to call the game.
  std::string_view refusing_tag{};
  std::string other_game{};
};

/// `assumed` are the rules of a game that names none.
GameKind kind_of_game(std::span<const PdnTag> tags, Rules assumed);

/// The `GameType` to write for `rules`: `old` if that still holds.
std::string game_type_for(Rules rules, std::string_view old);

}  // namespace damas::pdn
