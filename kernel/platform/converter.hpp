#pragma once

#include <iconv.h>

#include <memory>
#include <string>
#include <string_view>
#include <type_traits>

namespace damas {

/// One of the C library's `iconv` conversions.
class Converter {
 public:
  /// Throws `Error` for a name that `iconv` does not know.
  Converter(const std::string& from, const std::string& to);

  /// Moves characters from the front of `input` to the end of `output`. False if it stops at one
  /// that cannot be converted; a last one that is cut short just stays in `input`.
  bool convert(std::string_view& input, std::string& output);

 private:
  std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> handle_;
};

}  // namespace damas
