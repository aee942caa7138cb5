#pragma once

#include <istream>
#include <streambuf>
#include <string_view>

namespace damas {

/// Reads `bytes` without copying them, as C++23's `std::ispanstream` does.
class ViewStream : private std::streambuf, public std::istream {
 public:
  explicit ViewStream(std::string_view bytes) : std::istream(this) {
    char* const first = const_cast<char*>(bytes.data());  // NOLINT(*-const-cast): never written.
    setg(first, first, first + bytes.size());
  }
};

}  // namespace damas
