#pragma once

// Results as PDN writes them. `1-0` is a win for `opener`, the side that opens under the rules.

#include <optional>
#include <string>
#include <string_view>

#include "damas/pdn.hpp"

namespace damas::pdn {

/// Empty if `text` is no result.
std::optional<PdnResult> read_result(std::string_view text, Side opener);
std::string result_text(PdnResult result, Side opener);

}  // namespace damas::pdn
