#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace damas::oracle {

/// A broken promise. rapidcheck shrinks the input that throws one, and libFuzzer saves it.
class Violation : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

inline void require(bool holds, std::string_view promise) {
  if (!holds) {
    throw Violation(std::string(promise));
  }
}

inline void require_same(std::string_view found, std::string_view expected,
                         std::string_view promise) {
  if (found != expected) {
    throw Violation(std::string(promise) + "\nfound:\n" + std::string(found) + "\nexpected:\n" +
                    std::string(expected));
  }
}

}  // namespace damas::oracle
