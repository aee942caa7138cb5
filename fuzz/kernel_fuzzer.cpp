#include "checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  damas::oracle::check_game(damas::oracle::Choices({data, size}));
  return 0;
}
