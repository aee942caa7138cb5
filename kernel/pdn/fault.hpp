#pragma once

#include <cstddef>
#include <string_view>

#include "damas/pdn.hpp"

namespace damas::pdn {

/// A fault with its English message. `detail` is added to what the cause itself says.
PdnFault make_fault(PdnFault::Cause cause, std::size_t line, std::string_view text = {},
                    std::string_view detail = {});

}  // namespace damas::pdn
