#pragma once

#include <span>

#include "damas/rules.hpp"

namespace damas {

/// Whether `written` gives the first hops of `move`, or all of them. Here and below, a flying
/// king's hop may name any of its landing squares.
bool is_route_start(std::span<const Square> written, const Move& move);

bool is_full_route(std::span<const Square> written, const Move& move);

/// Whether the ends agree, and the squares written between them lie on the route in that order.
bool fits_route(std::span<const Square> written, const Move& move);

/// Keeps those of `moves` that `written` can mean. A full route outranks a short form, and of
/// routes that lead to the same position only the first stays.
void keep_moves_meant(std::span<const Square> written, const Position& position, Moves& moves);

}  // namespace damas
