#pragma once

// What it takes to enter a capture hop by hop, and to say why a move is refused.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "damas/rules.hpp"

namespace damas {

/// The moves that the pieces could make if no capture were compulsory or outranked another: every
/// complete chain, then every step. The legal moves are among them, in the same order.
Moves moves_before_compulsion(const Position& position, Rules rules);

/// Why a move that a piece could make is not legal.
enum class Compulsion : std::uint8_t {
  capture,  ///< It is a step, and there is a capture.
  most_pieces,
  with_a_king,
  most_kings,
  earliest_king,
};

/// The first test that `move`, one of `moves_before_compulsion`, fails. Empty if it is legal.
std::optional<Compulsion> why_ruled_out(const Position& position, Rules rules, const Move& move);

/// The squares on which hop number `hop` of `move` (from 0) may end, nearest first. The first is
/// `route()[hop + 1]`. There are more where a flying king goes straight on to another victim.
std::vector<Square> landing_squares(const Move& move, std::size_t hop);

}  // namespace damas
