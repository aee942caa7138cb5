#pragma once

#include "damas/engine.hpp"
#include "hub/hub_protocol.hpp"

namespace damas::hub {

/// Throws `Error`, which gives `name`, unless `text` is a whole number no smaller than `least`.
int parse_hub_integer(std::string_view name, std::string_view text, int least);

/// `limits` with those of a `level` line added. Throws `Error` for a bad number.
SearchRequest parse_hub_level(const HubLine& line, SearchRequest limits);

/// The `level` line that asks for the limits of `request`.
HubLine to_hub(const SearchRequest& request);

}  // namespace damas::hub
